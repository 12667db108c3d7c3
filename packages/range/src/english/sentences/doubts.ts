import { coreOf } from "../../readings/shape.js";
import type { Nodes } from "../../readings/tree.js";
import { MONTHS, WEEKDAYS } from "../lexicon.js";
import { isLoneYear } from "../rules/numbers.js";
import { type Find, isCapitalised, isPlural, isWord, setOf } from "./find.js";

/** Words that bring in a time far more often than anything else. */
const STRONG_CUES = setOf("on in during since until due dated throughout born expires deadline date year");
/** Words that bring in a time, and much else. */
const CUES = setOf("on in during since until due dated throughout for of by from through before after between around");
const SPAN_CUES = setOf("in for over during within");
const LENGTH_CUES = setOf("for take takes took lasts lasted wait snooze delay");
const MONTHS_THAT_ARE_WORDS = setOf("april may june august jan mar march dec sep");
const WEEKDAYS_THAT_ARE_WORDS = setOf("sat sun wed mon");
const ORDINAL_SUFFIX = /\b(st|nd|rd|th)\b/;
const HOUR = 3600;

function isDoubtfulYear(find: Find): boolean {
  if (find.reads(/\byear\b/) || (STRONG_CUES.has(find.cue) && find.cue !== "on")) return false;
  return !CUES.has(find.cue) || find.cue === "on" || isPlural(find.after());
}

/** "The 21st" can be a date, but "the first" and "the 3" only after "on". */
function isDoubtfulDayOfMonth(find: Find): boolean {
  if (!find.endsClause || find.after()?.key === "to") return true;
  if (STRONG_CUES.has(find.cue)) return find.cue === "in";
  return !find.reads(/^the Number \w\w$/) || /^(is|was|am)$/.test(find.cue);
}

function isDoubtfulMonth(find: Find): boolean {
  const { first, cue } = find;
  if (!MONTHS_THAT_ARE_WORDS.has(first.text.toLowerCase())) return false;
  if (isCapitalised(first) && isCapitalised(find.after())) return true;
  if (STRONG_CUES.has(cue) || (CUES.has(cue) && (isCapitalised(first) || find.endsClause))) return false;
  return first.text !== "March" || find.startsSentence;
}

function isDoubtfulDate(find: Find, { year, month, day }: Nodes["date"]): boolean {
  if (month === undefined) return day === undefined ? isDoubtfulYear(find) : isDoubtfulDayOfMonth(find);
  const name = find.words.find(({ key }) => Object.hasOwn(MONTHS, key));
  if (name && find.words.length === 1) return isDoubtfulMonth(find);
  if (name) {
    // "You may second that", and "those 2 may fail".
    const couldBeVerb = (name.text === "may" || name.text === "march") && year === undefined && !CUES.has(find.cue);
    return couldBeVerb && (find.reads(/ (first|second)$/) || !(find.endsClause || find.reads(/\b(of|st|nd|rd|th)\b/)));
  }
  if (year !== undefined) return !isLoneYear(year) || (day === undefined && month > 12);
  // 1/2 is a fraction, and 9/10 a score.
  const isFraction = find.cue === "of" || (find.cue === "by" && find.first.text === "1" && Number(find.last.text) <= 4);
  return isFraction || !find.endsClause || !(CUES.has(find.cue) || find.first.key === "on");
}

/** "At 3" and "at 730" are times, but not "at 100" or "at 15". */
function isDoubtfulBareClock(find: Find, { unit, style, sec }: NonNullable<Nodes["time"]["at"]>): boolean {
  if (!/^(at|@)$/.test(find.first.key)) return true;
  if (unit === "h") return style === "24h";
  return find.reads(/ Number$/) && find.last.text[0] !== "0" && (sec % 900 !== 0 || sec % HOUR === 0);
}

