import { once } from "node:events";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { expect, it } from "vitest";
import { startAttime } from "../../../test/attime.js";
import { CHECK } from "../../../test/run.js";

const ROWS = 2_000_000;
const BLOCK_ROWS = 1000;

const timeOf = (minutes: number) => new Date(minutes * 60_000).toISOString();
const jsonOf = (start: string, result: string) => JSON.stringify({ start, duration: "PT1H", claim: { result } });

/** Rows that all differ. Every tenth claim is a minute late. */
function* blocks(head: string, spell: (start: string, result: string) => string, tail: string): Generator<string> {
  yield head;
  for (let first = 0; first < ROWS; first += BLOCK_ROWS) {
    const indexes = Array.from({ length: BLOCK_ROWS }, (_, index) => first + index);
    yield indexes.map((index) => spell(timeOf(index), timeOf(index + (index % 10 ? 60 : 61)))).join("");
  }
  yield tail;
}

it.each<[string, Iterable<string>]>([
  ["JSON Lines", blocks("", (start, result) => `${jsonOf(start, result)}\n`, "")],
  ["a JSON list on one line", blocks("[", (start, result) => `${jsonOf(start, result)},`, "]")],
  ["CSV", blocks("start,duration,claim.result\n", (start, result) => `${start},PT1H,${result}\n`, "")],
])("gets through 2,000,000 rows of %s with a heap of 128 MB", async (_form, input) => {
  const child = startAttime(["run", CHECK], { env: { NODE_OPTIONS: "--max-old-space-size=128" } });
  let [lines, misplaced] = [0, 0];
  createInterface(child.stdout).on("line", (line) => {
    if (!line.startsWith(`{"valid":${lines++ % 10 !== 0}`)) misplaced++;
  });
  const [stderr, [status]] = await Promise.all([
    text(child.stderr),
    once(child, "close"),
    pipeline(input, child.stdin),
  ]);
  expect(stderr).toContain("2,000,000 rows: 1,800,000 passed, 200,000 failed, 0 errors");
  expect({ lines, misplaced, status }).toEqual({ lines: ROWS, misplaced: 0, status: 1 });
});
