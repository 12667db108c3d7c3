import { describe, expect, it } from "vitest";
import { CHECK, jsonLines, run, runToCsv, scratchFiles, toTable } from "../../../test/run.js";

const write = scratchFiles();
const [START, END] = ["2026-01-31T09:00:00Z", "2026-02-28T09:00:00Z"];
const SPAN = { duration: "P28D" };
const RESOLVE = ["window-resolve", "--zone", "UTC"];
const year = (number: number) => ({ range: { from: `${number}-01-01T00:00:00Z` } });
const refused = (field: string, words: string) => ({ error: { field, message: expect.stringContaining(words) } });

describe.each<[string, (text: string) => Buffer]>([
  ["UTF-8", (text) => Buffer.from(text)],
  ["UTF-16", (text) => Buffer.from(`\uFEFF${text}`, "utf16le")],
  ["big-endian UTF-16", (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16()],
  ["Windows-1252", (text) => Buffer.from(text.replace("€", "\x80"), "latin1")],
])("a file in %s", (_encoding, encode) => {
  it("is judged, and its other cells are copied as they were written", async () => {
    const { answers } = await run([...RESOLVE, "--keep", "name"], encode("name,window\nGröße £ Søren,2025\n5 €,2026"));
    expect(answers).toMatchObject([
      { name: "Größe £ Søren", ...year(2025) },
      { name: "5 €", ...year(2026) },
    ]);
  });

  it("keeps its text in a fix", async () => {
    const call = { window: "2026-01-05", now: END, zone: "UTC", period: "stripe.list", arguments: { city: "Köln" } };
    expect((await run(["window-check"], encode(jsonLines([call])))).answers).toMatchObject([
      { fix: [{ city: "Köln" }] },
    ]);
  });
});

it("takes a replacement character for the text that it is", async () => {
  const { rows } = await runToCsv([...RESOLVE, write("marked.csv", "name,window\nZo\uFFFD,2025")]);
  expect(rows).toMatchObject([{ name: "Zo\uFFFD", "error.code": "" }]);
});

describe("the header", () => {
  it.each([
    ["a title that names a field", "Zone,Europe/Berlin\nwindow,id\n2025,1\n2026,2"],
    ["a row whose cells name fields", "window,kind,unit\n2025,x,y\n2026,zone,now"],
    ["a row that names one column", "window,kind\n2025,window\n2026,kind"],
    ["its repeat in a concatenated export", '\uFEFF"window","id"\n2025,1\n\uFEFF"Window","ID",\n2026,2'],
  ])("is told from %s", async (_rival, text) => {
    expect((await run(RESOLVE, text)).answers).toMatchObject([year(2025), year(2026)]);
  });

  it("is told from a title with the same names, and a note says where it is", async () => {
    const title = "Start,2026-01-01,End,2026-03-01";
    const { answers, stderr } = await run(["duration-between"], `${title}\nstart,end\n${START},${END}`);
    expect(answers).toMatchObject([SPAN]);
    expect(stderr).toContain("line 2 is taken for the header");
  });

  it("is not a line of prose above JSON Lines", async () => {
    const { answers } = await run(RESOLVE, `INFO ready, window, ok\n${jsonLines([{ window: "2026" }])}`);
    expect(answers).toMatchObject([refused("request", "expected JSON"), year(2026)]);
  });

  it("never lends its columns to the rows of another table", async () => {
    const table = `start,end\n${START},${END}\n`;
    const { answers } = await run(["duration-between"], `${table}End,Start\n${END},${START}\n${table}`);
    expect(answers).toMatchObject([SPAN, { line: 4, ...refused("request", "Line 3 starts a table") }, SPAN]);
  });

  it("may not have twice a column that an option names", async () => {
    const outcome = await run([...RESOLVE, "--map", "window=asked"], "asked,asked\n2025,2026");
    expect(outcome).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("one column named asked") });
  });
});

it("skips a row of totals with a note, but not a request that is labelled so", async () => {
  const table = 'id,window,cost\nTotal,2026-01-01,1\nTotal,,"1,5"\nGrand Total,3,\nTotal: 2 rows';
  const { answers, stderr, status } = await run(RESOLVE, table);
  expect({ answers, status }).toMatchObject({ answers: [year(2026)], status: 0 });
  expect(stderr.match(/\d(?= is skipped, as a row of totals)/g)).toEqual(["3", "4", "5"]);
});

describe("two stray quotes", () => {
  it("lose none of the rows between them", async () => {
    const { answers, status } = await run(RESOLVE, 'window,note\n2024,"cut\n2025,x\nsoon\n2026,5"\n2027,y');
    const lost = [{ line: 2, ...refused("request", "closing quote") }, year(2025), { line: 4 }, year(2026), year(2027)];
    expect({ answers, status }).toMatchObject({ answers: lost, status: 2 });
  });

  it("are not suspected in a note of several lines", async () => {
    const { answers, status } = await run(RESOLVE, 'window,note\n2024,"two\nlines, or\nthree"');
    expect({ answers, status }).toMatchObject({ answers: [year(2024)], status: 0 });
  });
});