function isDoubtfulTime(find: Find, { on, part, at, after, before }: Nodes["time"]): boolean {
  // "A table for 4 tonight", and "room 12 tomorrow morning".
  const startsBare =
    at?.style === "either" &&
    find.reads(/^(Number|[a-z]+) (?!:|oclock|past|to )/) &&
    /^(Number|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)$/.test(find.first.key);
  if (startsBare && part && isWord(find.before()) && !/^(at|by|until|is|from|to|say|about|around)$/.test(find.cue))
    return true;
  if (on) return false;
  const clocks = [at, after, before].filter((clock) => clock !== undefined);
  if (clocks.length === 0) {
    return (
      !find.reads(/^(in|at|during|after|before|around) /) ||
      (find.reads(/(lunch|dinner|breakfast|night)$/) && !find.endsClause)
    );
  }
  if (
    part ||
    (find.when.type === "zoned" && find.words.some(isWord)) ||
    clocks.some(({ style }) => style === "12h" || style === "midnight")
  ) {
    // Seat 12A.
    return /^[AP]$/.test(find.last.text) && find.words.length === 2 && find.cue !== "at";
  }
  if (find.reads(/\b(oclock|past|quarter|h|hours|ish)\b/)) return false;
  if (find.reads(/:/)) {
    const isVerse = isCapitalised(find.before()) && find.start > 1 && find.reads(/^Number/);
    return isVerse || /^(scale|ratio|odds)$/.test(find.after()?.key ?? "");
  }
  if (!find.endsClause) return true;
  if (at) return isDoubtfulBareClock(find, at);
  // Bare numbers are hours only where they cross noon, as in "from 9 to 5".
  const crossesNoon = after && before?.style === "either" && after.sec >= 7 * HOUR && before.sec < after.sec;
  return !(crossesNoon && find.reads(/^(from|between) /));
}

function isDoubtfulLength(find: Find, { length }: Nodes["length"]): boolean {
  if (find.after(find.after()?.key === "-" ? 2 : 1)?.key === "old") return true;
  const [{ unit, count } = { unit: "s", count: 0 }, more] = length.amounts;
  const isCued = LENGTH_CUES.has(find.cue);
  if (more) return false;
  // 5m is five metres, and 90s a decade.
  if (length.style === "compact")
    return !(unit === "h" || (find.last.isGlued && (isCued || (find.last.text === "d" && count > 3))));
  if (find.reads(/^(a \w+|one (day|second))$/)) return !(isCued && find.endsClause);
  return !isCued && (unit === "Q" || find.reads(/^\w+ second$/));
}

function isDoubtfulWeekday(find: Find): boolean {
  if (!WEEKDAYS_THAT_ARE_WORDS.has(find.last.text.toLowerCase())) return false;
  if (find.words.length > 1) return find.first.key === "the" && find.words.length === 2;
  const isNamed = isCapitalised(find.last) && !find.startsSentence && !isCapitalised(find.after());
  return !(isNamed || (STRONG_CUES.has(find.cue) && find.cue !== "in"));
}

function isDoubtfulRange(find: Find, { from, to }: Nodes["range"]): boolean {
  if (find.reads(/^(the )?(spring|summer|autumn|fall|winter)$/)) return !(SPAN_CUES.has(find.cue) && find.endsClause);
  if (find.words.some(({ key }) => Object.hasOwn(MONTHS, key) || Object.hasOwn(WEEKDAYS, key))) return false;
  const [start, end] = [coreOf(from), coreOf(to)];
  if (start.type !== "date" || end.type !== "date" || (start.year && start.month) || (end.year && end.month))
    return false;
  return !find.endsClause || (start.month === undefined && start.year === undefined && !find.reads(ORDINAL_SUFFIX));
}

/** For each kind of phrase that everyday English also uses for other things, whether this is such a use. */
export const DOUBTS: { readonly [Type in keyof Nodes]?: (find: Find, node: Nodes[Type]) => boolean } = {
  date: isDoubtfulDate,
  time: isDoubtfulTime,
  length: isDoubtfulLength,
  weekday: isDoubtfulWeekday,
  range: isDoubtfulRange,
  now: (find) =>
    find.reads(/^(immediately|right away|the present|the current time)$/) ||
    (find.reads(/^now$/) &&
      (find.startsSentence || find.cue === "for" || !find.endsClause || find.after()?.key === "that")),
  cycle: (find) =>
    find.reads(/^((the|my|our) \w+|weekend)$/) && !(/^(for|during|over|on|at)$/.test(find.cue) && find.endsClause),
  rolling: (find) =>
    find.reads(/^((the )?\w+ (minute|second)|last day|[+-] .*)$/) &&
    !SPAN_CUES.has(find.cue) &&
    !(find.endsClause && find.reads(/^\w+ minute$/)),
  // In 3D, and in 5m of water.
  shift: (find) =>
    find.reads(/^(in|after) Number [a-z]$/) && (/[A-Z]/.test(find.last.text) || !find.last.isGlued || !find.endsClause),
  nth: (find) => find.reads(/^h Number$/) && (!STRONG_CUES.has(find.cue) || !find.endsClause),
  "iso-week": (find) => isPlural(find.after()) && find.reads(/^(the )?week \w+$/),
};
