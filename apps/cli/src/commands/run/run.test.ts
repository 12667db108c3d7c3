import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { openSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { describe, expect, it } from "vitest";
import { ATTIME, startAttime } from "../../../test/attime.js";
import { CHECK, jsonLines, run, scratchFiles } from "../../../test/run.js";

const write = scratchFiles();

const RIGHT = { start: "2026-01-15T09:00:00Z", duration: "P1M", claim: { result: "2026-02-15T09:00:00Z" } };
const WRONG = { ...RIGHT, claim: { result: "2025-12-15T09:00:00Z" } };
const BAD = { ...RIGHT, duration: "soon" };

const DAY = { forms: [{ kind: "day", argument: "date", zone: { name: "UTC" } }], direction: "past" };
const CONTEXT = { period: DAY, now: "2026-10-09T15:40:00Z", zone: "UTC" };

it.each<[string, object[], number]>([
  [CHECK, [], 0],
  [CHECK, [RIGHT], 0],
  [CHECK, [WRONG, RIGHT], 1],
  [CHECK, [BAD, WRONG], 2],
  ["window-plan", [{ window: "yesterday", ...CONTEXT }], 0],
  ["window-plan", [{ window: "tomorrow", ...CONTEXT }], 1],
  ["window-read-back", [{ arguments: {}, ...CONTEXT }], 1],
  ["window-check", [{ arguments: { date: "2026-10-07" }, window: "yesterday", ...CONTEXT }], 1],
])("%s ends with the status of its worst row (%#)", async (tool, rows, status) => {
  expect((await run([tool], jsonLines(rows))).status).toBe(status);
});

describe("standard error", () => {
  it("has a summary by verdict, reason, cause and error", async () => {
    const { stderr } = await run([CHECK], jsonLines([...Array(1000).fill(RIGHT), WRONG, WRONG, BAD]));
    expect(stderr.split("\n")).toEqual([
      "1,003 rows: 1,000 passed, 2 failed, 1 error",
      "By verdict",
      "  1,000  valid",
      "      2  invalid",
      "By reason",
      "      2  instant_mismatch",
      "By cause",
      "      2  opposite_direction",
      "By error",
      "      1  invalid_input on duration",
      "",
    ]);
  });

  it("names 30 kinds of error, counts the rest together, and shows control codes as text", async () => {
    const rows = Array.from({ length: 31 }, (_, index) => ({ [`\u001b${index}`]: 1 }));
    const { stderr } = await run([CHECK], jsonLines(rows));
    expect(stderr.match(/invalid_input on \\u001b/g)).toHaveLength(30);
    expect(stderr).toContain(" 1  others\n");
    expect(stderr).not.toContain("\u001b");
  });

  it("names the option that cures an error: no row gets this machine's clock or zone", async () => {
    const rows = [{ window: "24h" }, { window: "2026" }, { window: "2026", id: 1 }];
    const { answers, stderr } = await run(["window-resolve"], jsonLines(rows));
    expect(answers.map(({ error }) => error.field)).toEqual(["now", "zone", "id"]);
    for (const option of ["--map now=", "--map zone=", "--keep id"]) expect(stderr).toContain(option);
  });

  it("names a path that no row has, since the rows may then be answered by a default", async () => {
    const args = ["window-resolve", "--map", "zone=user.zone", "--keep", "id", "--zone", "UTC"];
    const rows = [
      { window: "2026", user: { tz: "Asia/Tokyo" } },
      { window: "2026", id: 2 },
    ];
    expect((await run(args, jsonLines(rows))).stderr.match(/note: .*/g)).toEqual([
      "note: no row has a value at user.zone.",
    ]);
  });

  it.each([
    [JSON.stringify({ rows: [RIGHT] }), "jq .rows"],
    [`start,duration,claim\n${RIGHT.start},P1M,${RIGHT.claim.result}`, "--map claim.result=PATH"],
  ])("says how to read %s", async (input, hint) => {
    expect((await run([CHECK], input)).stderr).toContain(hint);
  });

  it("names the columns that it ignores", async () => {
    expect((await run(["window-resolve"], "window,Weak Start\n")).stderr).toContain("of the tool: Weak Start\n");
  });
});

it("reads files and standard input in order, and goes on after a file that it cannot read", async () => {
  const files = [write("a.jsonl", jsonLines([RIGHT])), "nonesuch.csv", "-", write("b.json", JSON.stringify([BAD]))];
  const { answers, stderr, status } = await run([CHECK, ...files], jsonLines([WRONG]));
  expect(answers).toMatchObject([{ valid: true }, { valid: false }, { file: files[3], line: 1 }]);
  expect(stderr).toMatch(/^error: nonesuch.csv: .*no such file/);
  expect(status).toBe(2);
});

it("answers each line as it comes, so that a program can ask and wait", async () => {
  const child = startAttime(["run", CHECK]);
  const lines = createInterface(child.stdout);
  for (const row of [RIGHT, WRONG]) {
    child.stdin.write(jsonLines([row]));
    expect(JSON.parse((await once(lines, "line"))[0]).valid).toBe(row === RIGHT);
  }
  child.stdin.end();
  await once(child, "close");
});

it.each([
  [RIGHT, 141],
  [WRONG, 1],
  [BAD, 2],
])("ends quietly when its reader leaves, with a status that is no pass (%#)", async (row, status) => {
  const child = startAttime(["run", CHECK]);
  child.stdin.on("error", () => {}).write(jsonLines(Array(20_000).fill(row)));
  await once(child.stdout, "data");
  child.stdout.destroy();
  expect(await Promise.all([text(child.stderr), once(child, "close")])).toEqual(["", [status, null]]);
});

it("refuses to write to the file that it reads", () => {
  const file = write("both.jsonl", jsonLines([RIGHT]));
  for (const names of [[file], []]) {
    const stdio = [openSync(file, "r"), openSync(file, "a"), "pipe" as const];
    const { status, stderr } = spawnSync(process.execPath, [ATTIME, "run", CHECK, ...names], {
      stdio,
      timeout: 20_000,
    });
    expect([status, String(stderr)]).toEqual([2, expect.stringContaining("not also the output")]);
  }
  expect(readFileSync(file, "utf8")).toBe(jsonLines([RIGHT]));
});