describe("a field that looks like an option", () => {
  const DAY = { start: "2026-03-07T12:00:00-05:00", duration: "P1D", claim: { result: "2026-03-08T12:00:00-05:00" } };
  const NAMED = {
    timezone: "America/New_York",
    TZ: "America/New_York",
    zoen: "UTC",
    holidays: "2026-03-09",
    rollover_rule: "reject",
    operation: "subtract",
    directon: "subtract",
  };
  const rows = Object.entries(NAMED).map(([name, value]) => ({ id: 1, ...DAY, [name]: value }));

  it.each<[string, string[], string]>([
    ["under --keep", ["--keep", "id"], jsonLines(rows)],
    ["under --map", ["--map", "start=start"], jsonLines(rows)],
    ["in a table", [], toTable(rows)],
  ])("is an error that names it, %s", async (_where, options, input) => {
    const { answers } = await run([CHECK, ...options], input);
    expect(answers.map(({ error }) => error?.field)).toEqual(Object.keys(NAMED));
  });

  it("is an error too where only a newer version takes the option", async () => {
    const row = { ...DAY, direction: "add", rollover: "clamp", offset_policy: "utc", zone: "America/New_York" };
    expect((await run([`${CHECK}@1.0.0`], toTable([row]))).answers).toMatchObject([refused("zone", "newest version")]);
  });

  it("may be mapped or kept, and is not seen in other words", async () => {
    const input = toTable([{ ...DAY, timezone: "America/New_York", Company: "x", done: "y", operation: "chat" }]);
    expect((await run([CHECK, "--map", "zone=timezone"], input)).answers).toMatchObject([{ valid: false }]);
    expect((await run([CHECK, "--keep", "timezone"], input)).answers).toMatchObject([{ valid: true }]);
  });
});

it("reads a request's own fields the same with --keep and without it", async () => {
  const row = { start: START, duration: "P1D" };
  const input = jsonLines([
    row,
    { ...row, zone: null },
    { ...row, Direction: "subtract" },
    { ...row, start: START.replace("T", " ") },
  ]);
  const { answers } = await run(["duration-apply"], input);
  expect((await run(["duration-apply", "--keep", "id"], input)).answers).toEqual(
    answers.map((answer) => ({ id: null, ...answer })),
  );
});

it("reads a choice in any letter case, and non-breaking spaces in a timestamp", async () => {
  const table = "start;duration;direction\n2026-01-31\u00a009:00:00\u202fUTC;PT1,5H\u00a0;Subtract";
  expect((await run(["duration-apply"], table)).answers).toMatchObject([{ result: "2026-01-31T07:30:00Z" }]);
});

describe("a JSON key that spells a field another way", () => {
  const BACK = { start: END, duration: "P28D" };
  const rows = [
    { ...BACK, Direction: "subtract", Claim: { Result: START } },
    { ...BACK, direction: "subtract", "claim.result": START, zone: null },
    { ...BACK, direction: "subtract", Direction: "add", claim: { result: START }, claim_result: END },
  ];

  it("is never dropped as unknown, and yields to the field's own spelling", async () => {
    const { answers } = await run(["duration-application-check", "--map", "start=start"], jsonLines(rows));
    expect(answers.map(({ valid }) => valid)).toEqual([true, true, true]);
  });

  it("gets a note when no option is given, as does a null", async () => {
    const { stderr } = await run(["duration-apply"], jsonLines([rows[0], { ...BACK, zone: null }]));
    expect(stderr).toContain("a key such as Direction is read");
    expect(stderr).toContain("null counts as left out");
  });
});

it("reads rows that share a line, as concatenated logs have them, up to a broken one", async () => {
  const [a, b] = ['{"window":"2025"}', '{"window":"2026"}'];
  const { answers } = await run(RESOLVE, `${a}\n${a}\uFEFF${b}\n${b},\n${a}{"window":"20\n${b}`);
  const cut = { line: 4, ...refused("request", "expected JSON") };
  expect(answers).toMatchObject([...[2025, 2025, 2026, 2026, 2025].map(year), cut, year(2026)]);
});

it("reads a JSON row's timestamps as Python prints them under --map, and says so without it", async () => {
  const row = { start: "2026-01-31 09:00:00+00:00", duration: "P1M", claim: { result: "2026-02-28 09:00:00+0000" } };
  const [check, input] = [
    `${CHECK}@1.0.0`,
    jsonLines([{ ...row, direction: "add", rollover: "clamp", offset_policy: "utc" }]),
  ];
  expect((await run([check, "--map", "start=start"], input)).answers).toMatchObject([{ valid: true }]);
  expect((await run([check], input)).stderr).toContain("punctuated as databases export it");
});
