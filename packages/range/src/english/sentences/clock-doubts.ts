import { HOUR } from "../../readings/measures.js";
import type { ClockTime, Nodes } from "../../readings/tree.js";
import { ONES, TEENS } from "../lexicon.js";
import { NUMBER } from "../tokens.js";
import { CUES, type Find, isCapitalised, isWord, setOf } from "./find.js";

const QUARTER_HOUR = 900;
const EARLIEST_START = 7 * HOUR;
const CLOCK_CUES = setOf("at by until is from to say about around");
/** Words whose "at" is followed by an amount. */
const MEASURES = setOf("priced valued rated capped sold retired married boils aim look looked looking stands stood");
const SET_FOR_A_TIME = setOf("alarm reminder meeting call appointment it set scheduled planned");
const RATIOS = setOf("scale ratio odds score aspect");

/** "A table for 4 tonight", and "room 12 tomorrow morning". */
function startsWithACount(find: Find): boolean {
  const { key } = find.first;
  const isNumber = key === NUMBER || Object.hasOwn(ONES, key) || Object.hasOwn(TEENS, key);
  const isBare = isNumber && find.reads(/^\w+ (?!:|oclock|past|to )/);
  if (!isBare || !isWord(find.before())) return false;
  return find.cue === "for"
    ? !SET_FOR_A_TIME.has(find.before(2)?.key ?? "")
    : !CLOCK_CUES.has(find.cue) && find.cue !== "back";
}

/** "In the morning" is a time, but not "good morning" or "at dinner parties". */
const isDoubtfulPart = (find: Find): boolean =>
  !find.reads(/^(in|at|during|after|before|around) /) ||
  (find.reads(/(lunch|dinner|supper|breakfast|night)$/) && !find.endsClause);

/** Seat 12A, flat 4a and 720p. */
function isDoubtfulLetter(find: Find): boolean {
  if (!find.reads(/^(at )?Number [ap]$/)) return false;
  const digits = find.tokens[find.end - 2]?.text ?? "";
  const isCued = CUES.has(find.cue) && /[ap]/.test(find.last.text);
  return digits.length > 2 || !(find.first.key === "at" || isCued);
}

/** John 3:16, and a 1:10 scale. */
function isDoubtfulColon(find: Find): boolean {
  const isVerse = isCapitalised(find.before()) && find.start > 1 && find.first.key === NUMBER;
  return isVerse || [find.after(), find.before(2)].some((word) => RATIOS.has(word?.key ?? ""));
}

/** "At 3" and "at 730" are times, but not "at 100", "at 15" or "priced at 5". */
function isDoubtfulBareClock(find: Find, { unit, style, sec }: ClockTime): boolean {
  if (!/^(at|@)$/.test(find.first.key) || MEASURES.has(find.cue)) return true;
  if (unit === "h") return style === "24h";
  return find.reads(/ Number$/) && find.last.text[0] !== "0" && (sec % QUARTER_HOUR !== 0 || sec % HOUR === 0);
}

/** Two bare numbers are hours only where they cross noon, as in "from 9 to 5". */
function isDoubtfulStretch(find: Find, { after, before }: Nodes["time"]): boolean {
  const crossesNoon = after && before?.style === "either" && after.sec >= EARLIEST_START && before.sec < after.sec;
  return !(crossesNoon && find.reads(/^(from|between) /));
}

export function isDoubtfulTime(find: Find, time: Nodes["time"]): boolean {
  const { on, part, at, after, before } = time;
  if (part && at?.style === "either" && startsWithACount(find)) return true;
  // "At the end of the day, ..." is a figure of speech.
  if (find.reads(/^(the )?end of the day$/))
    return find.tokens[find.end - 6]?.text === "At" && find.after()?.key === ",";
  // The meal of "lunch tomorrow" is the event, and the day is its time.
  if (!at && !after && !before && find.reads(/^(breakfast|lunch|dinner|supper) (?!time)/)) return true;
  if (on) return false;
  const clocks = [at, after, before].filter((clock) => clock !== undefined);
  if (clocks.length === 0) return isDoubtfulPart(find);
  const hasNamedZone = find.when.type === "zoned" && find.words.some(isWord);
  const hasHalfOfDay = clocks.some(({ style }) => style === "12h" || style === "midnight");
  if (part || hasNamedZone || hasHalfOfDay) return isDoubtfulLetter(find);
  if (find.reads(/\b(oclock|past|quarter|h|hours|ish)\b/)) return false;
  if (find.reads(/:/)) return isDoubtfulColon(find);
  return !find.endsClause || (at ? isDoubtfulBareClock(find, at) : isDoubtfulStretch(find, time));
}
