import { isTimeError } from "@time/instant";
import fc from "fast-check";
import Papa from "papaparse";
import { expect, it } from "vitest";
import { openInput } from "./open-input.js";
import { parseRows } from "./parse-rows.js";

async function valuesOf(text: string, size: number): Promise<unknown[]> {
  async function* chunks() {
    for (let at = 0; at < text.length; at += size) yield text.slice(at, at + size);
  }
  const isKnown = (column: string) => column === "window";
  const { rows } = await openInput(chunks(), { isKnown, isNeeded: isKnown, wanted: [] }, () => {});
  const values: unknown[] = [];
  for await (const chunk of rows) values.push(...parseRows(chunk).map(({ value, error }) => error ?? value));
  return values;
}

const SIZE = fc.integer({ min: 1, max: 200 });
const NEWLINE = fc.constantFrom("\n", "\r\n");
const AWKWARD = fc.string({ unit: fc.constantFrom(...'aé  "\\,;{}[]:\n'), maxLength: 8 });

it("reads any list of JSON objects, however it is indented and wherever its chunks are cut", async () => {
  const objects = fc.array(fc.dictionary(AWKWARD, fc.oneof(AWKWARD, fc.jsonValue({ maxDepth: 3 }))));
  await fc.assert(
    fc.asyncProperty(objects, fc.nat(3), NEWLINE, SIZE, async (rows, indent, newline, size) => {
      const text = JSON.stringify(rows, null, indent).replaceAll("\n", newline);
      expect(await valuesOf(text, size)).toEqual(JSON.parse(text));
    }),
  );
});

it("reads any table that a CSV writer wrote, wherever its chunks are cut", async () => {
  const table = fc.array(fc.tuple(fc.constant("x"), AWKWARD, AWKWARD));
  const delimiters = fc.constantFrom(",", ";", "\t");
  await fc.assert(
    fc.asyncProperty(table, delimiters, NEWLINE, SIZE, async (data, delimiter, newline, size) => {
      const text = Papa.unparse([["window", "a", "b"], ...data], { delimiter, newline });
      const padded = (await valuesOf(text, size)).map((cells) => Object.assign(["", "", ""], cells));
      expect(padded).toEqual(data.map((cells) => cells.map((cell) => cell.trim())));
    }),
    { numRuns: 300 },
  );
});

it("refuses each of many rows that close one quoted cell and open the next", async () => {
  const values = await valuesOf(`window,a\n${'x","y\n'.repeat(30_000)}x,z`, 65_536);
  expect(values.filter(isTimeError)).toHaveLength(30_000);
  expect(values.at(-1)).toEqual(["x", "z"]);
});
