import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { attime } from "../../test/attime.js";
import { jsonLines, parseLines, scratchFiles, toTable } from "../../test/run.js";

const write = scratchFiles();

// Each input is several times the size at which the other threads start.
const ROWS = 80_000;
const NOTE = "x".repeat(100);
const requestAt = (id: number) => ({
  id,
  start: "2026-01-01T00:00:00Z",
  duration: id % 1000 === 0 ? "soon" : `PT${id}S`,
  note: NOTE,
});
const resultAt = (id: number) =>
  id % 1000 === 0 ? undefined : new Date(Date.UTC(2026, 0, 1, 0, 0, id)).toISOString().replace(".000", "");

it.each([
  ["JSON Lines", jsonLines],
  ["a table", toTable],
])("answers a large file of %s in order, and counts every row", async (_form, spell) => {
  const ids = Array.from({ length: ROWS }, (_, id) => id);
  const { stdout, stderr } = await attime([
    "run",
    "duration-apply",
    write("rows", spell(ids.map(requestAt))),
    "--keep",
    "id",
  ]);
  expect(
    parseLines(stdout)
      .map(({ id, result }) => `${id} ${result}`)
      .join(),
  ).toBe(ids.map((id) => `${id} ${resultAt(id)}`).join());
  expect(stderr).toContain("80,000 rows: 79,920 passed, 0 failed, 80 errors");
});

it("audits a large file in order, and knows a call that another thread judged", async () => {
  const sample = parseLines(readFileSync(new URL("../../../../examples/audit/traces.jsonl", import.meta.url), "utf8"));
  const traces = Array.from({ length: 2000 }, (_, trace) => ({
    ...sample[1],
    trace_id: `t${trace}`,
    note: NOTE.repeat(30),
  }));
  const file = write("traces.jsonl", jsonLines([...traces, ...traces]));
  const { stdout } = await attime(["audit", file, "--zone", "America/New_York", "--format", "jsonl"]);
  const lines = parseLines(stdout).map(({ findings, repeated }) => findings[0]?.trace ?? repeated);
  expect(lines).toEqual([...traces.map(({ trace_id }) => trace_id), ...traces.map(() => 1)]);
});
