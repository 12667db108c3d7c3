import { coreOf, sizeOf } from "../../readings/shape.js";
import { ONES, WEEKDAYS } from "../lexicon.js";
import { endsClause } from "../rules/numbers.js";
import { NUMBER, type Token } from "../tokens.js";
import { type Find, isWord, setOf } from "./find.js";

/** Words before a time that make it recur, or put it on a calendar that is not known. */
const QUALIFIERS = setOf(
  "every each per alternate same those fiscal financial academic school tax fy chinese lunar jewish islamic orthodox",
);
/** Words after a time that do the same, or leave out an end without saying which. */
const TRAILING_QUALIFIERS = setOf("fy fiscal bc bce exclusive");
const RECURRENCES = setOf("every each daily weekdays weekends");
const ANCHORS = setOf("after before following preceding prior ahead");
const DETERMINERS = setOf("the our my your their his her its that this each every a an");
const PARTS_OF_SOMETHING = setOf("rolling weekday nth time");
/** Things that are counted like days, but that no rule counts. */
const UNCOUNTED = /^(weekends|mornings|afternoons|evenings|sleeps|semesters|terms|sprints)$/i;
const MOST_WORDS_IN_AN_ANCHOR = 4;

const isCount = (one: Token | undefined): boolean => one?.key === NUMBER || Object.hasOwn(ONES, one?.key ?? "");

function startOfLooseEnd(find: Find): number {
  const [before, earlier] = [find.before()?.key ?? "", find.before(2)?.key ?? ""];
  // "Every other Friday" and "the same period last year".
  const isTwoWords =
    (before === "other" && earlier === "every") || (earlier === "same" && /^(period|time)$/.test(before));
  if (isTwoWords) return find.start - 2;
  // "Two weekends before Christmas", and "three sprints from now".
  if (isCount(find.before()) && UNCOUNTED.test(find.first.text)) return find.start - 1;
  if (isCount(find.before(2)) && UNCOUNTED.test(find.before()?.text ?? "") && find.reads(/^(from|before|after) /)) {
    return find.start - 2;
  }
  // "On that Friday" points back at one, and "I hope that Friday works" does not.
  const pointsBack =
    before === "that" && /^(on|by|until|for|before|after|)$/.test(earlier) && coreOf(find.when).type === "weekday";
  return QUALIFIERS.has(before) || pointsBack ? find.start - 1 : find.start;
}

/** The end of the noun phrase or short clause after the phrase's next word: "the launch", "we ship". */
function endOfAnchor({ tokens, end: at }: Find): number {
  let end = at + (/^(to|of)$/.test(tokens[at + 1]?.key ?? "") ? 2 : 1);
  const last = end + MOST_WORDS_IN_AN_ANCHOR;
  if (isWord(tokens[end])) end++;
  while (end < last && isWord(tokens[end]) && !endsClause(tokens, end)) end++;
  return end;
}

/** "3pm their time", a place whose zone is not known, and "at 9 every day". */
function endAfterClock(find: Find, hasDay: boolean): number {
  const zoneWords = [2, 3].find((n) => find.after(n)?.key === "time");
  if (zoneWords && !find.endsClause) return find.end + zoneWords;
  const [next, later] = [1, 2].map((n) => find.after(n)?.text.toLowerCase() ?? "") as [string, string];
  if (hasDay || !RECURRENCES.has(next === "on" ? later : next)) return find.end;
  return find.end + (/^(on|every|each)$/.test(next) && later ? 2 : 1);
}

function endOfLooseEnd(find: Find): number {
  const core = coreOf(find.when);
  if (TRAILING_QUALIFIERS.has(find.after()?.key ?? "")) return find.end + (find.after(2)?.key === NUMBER ? 2 : 1);
  if (core.type === "time" && (core.at ?? core.after ?? core.before)) return endAfterClock(find, core.on !== undefined);
  if (core.type === "stamp" || core.type === "now" || core.type === "open" || !isWord(find.after(2))) return find.end;
  const next = find.after()?.key ?? "";
  const isOfAThing = DETERMINERS.has(find.after(2)?.key ?? "");
  const isAnchored =
    ANCHORS.has(next) || (core.type === "length" && (next === "from" || next === "into") && isOfAThing);
  // "The last week of the campaign" is not last week.
  const isPart = PARTS_OF_SOMETHING.has(core.type) || (core.type === "cycle" && sizeOf(core) !== "d");
  return isAnchored || (next === "of" && isPart && isOfAThing) ? endOfAnchor(find) : find.end;
}

/**
 * The wider stretch of tokens, if words around a phrase bear on its time and are not understood: "every Friday",
 * "the Friday after the launch". To read the phrase alone would be to read it in part.
 */
export function looseEndsOf(find: Find): { start: number; end: number } | undefined {
  const [start, end] = [startOfLooseEnd(find), endOfLooseEnd(find)];
  const isPlural = find.words.some(({ key, text }) => Object.hasOwn(WEEKDAYS, key) && /days$/i.test(text));
  const recurs = isPlural && coreOf(find.when).type !== "occurrence";
  return start < find.start || end > find.end || recurs ? { start, end } : undefined;
}
