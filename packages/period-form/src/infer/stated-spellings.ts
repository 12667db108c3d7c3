// The spellings of a point in time that a schema states or shows.

import { EPOCH_UNITS } from "../spellings/epoch-spelling.js";
import { fieldsOf } from "../spellings/pattern.js";
import { type Clue, type Clues, nameClue } from "./clues.js";
import {
  ARGUMENT_SPELLINGS,
  type ArgumentSpelling,
  type CountUnit,
  type Found,
  type InferredArgument,
} from "./facts.js";
import { layoutsIn, type Sighting, type Spelled, sampleOfPattern, samplesIn } from "./sightings.js";

const FORMATS: Record<string, Spelled> = {
  "date-time": { as: "datetime", offset: "required" },
  datetime: { as: "datetime" },
  "google-datetime": { as: "datetime", offset: "utc" },
  date: { as: "date" },
  time: { as: "clock" },
  "unix-time": { as: "epoch-s" },
};

const STANDARD = /\biso[ -_]?8601\b|\brfc[ -_]?3339\b|\biso\b(?![ -]?(?:\d|c[ou]|lang|alpha|week))|toISOString/i;
const EPOCH = /\b(?:unix|epoch|posix|unixtime)\b|since (?:jan\w* 1,? )?1970|时间戳/i;
const UNIT_WORDS: readonly (readonly [CountUnit, RegExp])[] = [
  ["ns", /\bnano(?:s|secs?|[ -]?seconds?)?\b|\bns\b|纳秒/i],
  ["us", /\bmicro(?:s|secs?|[ -]?seconds?)\b|微秒/i],
  ["ms", /\bmilli(?:s|secs?|[ -]?seconds?)\b|\bms(?:ec)?\b|\bjavascript timestamp\b|毫秒|13位/i],
  ["s", /(?<!milli.|micro.|nano.)\b(?:seconds?|secs?)\b|(?<![毫微纳])秒|10位/i],
];

/** An epoch, in each unit that is named beside it. */
function epochsIn({ source, text }: Clue, isNumber: boolean): Sighting[] {
  const named = EPOCH.exec(text) ?? /\b(?:timestamps?|ts)\b/i.exec(text);
  if (!named && !isNumber && source !== "name" && !/\b(?:in|as) (?:milli|nano|micro)/i.test(text)) return [];
  const sightings = UNIT_WORDS.flatMap(([unit, words]) => {
    const said = words.exec(text)?.[0];
    return said ? { as: `epoch-${unit}` as ArgumentSpelling, source, text: said } : [];
  });
  if (sightings.length > 0 || !EPOCH.test(text)) return sightings;
  // Unix time is in seconds by definition, but many who write "epoch" mean milliseconds.
  return [{ as: "epoch-s", isVague: !/unix|posix/i.test(text), source, text: named?.[0] ?? "" }];
}

function sightingsIn(clue: Clue, isNumber: boolean): Sighting[] {
  const layouts = layoutsIn(clue);
  // Beside a layout, a sample only adds another kind of value.
  const samples = samplesIn(clue).filter(
    ({ as }) => layouts.length === 0 || as === "datetime" || as.startsWith("epoch"),
  );
  const shown = [...layouts, ...samples];
  const standard = STANDARD.exec(clue.text)?.[0];
  const epochs = standard && !EPOCH.test(clue.text) ? [] : epochsIn(clue, isNumber);
  const isShown = shown.some(({ as }) => !as.startsWith("epoch") && as !== "clock");
  if (standard === undefined || (isShown && !/3339/.test(standard))) return [...shown, ...epochs];
  const at = { source: clue.source, text: standard };
  const named: Sighting = { as: "datetime", ...(/3339/.test(standard) && { offset: "required" }), ...at };
  const takesDates = /\bdates?\b/i.test(clue.text) && !/time|3339/i.test(clue.text);
  return [named, ...(takesDates ? [{ as: "date", ...at } as const] : []), ...shown, ...epochs];
}

function offsetOf(sightings: readonly Sighting[], notes: string): InferredArgument["offset"] {
  const kinds = new Set(sightings.map(({ offset }) => offset));
  if (/\b(?:without|no) (?:an? |any )?(?:time ?zone|offset)/i.test(notes) && !kinds.has("required")) return "absent";
  const isSaid = /\b(?:with|includ\w+) (?:an? |the )?(?:utc )?(?:time ?zone|offset)/i.test(notes);
  if (kinds.has("absent")) return isSaid || kinds.has("required") || kinds.has("utc") ? "optional" : "absent";
  return kinds.has("utc") && !sightings.some(({ offset, text }) => offset === "required" && /[+±]|:\d\d-/.test(text))
    ? "utc"
    : isSaid || kinds.has("required")
      ? "required"
      : undefined;
}

/** How a point in time is spelled, and whether the unit of its epoch is only the likeliest. */
export type StatedSpelling = Found<Pick<InferredArgument, "as" | "pattern" | "offset" | "fraction" | "unit">> & {
  readonly isVague: boolean;
};

