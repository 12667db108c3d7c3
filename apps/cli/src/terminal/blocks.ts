import { writeJson } from "@time/period-form/json";
import type { Block, Line, Span } from "./report.js";

const MAX_WIDTH = 100;
const MIN_TEXT_WIDTH = 30;
const SIGNS = { good: "✓", notice: "!", bad: "✗" } as const;

/** A labelled value, which is left out when it has none. A sign may stand in the margin before it. */
export type Fact = readonly [label: string, value: string | null | undefined, sign?: Span];

/** The columns that are left for text after an indent. */
function widthAfter(indent: number): number {
  return Math.max(Math.min(process.stdout.columns || MAX_WIDTH, MAX_WIDTH) - indent, MIN_TEXT_WIDTH);
}

/** Breaks text at spaces. A word that is too long for a line stays whole, so that it can be copied. */
function wrap(text: string, indent: number): string[] {
  const line = new RegExp(`[^ ].{0,${widthAfter(indent) - 1}}(?= |$)|[^ ]+`, "gs");
  return text.match(line) ?? [""];
}

/** The answer in a few words, and then what explains it. */
export function verdict(style: keyof typeof SIGNS, headline: string, explanation?: string): Block {
  const first: Line = [
    { text: `${SIGNS[style]} `, style },
    { text: headline, style: "strong" },
  ];
  return [first, ...(explanation ? paragraph(explanation) : [])];
}

/** A line in bold. */
export function heading(text: string): Block {
  return [[{ text, style: "strong" }]];
}

/** A body under a heading, or nothing if the body is empty. */
export function section(title: string, body: Block): Block {
  return body.length === 0 ? [] : [...heading(title), ...body];
}

/** Indented text, broken to fit the terminal. */
export function paragraph(text: string): Block {
  return wrap(text, 2).map((line) => ["  ", line]);
}

/** Items under one another, each after a dash. */
export function bullets(items: readonly string[]): Block {
  return items.flatMap((item) => wrap(item, 4).map((line, index) => [index === 0 ? "  - " : "    ", line]));
}

/** Labels and values in two columns. */
export function facts(rows: readonly Fact[]): Block {
  const width = Math.max(...rows.map(([label, value]) => (value ? label.length : 0))) + 2;
  return rows.flatMap(([label, value, sign = " "]) =>
    (value ? wrap(value, 2 + width) : []).map(
      (line, index): Line =>
        index === 0 ? [sign, " ", { text: label.padEnd(width), style: "quiet" }, line] : [" ".repeat(2 + width), line],
    ),
  );
}

/** Each value on one whole line from the first column, to be copied or picked out by `grep '^{'`. */
export function jsonLines(values: readonly unknown[]): Block {
  return values.map((value) => [writeJson(value)]);
}
