// How a length is spelled, and in which unit.
import { type Clue, type Clues, evidenceIn, nameClue } from "./clues.js";
import type { CountUnit, Evidence, Found, InferredArgument } from "./facts.js";

const UNIT_WORDS: readonly (readonly [CountUnit, string])[] = [
  ["ms", "milli(?:s|secs?|seconds?)|ms|毫秒"],
  ["s", "seconds|secs?|(?<!毫)秒"],
  ["m", "minutes|mins|分钟"],
  ["h", "hours|hrs|小时"],
  ["d", "days|nights|天"],
  ["w", "weeks"],
  ["mo", "months|个月"],
  ["y", "years"],
];
const UNIT_TESTS = UNIT_WORDS.map(
  ([unit, words]) => [unit, new RegExp(`(?<![a-z])(?:${words})(?![a-z])`, "i")] as const,
);
const ANY_UNIT = `(?:${UNIT_WORDS.map(([, words]) => words).join("|")})`;

/** A name that counts a unit: `days_back`. */
export const COUNT_NAME: RegExp = new RegExp(
  `\\b${ANY_UNIT}\\b|\\b(?:hour|day|week|month)s? (?:count|back|ago|ahead|range)\\b`,
);
/** A description that counts a unit: "in minutes". */
export const COUNT_IN_WORDS: RegExp = new RegExp(
  `\\b(?:(?:number|amount) of (?:\\w+ )?|how many |(?:last|past|next) [nx] |in |\\()${ANY_UNIT}\\b|^\\W*${ANY_UNIT} (?:to|of|back|ago)\\b|天数|分钟|小时|秒`,
  "i",
);

const COMPACT = /(?<![\w.:-])(?:now)?-?\d+ ?(?:s|m|min|h|hr|d|w|wk|mo|y)\b/i;
const ISO_LENGTH = /\bP(?:T?\d+[YMWDHS])+\b|\bISO[ -]?8601 duration\b/;

const first = (fact: Evidence["fact"], words: RegExp, clues: readonly Clue[]): Evidence | undefined =>
  clues.map((clue) => evidenceIn(fact, words, clue)).find(Boolean);

/** The only lengths that a description allows, if it lists them. */
const listedIn = (notes: string): string[] | undefined =>
  /\b(?:valid|one of|allowed|options|available|supported)\b/i.test(notes)
    ? (notes.match(new RegExp(COMPACT, "gi")) ?? undefined)
    : undefined;

function unitOf(clues: Clues): Found<{ unit?: CountUnit }> {
  const name = {
    ...nameClue(clues),
    text: clues.name
      .replace(/\b(hour|day|week|month|minute)\b/, "$1s")
      .replace(/ s$/, " seconds")
      .replace(/ min$/, " mins"),
  };
  const stated = evidenceIn("unit", COUNT_IN_WORDS, clues.notes) ?? clues.notes;
  const inTool = evidenceIn("unit", new RegExp(`\\b(?:duration|time|delay|length) in ${ANY_UNIT}\\b`, "i"), {
    source: "tool",
    text: clues.toolText,
  });
  for (const clue of [name, stated, inTool ?? name]) {
    const named = UNIT_TESTS.flatMap(([unit, words]) => {
      const evidence = evidenceIn("unit", words, clue);
      return evidence ? { unit, evidence: [evidence] } : [];
    });
    if (named.length === 1) return named[0] as Found<{ unit: CountUnit }>;
  }
  return { evidence: [] };
}

export type LengthSpelling = Found<Pick<InferredArgument, "as" | "unit" | "choices">>;

/** The spelling of an argument, taken as a length. */
export function lengthSpelling(clues: Clues): LengthSpelling {
  const texts: Clue[] = [clues.notes, ...clues.examples.map((text) => ({ source: "example", text }) as const)];
  const isText = clues.type !== "number" && clues.type !== "integer";
  const iso =
    isText &&
    (clues.formats.includes("duration")
      ? ({ fact: "spelling", source: "format", text: "duration" } as const)
      : first("spelling", ISO_LENGTH, texts));
  const compact = isText && first("spelling", COMPACT, texts);
  if (iso) return { as: ["iso"], evidence: [iso] };
  if (compact && !COUNT_NAME.test(clues.name))
    return { as: ["compact"], choices: listedIn(clues.notes.text), evidence: [compact] };
  const counted = unitOf(clues);
  const isCount =
    !isText || (counted.unit !== undefined && (COUNT_NAME.test(clues.name) || COUNT_IN_WORDS.test(clues.notes.text)));
  return isCount ? { as: ["count"], ...counted } : { as: [], evidence: [] };
}
