import { LIMITS } from "@time/tools";
import { describe, expect, it } from "vitest";
import { CHECK, jsonLines, run, runToCsv, scratchFiles } from "../../../test/run.js";

const write = scratchFiles();
const words = (line: string) => line.split(" ");

const NOW = "2026-10-09T15:40:00Z";
const CLAIM = { start: "2024-01-31T10:00:00Z", duration: "P1M", claim: { result: "2024-02-29T10:00:00Z" } };
const DAY = { forms: [{ kind: "day", argument: "date", zone: { name: "UTC" } }] };
const EPOCHS = {
  forms: [
    {
      kind: "bounds",
      from: { argument: "fromMs", as: "epoch-ms" },
      to: { argument: "to", as: "epoch-s", string: true, edge: "exclusive" },
    },
  ],
};
const CALL = { window: "yesterday", now: NOW, zone: "UTC", arguments: { date: "2026-10-08" } };

describe("--set", () => {
  it("fills what a row leaves out, and nothing else", async () => {
    const rows = [CLAIM, { ...CLAIM, rollover: null }, { ...CLAIM, rollover: "clamp" }];
    const { answers } = await run([CHECK, "--set", "rollover=reject"], jsonLines(rows));
    expect(answers.map(({ reason }) => reason)).toEqual(["day_overflow_rejected", "day_overflow_rejected", null]);
  });

  it("types its value by the schema, and reads a period from a file", async () => {
    const args = ["window-plan", "--set", `period=${write("day.json", JSON.stringify(DAY))}`, "--set", "maxCalls=2"];
    const { answers } = await run([...args, "--zone", "UTC"], "window\n2026-10-01..2026-10-02\n2026-10-01..2026-10-03");
    expect(answers).toMatchObject([{ calls: [{}, {}] }, { refused: expect.any(String) }]);
  });
});

describe("--map", () => {
  const maps = words("--map start=input.0.from --map duration=gen_ai.length --map claim.result=output.due");

  it("reaches into lists, dotted keys and JSON text, and ignores other fields", async () => {
    const output = JSON.stringify({ due: CLAIM.claim.result });
    const row = { input: [{ from: CLAIM.start }], "gen_ai.length": "P1M", output, start: "not this" };
    expect((await run([CHECK, ...maps], jsonLines([row]))).answers).toMatchObject([{ valid: true }]);
  });

  it("mends the punctuation of a log's timestamp, but never of an argument", async () => {
    const period = { forms: [{ kind: "since", argument: "from", as: "iso" }] };
    const args = ["window-read-back", ...words("--map now=ts --map arguments.from=ts")];
    const { answers } = await run(args, jsonLines([{ period, ts: "2026-10-09 15:40:00.5-0330" }]));
    expect(answers).toMatchObject([{ now: "2026-10-09T15:40:00.5-03:30", problem: "misspelled" }]);
  });

  it("takes now from an epoch in any unit, and from no other number", async () => {
    const epochs = [1791560400, 1791560400.25, 1791560400250, "1791560400250000", "1791560400250000999", 20261009];
    const input = jsonLines(epochs.map((ts) => ({ window: "1h", ts })));
    const { answers } = await run(words("window-resolve --map now=ts --zone UTC"), input);
    const nows = answers.map(({ now, error }) => now ?? error.field);
    expect(nows).toEqual([NOW, ...Array(4).fill("2026-10-09T15:40:00.25Z"), "now"]);
  });

  it("takes a column in any letter case, or a place in a column of JSON", async () => {
    const table = `Start,Length,Output\n${CLAIM.start},P1M,"{""due"": ""${CLAIM.claim.result}""}"`;
    const { answers } = await run([CHECK, ...words("--map duration=length --map claim.result=output.due")], table);
    expect(answers).toMatchObject([{ valid: true }]);
  });
});

