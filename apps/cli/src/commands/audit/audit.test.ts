import { readdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import Papa from "papaparse";
import { describe, expect, it } from "vitest";
import { attime } from "../../../test/attime.js";
import { type Json, jsonLines, parseLines, scratchFiles } from "../../../test/run.js";

const pathOf = (path: string) => fileURLToPath(new URL(`../../../../../${path}`, import.meta.url));
const SAMPLE = readFileSync(pathOf("examples/audit/traces.jsonl"), "utf8");
const RECORDS = parseLines(SAMPLE);
const WRONG_LINES = [2, 5, 10, 15, 18, 20];
const [RIGHT, WRONG] = RECORDS;
const ZONE = ["--zone", "America/New_York"];
const write = scratchFiles();

async function audit(args: readonly string[], input?: string | Uint8Array) {
  const outcome = await attime(["audit", ...args, "--format", "jsonl"], { input });
  return { ...outcome, lines: parseLines(outcome.stdout) };
}
const wrongOf = (lines: Json[]) => lines.flatMap(({ verdict }, index) => (verdict === "wrong" ? index + 1 : []));

it.each<[string, string | Uint8Array]>([
  ["JSON Lines", SAMPLE],
  ["an indented list", JSON.stringify(RECORDS, null, 2)],
  ["gzip", gzipSync(SAMPLE)],
  ["UTF-16 with CRLF", Buffer.from(`\uFEFF${SAMPLE.replaceAll("\n", "\r\n")}`, "utf16le")],
])("finds the sample's mistakes in %s, with a line for each record", async (_form, input) => {
  const { lines, status } = await audit(ZONE, input);
  expect([lines.length, wrongOf(lines), status]).toEqual([RECORDS.length, WRONG_LINES, 1]);
});

it("finds the one mistake in each real SDK's trace, once, from a folder", async () => {
  const folder = pathOf("packages/audit/test/traces");
  const { lines } = await audit([folder, "--zone", "Europe/Berlin", "--now", "2026-10-09T15:40:00Z"]);
  const found = lines.flatMap(({ file, findings }) =>
    findings.map(({ causes }: Json) => [file.slice(folder.length + 1), causes]),
  );
  expect(found.sort()).toEqual(
    readdirSync(folder)
      .map((name) => [name, ["wrong-year"]])
      .sort(),
  );
});

it("takes a list of messages, or a line for each, as one conversation", async () => {
  const messages = [...(WRONG as Json).request.messages, (WRONG as Json).response.choices[0].message];
  const options = [...ZONE, "--now", "2026-10-05T14:40:00Z"];
  expect((await audit(options, jsonLines(messages))).lines).toMatchObject([{ verdict: "wrong" }]);
  expect(wrongOf((await audit(options, jsonLines([messages, messages]))).lines)).toEqual([1, 2]);
});

describe("the exit status", () => {
  it.each<[string, string[], string, number, string]>([
    ["right turns", ZONE, jsonLines([RIGHT]), 0, "No time mistake"],
    ["a bad record", ZONE, `${jsonLines([RIGHT])}{"level":"info"}\n`, 2, "1 of them bad"],
    ["no zone", [], jsonLines([WRONG]), 2, "give --zone"],
    ["no records", ZONE, "", 2, "Nothing could be checked"],
    ["a table", ZONE, "id,input\n1,hello", 2, "expected JSON or JSON Lines"],
    ["a missing file", ["nonesuch.jsonl"], "", 2, "no such file"],
    ["a bad zone", ["--zone", "Berlin"], "", 2, "--zone: "],
  ])("for %s", async (_case, args, input, status, words) => {
    expect(await audit(args, input)).toMatchObject({ status, stderr: expect.stringContaining(words) });
  });

  it("for a gzip that is cut short", async () => {
    const cut = gzipSync(jsonLines(Array(50).fill(RIGHT))).subarray(0, -12);
    expect(await audit(ZONE, cut)).toMatchObject({ status: 2, stderr: expect.stringContaining("cut short") });
  });
});

it("puts an error in a bad record's place", async () => {
  const { lines } = await audit(ZONE, `${JSON.stringify(RIGHT)}\n{"request":\n7\n${JSON.stringify(WRONG)}`);
  expect(lines).toMatchObject([
    { verdict: "right" },
    { line: 2, error: {} },
    { line: 3, error: { field: "record" } },
    { verdict: "wrong" },
  ]);
});

it("writes CSV", async () => {
  const { stdout } = await attime(["audit", ...ZONE, "--format", "csv"], { input: jsonLines([RIGHT, WRONG]) });
  expect(Papa.parse(stdout, { header: true, skipEmptyLines: true }).data).toMatchObject([
    { line: "1", verdict: "right", tool: "" },
    { line: "2", verdict: "wrong", tool: "search_logs", "said.text": expect.stringContaining("yesterday 2-4pm") },
  ]);
});

it("writes a report with the time words alone, and never over a trace", async () => {
  const [trace, report] = [write("trace.log", SAMPLE), write("report.html", "")];
  await attime(["audit", trace, ...ZONE, "--report", report]);
  expect(readFileSync(report, "utf8")).toMatch(/^(?![\s\S]*gateway)[\s\S]*yesterday 2-4pm/);
  for (const path of [trace, `${dirname(trace)}/other.jsonl`])
    expect((await audit([trace, "--report", path])).status).toBe(2);
  expect(readFileSync(trace, "utf8")).toBe(SAMPLE);
});

it("does not blame a step that reads a part of a window, if later steps read the rest", async () => {
  const messages: object[] = [{ role: "user", content: "Show checkout errors from October 1 through October 3." }];
  const steps = [1, 2, 3].map((day) => {
    const args = { start: `2026-10-0${day}T00:00:00-04:00`, end: `2026-10-0${day + 1}T00:00:00-04:00` };
    const output = { role: "assistant", tool_calls: [{ id: `${day}`, name: "search_logs", args }] };
    const step = { created: 1791560400, input: [...messages], output, tools: RIGHT?.request.tools };
    messages.push(output, { role: "tool", tool_call_id: `${day}`, content: "none" });
    return step;
  });
  expect(wrongOf((await audit(ZONE, jsonLines([steps[0], WRONG, steps[1], steps[2], RIGHT]))).lines)).toEqual([2]);
  expect(wrongOf((await audit(ZONE, jsonLines([steps[0], RIGHT]))).lines)).toEqual([1]);
});
