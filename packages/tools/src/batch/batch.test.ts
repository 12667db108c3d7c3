import fc from "fast-check";
import { afterEach, expect, it, vi } from "vitest";
import { toolOf } from "../../test/answer.js";
import { TOOLS } from "../catalog.js";
import { LIMITS } from "../contract/limits.js";
import type { Tool } from "../contract/tool.js";
import { type BatchOptions, runBatch } from "./batch.js";

const resolve = toolOf("window-resolve");
const request = (year: number) => JSON.stringify({ window: String(year), zone: "UTC" });
const answered = (year: number) => ({ range: { from: `${year}-01-01T00:00:00Z` } });
const refused = (line: number, message: string) => ({
  line,
  error: { code: "invalid_input", message: expect.stringContaining(message) },
});

async function answersOf(chunks: Iterable<string>, options?: BatchOptions, tool: Tool = resolve): Promise<unknown[]> {
  let text = "";
  for await (const part of runBatch(tool, chunks, options)) text += part;
  return text
    .split("\n")
    .slice(0, -1)
    .map((line) => JSON.parse(line));
}

afterEach(() => vi.useRealTimers());

it("answers in order, with an error in each bad row's place, wherever the chunks are cut", async () => {
  const text = `\uFEFF${request(2020)}\r\n\r\n{"window":\n[]\n  \n{"window":"soon"}\n${request(2021)}`;
  const expected = [
    answered(2020),
    refused(3, "expected JSON"),
    refused(4, "an object"),
    refused(6, "soon"),
    answered(2021),
  ];
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: text.length }), async (size) => {
      expect(await answersOf(text.match(new RegExp(`.{1,${size}}`, "gs")) ?? [])).toMatchObject(expected);
    }),
  );
});

it("takes a line as long as the limit, and refuses a longer one in its place", async () => {
  const atLimit = request(2020).padEnd(LIMITS.maxLineChars);
  const chunks = [`${atLimit}\r`, `\n${atLimit} \n`, atLimit, atLimit, `\n${request(2021)}`];
  expect(await answersOf(chunks)).toMatchObject([
    answered(2020),
    refused(2, "at most"),
    refused(3, "at most"),
    answered(2021),
  ]);
});

it("takes maxRows rows, and ends with an error line at the next", async () => {
  const lines = [2020, 2021, 2022, 2023].map((year) => `${request(year)}\n`);
  expect(await answersOf(lines.slice(0, 2), { maxRows: 2 })).toMatchObject([answered(2020), answered(2021)]);
  expect(await answersOf(lines, { maxRows: 2 })).toMatchObject([
    answered(2020),
    answered(2021),
    refused(3, "at most 2 rows"),
  ]);
});

it("takes a logged call: its tool's name, and its arguments as JSON text", async () => {
  const row = (text: string) =>
    `${JSON.stringify({ tool: "search", arguments: text, period: { argument: "q", spelling: "iso-range" } })}\n`;
  const rows = [row('{"q": "2020-01-01T00:00Z..2020-01-02T00:00Z"}'), row('{"q": ')];
  expect(await answersOf(rows, {}, toolOf("window-read-back"))).toMatchObject([
    answered(2020),
    refused(2, "arguments: "),
  ]);
});

const takingArguments = TOOLS.filter(({ manifest }) => manifest.input_schema.properties?.arguments);

it.each(takingArguments)("takes arguments as JSON text for $manifest.id", async (tool) => {
  const input = { arguments: {}, ...tool.manifest.examples[0]?.input };
  const row = JSON.stringify({ ...input, arguments: JSON.stringify(input.arguments) });
  expect(await answersOf([row], {}, tool)).toEqual([tool.execute(input)]);
});

it("reads no further than its answers are taken, and closes its input when left", async () => {
  const events: string[] = [];
  function* endless() {
    try {
      for (;;) {
        events.push("read");
        yield `${request(2020)}\n`;
      }
    } finally {
      events.push("closed");
    }
  }
  const batch = runBatch(resolve, endless());
  await batch.next();
  await batch.return();
  expect(events).toEqual(["read", "closed"]);
});

it("pauses by time worked, also inside one chunk", async () => {
  vi.useFakeTimers();
  const slow: Tool = { ...resolve, execute: () => ({ at: vi.advanceTimersByTime(5) && Date.now() }) };
  const pause = vi.fn(async () => {});
  expect(await answersOf(["{}\n".repeat(10)], { pause }, slow)).toHaveLength(10);
  expect(pause).toHaveBeenCalledTimes(5);
});

it("goes on after a tool's own fault", async () => {
  const faulty: Tool = { ...resolve, execute: (input) => ({ length: (input as string).length }) };
  expect(await answersOf(['null\n"ab"'], {}, faulty)).toMatchObject([
    { line: 1, error: { code: "internal_error" } },
    { length: 2 },
  ]);
});