describe("--keep", () => {
  it("copies fields to answers and to errors, with every digit of a long id", async () => {
    const input = `{"id":12345678901234567891,"by":{"model":"m"},${JSON.stringify(CLAIM).slice(1)}\n{"id":2}\n`;
    expect((await run([CHECK, "--keep", "id, by.model"], input)).answers).toMatchObject([
      { id: "12345678901234567891", "by.model": "m", valid: true },
      { id: 2, "by.model": null, line: 2, error: { code: "invalid_input" } },
    ]);
  });

  it("never hides the answer behind a field of the same name", async () => {
    const input = jsonLines([{ ...CLAIM, valid: "maybe", error: "none" }]);
    const { answers, status } = await run([CHECK, "--keep", "valid,error"], input);
    expect(answers).toMatchObject([{ "input.valid": "maybe", "input.error": "none", valid: true }]);
    expect(status).toBe(0);
  });

  it("copies nesting up to the limit, and refuses more", async () => {
    const nested = (levels: number) => JSON.parse("[".repeat(levels) + "]".repeat(levels));
    const rows = [LIMITS.maxDepth, LIMITS.maxDepth + 1].map((levels) => ({ ...CLAIM, id: nested(levels) }));
    const { answers } = await run([CHECK, "--keep", "id"], jsonLines(rows));
    expect(answers).toMatchObject([{ valid: true }, { error: { field: "id" } }]);
  });
});

describe("--config", () => {
  const tools = { report: { period: DAY }, metrics: { period: DAY, when: { queryType: "range" } } };
  const config = write("config.json", `\uFEFF${JSON.stringify({ tools })}`);

  it("picks a row's period by its tool, before the row's own", async () => {
    const rows = [
      { ...CALL, tool: "report" },
      { ...CALL, tool: "report", period: EPOCHS },
      { ...CALL, tool: "other", period: EPOCHS },
      { ...CALL, tool: "constructor" },
      CALL,
    ];
    expect((await run(["window-check", "--config", config], jsonLines(rows))).answers).toMatchObject([
      { verdict: "exact" },
      { verdict: "exact" },
      { verdict: "absent" },
      { error: { field: "tool", message: expect.stringContaining("Add it to the config") } },
      { error: { field: "tool", message: expect.stringContaining("--map tool=PATH") } },
    ]);
  });

  it("takes the tool from a mapped column", async () => {
    const args = ["window-check", "--config", config, ...words(`--map tool=name --set now=${NOW} --zone UTC`)];
    const { answers } = await run(args, "Name;Window;arguments.date\nreport;yesterday;2025-10-08");
    expect(answers).toMatchObject([{ causes: ["wrong-year"] }]);
  });

  it("does not judge a call that reads no range", async () => {
    const rows = ["range", "instant"].map((queryType) => ({
      ...CALL,
      tool: "metrics",
      arguments: JSON.stringify({ ...CALL.arguments, queryType }),
    }));
    expect((await run(["window-check", "--config", config], jsonLines(rows))).answers).toMatchObject([
      { verdict: "exact" },
      { error: { code: "unsupported_input", field: "arguments.queryType" } },
    ]);
  });

  it("takes when as a live call does: by pointer, and with no value for what is left out", async () => {
    const nested = JSON.stringify({ tools: { metrics: { period: DAY, when: { "/body/type": "range" } } } });
    const rows = [{ type: "range" }, { type: "instant" }, {}].map((body) => ({
      ...CALL,
      tool: "metrics",
      arguments: { ...CALL.arguments, body },
    }));
    const unjudged = { error: { code: "unsupported_input" } };
    expect((await run(["window-check", "--config", nested], jsonLines(rows))).answers).toMatchObject([
      { verdict: "exact" },
      unjudged,
      unjudged,
    ]);
  });

  it("is not needed for the proxy's log", async () => {
    const line = { tool: "report", ...CALL, period: DAY, appZone: "UTC", weekStart: "sunday" };
    expect(await run(["window-check"], jsonLines([line]))).toMatchObject({
      status: 0,
      answers: [{ verdict: "exact" }],
    });
  });
});

