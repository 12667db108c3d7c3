import { coreOf } from "../../readings/shape.js";
import type { Nodes } from "../../readings/tree.js";
import { MONTHS, WEEKDAYS } from "../lexicon.js";
import { isLoneYear } from "../rules/numbers.js";
import { NUMBER } from "../tokens.js";
import { CUES, type Find, isCapitalised, isPlural, STRONG_CUES, setOf } from "./find.js";

const MONTHS_THAT_ARE_WORDS = setOf("april may june august jan mar march dec sep");
const WEEKDAYS_THAT_ARE_WORDS = setOf("sat sun wed mon");
const SEASON_CUES = setOf("in for over during within");
/** Nouns that a year describes, and that no such number counts. */
const OF_A_YEAR = setOf("sales revenue revenues budget results report figures earnings taxes season election roadmap");
/** What fractions and scores are usually out of. */
const WHOLES = [16, 20, 25, 30];
const ORDINAL_SUFFIX = /\b(st|nd|rd|th)\b/;

function isDoubtfulYear(find: Find): boolean {
  // The 1900 of "from 1900 to 2100 calories".
  if (find.after()?.key === "to" && find.after(2)?.key === NUMBER) return true;
  if (find.reads(/\b(year|cy|ad|ce)\b/)) return false;
  if (OF_A_YEAR.has(find.after()?.key ?? "") || /^(compare|vs|versus)$/.test(find.cue)) return false;
  if (find.cue === "on") return true;
  return !STRONG_CUES.has(find.cue) && (!CUES.has(find.cue) || isPlural(find.after()));
}

/** "The 21st" can be a date, but "the first" and "the 3" only after "on". */
function isDoubtfulDayOfMonth(find: Find): boolean {
  if (!find.endsClause || find.after()?.key === "to") return true;
  if (STRONG_CUES.has(find.cue)) return find.cue === "in";
  if (/^(back|leave)$/.test(find.cue) && find.reads(ORDINAL_SUFFIX)) return false;
  return !find.reads(/^the Number \w\w$/) || /^(is|was|am)$/.test(find.cue);
}

function isDoubtfulMonth(find: Find): boolean {
  const { first, cue } = find;
  if (!MONTHS_THAT_ARE_WORDS.has(first.text.toLowerCase())) return false;
  if (isCapitalised(first) && isCapitalised(find.after())) return true;
  if (STRONG_CUES.has(cue) || (CUES.has(cue) && (isCapitalised(first) || find.endsClause))) return false;
  return first.text !== "March" || find.startsSentence;
}

/** "You may second that", "those 2 may fail", and "May 5 people join?" */
function couldBeVerb(find: Find): boolean {
  const isVerbForm = find.words.some(({ text }) => text === "may" || text === "march");
  const isQuestion = find.first.text === "May" && find.startsSentence && isPlural(find.after());
  if (!(isVerbForm || isQuestion) || CUES.has(find.cue)) return false;
  return find.reads(/ (first|second)$/) || !(find.endsClause || find.reads(/\b(of|st|nd|rd|th)\b/));
}

/** `4/22` and `05/12` are seldom anything but dates. */
function isShapedAsDate(find: Find): boolean {
  if (!find.reads(/^Number \/ Number$/)) return false;
  const [first, second] = [Number(find.first.text), Number(find.last.text)];
  const isAllHours = first === 24 && second === 7;
  return find.first.text[0] === "0" || (Math.max(first, second) > 12 && !WHOLES.includes(second) && !isAllHours);
}

/** 1/2 is a fraction, 9/10 a score, and 4.1 a version. */
function isDoubtfulPair(find: Find): boolean {
  const { cue } = find;
  const isFraction = cue === "of" || (cue === "by" && find.first.text === "1" && Number(find.last.text) <= 4);
  const isVersion = find.reads(/\./) && /^(in|since|before|after|from|until)$/.test(cue);
  if (isFraction || isVersion || !find.endsClause) return true;
  const isMovedTo = cue === "to" && /^(reschedul|postpon|mov|push|defer)/.test(find.before(2)?.key ?? "");
  return !(CUES.has(cue) || isMovedTo || find.first.key === "on" || isShapedAsDate(find));
}

/** "Easter eggs" and "Christmas Island" are not the days. */
export const isDoubtfulFeast = (find: Find): boolean =>
  find.reads(/^[a-z]+$/) && (find.reads(/^(valentine|epiphany)$/) ? !CUES.has(find.cue) : isNounNext(find));

const isNounNext = (find: Find): boolean => !find.endsClause && (!CUES.has(find.cue) || isCapitalised(find.after()));

export function isDoubtfulDate(find: Find, { year, month, day }: Nodes["date"]): boolean {
  if (month === undefined) return day === undefined ? isDoubtfulYear(find) : isDoubtfulDayOfMonth(find);
  if (find.has(MONTHS))
    return find.words.length === 1 ? isDoubtfulMonth(find) : year === undefined && couldBeVerb(find);
  if (year === undefined && !find.reads(/Number/)) return isDoubtfulFeast(find);
  return year === undefined ? isDoubtfulPair(find) : !isLoneYear(year) || (day === undefined && month > 12);
}

export function isDoubtfulWeekday(find: Find): boolean {
  if (!WEEKDAYS_THAT_ARE_WORDS.has(find.last.text.toLowerCase())) return false;
  if (find.words.length > 1) return find.first.key === "the" && find.words.length === 2;
  const isNamed = isCapitalised(find.last) && !find.startsSentence && !isCapitalised(find.after());
  return !(isNamed || (STRONG_CUES.has(find.cue) && find.cue !== "in"));
}

/** "I sat 3 exams". */
export const isDoubtfulWithin = (find: Find): boolean =>
  WEEKDAYS_THAT_ARE_WORDS.has(find.first.text) && find.words.length === 2 && !find.endsClause && !CUES.has(find.cue);

export function isDoubtfulRange(find: Find, { from, to }: Nodes["range"]): boolean {
  if (find.reads(/^(the )?(spring|summer|autumn|fall|winter|\w+ties)$/)) {
    // "In the seventies" is also the weather.
    return !(SEASON_CUES.has(find.cue) && find.endsClause);
  }
  if (find.has(MONTHS) || find.has(WEEKDAYS) || find.reads(/^the .*s$/)) return false;
  const [start, end] = [coreOf(from), coreOf(to)];
  if (start.type !== "date" || end.type !== "date") return false;
  if ([start, end].some(({ year, month }) => year && month)) return false;
  const isBareNumber = start.month === undefined && start.year === undefined && !find.reads(ORDINAL_SUFFIX);
  return !find.endsClause || isBareNumber;
}
