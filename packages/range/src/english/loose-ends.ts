import { coreOf, sizeOf } from "../readings/shape.js";
import type { Find } from "./false-finds.js";
import { WEEKDAYS } from "./lexicon.js";
import { endsClause } from "./rules/numbers.js";
import type { Token } from "./tokens.js";

const RECURS = new Set(["every", "each", "per", "alternate"]);
const POINTS_BACK = new Set(["that", "same", "those", "fiscal", "financial", "academic", "school", "tax", "fy"]);
const ANCHORS = new Set(["after", "before", "following", "preceding", "prior", "ahead"]);
const DETERMINERS = new Set([
  "the",
  "our",
  "my",
  "your",
  "their",
  "his",
  "her",
  "its",
  "that",
  "this",
  "each",
  "every",
  "a",
  "an",
]);
const MOST_WORDS_IN_AN_ANCHOR = 4;

const isWord = (one: Token | undefined): boolean => one !== undefined && /^[a-z]/.test(one.key);

/** The end of the noun phrase or short clause that starts here: "the launch", "we ship". */
function endOfAnchor(tokens: readonly Token[], at: number): number {
  let end = at;
  while (tokens[end]?.key === "to" || tokens[end]?.key === "of") end++;
  const last = end + MOST_WORDS_IN_AN_ANCHOR;
  if (isWord(tokens[end])) end++;
  while (end < last && isWord(tokens[end]) && !endsClause(tokens, end)) end++;
  return end;
}

function startOfLooseEnd({ tokens, start, when }: Find): number {
  const before = tokens[start - 1]?.key ?? "";
  if (before === "other" && tokens[start - 2]?.key === "every") return start - 2;
  // In "that tomorrow works", "that" points at nothing.
  const pointsBack =
    POINTS_BACK.has(before) &&
    (before !== "that" ||
      (coreOf(when).type === "weekday" &&
        endsClause(tokens, start + 1) &&
        tokens[start - 2]?.key !== "up" &&
        /^(on|by|until|for|before|after|)$/.test(tokens[start - 2]?.key ?? "")));
  return RECURS.has(before) || pointsBack ? start - 1 : start;
}

function endOfLooseEnd({ tokens, start, end, when }: Find): number {
  const next = tokens[end]?.key ?? "";
  const core = coreOf(when);
  const isClockTime = core.type === "time" && Boolean(core.at ?? core.after ?? core.before);
  if (isClockTime) {
    // "3pm their time", or a place whose zone is not known.
    const time = [1, 2].find((n) => tokens[end + n]?.key === "time");
    return time && !endsClause(tokens, end) ? end + time + 1 : end;
  }
  if (core.type === "stamp" || core.type === "now" || core.type === "open") return end;
  const hasAnchor = isWord(tokens[end + 1]);
  if (ANCHORS.has(next) && hasAnchor) return endOfAnchor(tokens, end + 1);
  if (core.type === "length" && (next === "from" || next === "into") && DETERMINERS.has(tokens[end + 1]?.key ?? ""))
    return endOfAnchor(tokens, end + 1);
  // "The last week of the campaign" is not last week.
  const isOwned =
    next === "of" &&
    core.type !== "length" &&
    (DETERMINERS.has(tokens[end + 1]?.key ?? "") || tokens[start]?.key === "the") &&
    (core.type === "rolling" ||
      core.type === "weekday" ||
      core.type === "nth" ||
      core.type === "time" ||
      (core.type === "cycle" && sizeOf(core) !== "d"));
  return isOwned && hasAnchor ? endOfAnchor(tokens, end + 1) : end;
}

/**
 * The wider stretch of tokens, if words around a phrase bear on its time and are not understood: "every Friday",
 * "the Friday after the launch". To read the phrase alone would be to read it in part.
 */
export function looseEndsOf(find: Find): { start: number; end: number } | undefined {
  const [start, end] = [startOfLooseEnd(find), endOfLooseEnd(find)];
  const words = find.tokens.slice(find.start, find.end);
  const recurs =
    coreOf(find.when).type !== "occurrence" &&
    words.some(({ key, text }) => Object.hasOwn(WEEKDAYS, key) && /days$/i.test(text));
  return start < find.start || end > find.end || recurs ? { start, end } : undefined;
}