it("types a table's arguments by the period, and refuses a number that a spreadsheet rounded", async () => {
  const whole = ["1791417600000", "1791417600000.0", "1.791.417.600.000", "1.791417600000E+12"];
  const table = ["Arguments.FROMMS,arguments.to", ...[...whole, "1.79142E+12"].map((ms) => `${ms},1791504000`)];
  const { answers } = await run(["window-read-back", "--set", `period=${JSON.stringify(EPOCHS)}`], table.join("\n"));
  const range = { from: "2026-10-08T00:00:00Z", to: "2026-10-09T00:00:00Z" };
  expect(answers).toMatchObject([
    ...whole.map(() => ({ range })),
    { error: { message: expect.stringContaining("rounded") } },
  ]);
});

describe("--format csv", () => {
  it("writes a table's own columns, then the answer's, and can be run again", async () => {
    const table = `Note;Start;Duration;Claim Result\n"a, ""b""";2024-02-29T10:00:00Z;-P1D;2024-02-28T10:00:00Z\nc;soon;P1D;`;
    const { rows, stdout } = await runToCsv([CHECK], table);
    expect(stdout).toMatch(/^Note,Start,Duration,Claim Result,valid,reason,/);
    expect(rows).toMatchObject([
      { Note: 'a, "b"', Duration: "'-P1D", valid: "true", "expected.result": "2024-02-28T10:00:00Z", "error.code": "" },
      { Note: "c", valid: "", "error.field": "start", line: "3" },
    ]);
    expect((await run([CHECK], stdout)).answers).toEqual((await run([CHECK], table)).answers);
  });

  it("keeps as text what a spreadsheet would run or round", async () => {
    const ids = ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", " =1", "\r=1", "1234567890123456"];
    const { rows } = await runToCsv([CHECK, "--keep", "id"], jsonLines(ids.map((id) => ({ id, ...CLAIM }))));
    expect(rows.map(({ id }) => id)).toEqual(ids.map((id) => `'${id}`));
    expect(rows[0]).toMatchObject({ "claim.result": CLAIM.claim.result, valid: "true" });
    const { stdout } = await runToCsv(["window-resolve"], '=a,+b,-c,@d,"\t=e",window\n=1,+1,-1,@1,"\r=1",2026');
    expect(stdout).toMatch(/^'=a,'\+b,'-c,'@d,'=e,window,.*\r\n'=1,'\+1,'-1,'@1,'=1,2026,/);
  });

  it("writes one header for several files, whatever their order of columns", async () => {
    const files = [write("a.csv", "id,window\na,2025"), write("b.csv", "Window,ID\n2026,b\nsoon,c")];
    expect((await runToCsv(["window-resolve", "--zone", "UTC", ...files])).rows).toMatchObject([
      { id: "a", "range.from": "2025-01-01T00:00:00Z" },
      { id: "b", "range.from": "2026-01-01T00:00:00Z" },
      { id: "c", file: files[1], line: "3" },
    ]);
  });
});

it.each([
  ["nonesuch", "window-plan"],
  [`${CHECK}@9`, `${CHECK}@1.0.0`],
  [`${CHECK} --set rollover`, "FIELD=VALUE"],
  [`${CHECK} --set colour=red`, "claim.result"],
  [`${CHECK} --map start=begin`, "a column of the file"],
  [`${CHECK} --keep id`, "a column of the file"],
  [`${CHECK} --config {"tools":{}}`, "a tool that takes a period"],
  [`${CHECK} --format xml`, "jsonl, csv"],
  ["window-plan --zone Mars", "--zone"],
  ["window-plan --set period=prometheus.queryrange", '"prometheus.query_range"'],
  ["window-check --config nonesuch.json", "no such file"],
  ['window-check --config {"tools":{"a":{"period":"slack.search","mode":1}}}', "tools.a.mode"],
])("refuses %s before it answers any row", async (line, message) => {
  const outcome = await run(words(line), "start,duration\n2024-01-31T10:00:00Z,P1M");
  expect(outcome).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});