function summaryOf(all: readonly Sighting[], { type, notes }: Clues): StatedSpelling {
  const isNumber = type === "number" || type === "integer";
  const takes = ({ as, pattern = "" }: Sighting) => !isNumber || as.startsWith("epoch") || /^[A-Za-z]+$/.test(pattern);
  const fitting = all.filter(takes);
  const hasDate = fitting.some(({ as }) => as !== "clock");
  const shownUnit = fitting.find(({ as, text }) => as.startsWith("epoch") && /^\d{10}/.test(text));
  const hasUnit = fitting.some(({ as, text }) => as.startsWith("epoch") && !EPOCH.test(text));
  const sightings = fitting.filter(({ as, text, source, pattern }) => {
    // Beside a date, a time of day is mostly a remark, such as "defaults to 00:00".
    if (as === "clock") return !hasDate || (source === "description" && /^h/i.test(text));
    if (as.startsWith("epoch"))
      return !(hasUnit && EPOCH.test(text)) && (!shownUnit || as === shownUnit.as || /\bor\b/.test(notes.text));
    return as !== "pattern" || pattern !== undefined || !fitting.some((other) => other.pattern);
  });
  const pattern = (sightings.find(({ as }) => as === "pattern") ?? sightings.find((one) => one.pattern))?.pattern;
  // A layout with no time of day is no more exact than a date.
  const rank = (as: ArgumentSpelling) =>
    ARGUMENT_SPELLINGS.indexOf(as) + (as === "pattern" && !fieldsOf(pattern ?? "").includes("H") ? 1.5 : 0);
  const as = [...new Set(sightings.map((one) => one.as))].sort((a, b) => rank(a) - rank(b));
  const firsts = as.map((one) => sightings.find((sighting) => sighting.as === one) as Sighting);
  const epochs = firsts.filter((one) => one.as.startsWith("epoch"));
  return {
    as,
    pattern,
    offset: as.includes("datetime") ? offsetOf(sightings, notes.text) : firsts[0]?.offset,
    fraction: sightings.some(({ fraction }) => fraction) || undefined,
    unit: epochs[0] && EPOCH_UNITS[epochs[0].as],
    isVague: epochs.some(({ isVague }) => isVague),
    evidence: firsts.map(({ source, text }) => ({ fact: "spelling", source, text })),
  };
}

/** What a timestamp's regular expression insists on. zod's takes only `Z` by default, beside the format `date-time`. */
function demandedBy(patterns: readonly string[]): Pick<InferredArgument, "offset" | "fraction"> {
  const isUtcOnly = patterns.some((text) => text.includes("Z") && !/\[(?:\\?\+\\?-|\\?-\\?\+)|\\\+|A-Z/.test(text));
  const hasFraction = patterns.some((text) => text.includes("\\.\\d{3}"));
  return { ...(isUtcOnly && { offset: "utc" }), ...(hasFraction && { fraction: true }) };
}

/** The spellings that an argument's own schema, name and notes give. */
export function ownSpelling(clues: Clues): StatedSpelling {
  const isNumber = clues.type === "number" || clues.type === "integer";
  const formats = clues.formats.flatMap((text) =>
    Object.hasOwn(FORMATS, text)
      ? { ...(FORMATS[text] as Spelled), source: "format" as const, text }
      : layoutsIn({ source: "format", text }),
  );
  const patterns = clues.patterns.flatMap((text) =>
    samplesIn({ source: "pattern", text: sampleOfPattern(text) }).map((one) => ({ ...one, text })),
  );
  const examples = clues.examples.flatMap((text) =>
    samplesIn({ source: "example", text }).filter((one) => one.text === text),
  );
  const sighted = sightingsIn(clues.notes, isNumber);
  // What is due "on" an ISO date takes no time of day.
  const isDay = /\bon(?: before| after)?$/.test(clues.name) && sighted.some(({ as }) => as === "date");
  const notes = isDay ? sighted.filter(({ as, text }) => as !== "datetime" || !STANDARD.test(text)) : sighted;
  const strict = [...formats, ...patterns];
  // A validator holds a value to its format, whatever the words beside it allow.
  const allowed = (one: Sighting) =>
    strict.length === 0 || clues.type !== "string" || strict.some(({ as }) => as === one.as);
  const stated = [...strict, ...[...notes, ...examples].filter(allowed)];
  const named = sightingsIn(nameClue(clues), isNumber).filter(
    ({ as }) => stated.length === 0 || (as.startsWith("epoch") && stated.every((one) => one.as.startsWith("epoch"))),
  );
  const summary = summaryOf([...stated, ...named], clues);
  return summary.as[0] === "datetime" ? { ...summary, ...demandedBy(clues.patterns) } : summary;
}

/** The spelling that the tool's description gives for all of its times, if it gives just one. */
export function toolSpelling(clues: Clues): StatedSpelling {
  const sentences = clues.toolText.split(/\b(?:returns?|output|response)\s*:/i)[0]?.split(/(?<=\.)\s|\n/) ?? [];
  const about = sentences.filter(
    (text) => /date|time|format|\b(?:start|end|from|since)\b|日期|时间/i.test(text) && !/^\W*returns?\b/i.test(text),
  );
  const summary = summaryOf(
    about.flatMap((text) => sightingsIn({ source: "tool", text }, false)),
    clues,
  );
  const wantsDate = /\b(?:date|day)\b/.test(clues.name);
  const as = summary.as.filter((one) => one !== "clock" || !wantsDate);
  const isOne = as.length === 1 || (as.length === 2 && as[0] === "datetime" && as[1] === "date");
  return isOne ? { ...summary, as } : summaryOf([], clues);
}
