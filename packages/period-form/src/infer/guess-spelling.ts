import type { SchemaArgument } from "./schema-arguments.js";

/** A part of a declaration, and what a person must confirm about it. */
export interface Guessed<Value> {
  readonly value: Value;
  readonly guesses: readonly string[];
}

interface Spelling {
  readonly as: string;
  readonly clue: RegExp;
  readonly means: string;
}

const ISO: Spelling = { as: "iso", clue: /rfc ?-?3339|iso ?-?8601|date-?time|\dT\d|DDTHH/i, means: "RFC 3339 text" };
const SECONDS: Spelling = { as: "epoch-s", clue: /\b(unix|epoch)\b/i, means: "seconds since 1970" };

/** The first whose clue is found is taken. */
const SPELLINGS: readonly Spelling[] = [
  { as: "date", clue: /(YYYY-MM-DD|\d{4}-\d\d-\d\d)(?![T ](HH|\d\d))/i, means: "a date" },
  ISO,
  { as: "epoch-ns", clue: /\b(nano(second)?s?|ns)\b/i, means: "nanoseconds since 1970" },
  { as: "epoch-us", clue: /\bmicro(second)?s?\b/i, means: "microseconds since 1970" },
  { as: "epoch-ms", clue: /\b(milli(second)?s?|ms)\b/i, means: "milliseconds since 1970" },
  SECONDS,
  { as: "date", clue: /\b(date|day)\b/i, means: "a date" },
];

/** Whether anything about an argument speaks of a point in time. */
export function speaksOfTime({ clues }: SchemaArgument): boolean {
  return /\b(time|timestamp|ts)\b/i.test(clues) || SPELLINGS.some(({ clue }) => clue.test(clues));
}

/** How a point in time is written in an argument. */
export function guessSpelling({
  argument,
  clues,
  isNumber,
}: SchemaArgument): Guessed<{ argument: string; as: string }> {
  const found = SPELLINGS.find(({ as, clue }) => clue.test(clues) && (!isNumber || as.startsWith("epoch")));
  const { as, means } = found ?? (isNumber ? SECONDS : ISO);
  const isQuotedEpoch = as.startsWith("epoch") && as !== "epoch-ns" && !isNumber;
  return {
    value: { argument, as, ...(isQuotedEpoch && { string: true }) },
    guesses: [`as: ${argument} takes ${means}${found ? "" : ", though the schema does not say"}.`],
  };
}

/** Whether the tool reads the instant or day that its end argument names. */
export function guessEdge({ argument, notes }: SchemaArgument): Guessed<"inclusive" | "exclusive"> {
  // An exclusive end can read one step too many, but never too few, so it is the guess unless the schema says otherwise.
  const isInclusive = /(?<!not |non-?)\binclu(sive|ded|ding)\b/i.test(notes) && !/\bexclu/i.test(notes);
  const edge = isInclusive ? "inclusive" : "exclusive";
  const test = "Call the tool with an end that falls exactly on a record: if it comes back, the edge is inclusive.";
  return { value: edge, guesses: [`edge: ${argument} is ${edge}. ${test}`] };
}

/** The zone in which the tool reads dates. */
export function guessZone(all: readonly SchemaArgument[]): Guessed<{ argument: string } | { name: string }> {
  const argument = all.find(({ words, isNumber }) => !isNumber && /^(time)?zone$|^tz$/.test(words.join("")))?.argument;
  return argument === undefined
    ? { value: { name: "UTC" }, guesses: ["zone: the tool's days run from midnight to midnight in UTC."] }
    : { value: { argument }, guesses: [`zone: ${argument} takes an IANA zone name.`] };
}
