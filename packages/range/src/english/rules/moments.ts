import { scanTime } from "@time/instant";
import { sizeOf } from "../../readings/shape.js";
import { type ClockTime, type DayPart, fromUnsaid, NOW, shift, TODAY, type When } from "../../readings/tree.js";
import { DAY_PARTS } from "../lexicon.js";
import { phrase } from "../matching/phrase.js";
import { anyOf, chain, maybe, type Rule, token, where, wordIn } from "../matching/rule.js";
import { NUMBER, STAMP, type Token } from "../tokens.js";
import {
  bareHour,
  clock,
  clockWithIsh,
  hourWithH,
  lateHours,
  looseClock,
  minutesTo,
  spacedClock,
  spokenClock,
} from "./clocks.js";
import { span, stepTo } from "./compounds.js";
import { lengthOf } from "./lengths.js";
import { about, endsClause, endsNumber, isLoneYear, loneYear } from "./numbers.js";
import { merge, type Pieces, toWhen } from "./pieces.js";
import { cycle, simpleSpan } from "./spans.js";
import { zone } from "./zones.js";

const stamp = token([STAMP], ({ text }): When | undefined => {
  const time = scanTime(text) ?? scanTime(asRfc3339(text));
  return time && { type: "stamp", time, text };
});

/** Mends the spellings that ISO 8601 and databases have beside RFC 3339's. */
const asRfc3339 = (text: string): string =>
  text
    .replace(/^(\d{4})(\d\d)(\d\d)t(\d\d)(\d\d)/i, "$1-$2-$3T$4:$5:")
    .replace(" ", "T")
    .replace(",", ".")
    .replace(/(?<=:[\d.]+[+-]\d\d)(\d\d)?$/, (minutes) => `:${minutes || "00"}`);

const dayPart = anyOf<DayPart>(
  phrase`early_morning|early_in_the_morning|first_thing|first_thing_in_the_morning`.as(() => "dawn"),
  phrase`early|mid|late? -? ${wordIn(DAY_PARTS)} time?`.as((part) => part),
  phrase`after lunch|school`.as(() => "afternoon"),
  phrase`before lunch`.as(() => "morning"),
  phrase`after work|dinner`.as(() => "evening"),
  phrase`business|working|office|work hours`.as(() => "office"),
);

const DAYTIME_PARTS = { morning: "morning", afternoon: "afternoon", evening: "evening" } as const;
const plainPart = wordIn({ ...DAYTIME_PARTS, night: "night" } as const);

const partPiece = anyOf<Pieces>(
  phrase`early this morning`.as(() => ({ on: TODAY, part: "dawn" })),
  phrase`early|late|later|earlier? this ${dayPart}`.as((part) => ({ on: TODAY, part })),
  phrase`this ${wordIn({ am: "am", pm: "pm", eve: "evening" } as const)}`.as((part) => ({ on: TODAY, part })),
  phrase`early|late|later? tonight`.as(() => ({ on: TODAY, part: "night" })),
  phrase`early|late? last night`.as(() => ({ on: cycle("d", -1), part: "night" })),
  phrase`early|late? last evening`.as(() => ({ on: cycle("d", -1), part: "evening" })),
  phrase`the? night_before_last`.as(() => ({ on: cycle("d", -2), part: "night" })),
  phrase`the? next|following ${wordIn(DAYTIME_PARTS)}`.as((part) => ({ on: fromUnsaid(cycle("d", 1)), part })),
  phrase`the ${plainPart} ${wordIn({ after: 1, before: -1 } as const)} ${span}`.as((part, sign, day) =>
    sizeOf(day) === "d" ? { on: shift(day, sign, lengthOf(1, ["d", 1])), part } : undefined,
  ),
  phrase`in|at|during|over|around? the? ${dayPart}`.as((part) => ({ part })),
  phrase`early|late in|at the? ${dayPart}`.as((part) => ({ part })),
);

const ish = maybe(
  anyOf(
    phrase`-? ish|or_so|approximately`.as(() => true),
    phrase`sharp|exactly|on_the_dot`.as(() => false),
  ),
);

/** "At 3 sites", "at 3 of them" and "at 10 Downing Street" hold no time. */
function countsNothing(tokens: readonly Token[], end: number): boolean {
  const next = tokens[end]?.text ?? "";
  const isPlural = /^[a-z]{2,}s$/.test(next) && !/(day|thi|work)s$/.test(next);
  return endsClause(tokens, end) || (next !== "of" && !isPlural);
}

const anyClock = anyOf(clock, looseClock);

const clockPiece = (isNear: boolean | undefined, at: ClockTime, isIsh: boolean | undefined): Pieces => ({
  at,
  isRough: isNear === true || isIsh === true,
});

const atPiece = anyOf<Pieces>(
  phrase`${about} ${clock} ${ish}`.as(clockPiece),
  phrase`at|@ exactly? ${about} ${anyOf(minutesTo, hourWithH, spokenClock, spacedClock, where(looseClock, countsNothing))} ${ish}`.as(
    clockPiece,
  ),
  phrase`around|about ${where(looseClock, countsNothing)} ${ish}`.as((at) => ({ at, isRough: true })),
  phrase`${looseClock} -? ish`.as((at) => ({ at, isRough: true })),
  phrase`the? end_of_day|end_of_the_day|eod|cob|close_of_business|end_of_business`.as(() => ({ edge: "end" })),
  phrase`the? start|beginning of the? day`.as(() => ({ edge: "start" })),
  phrase`at|@? ${clockWithIsh}`.as((at) => ({ at, isRough: true })),
);

/** In "3:00 PM -05:00" and "09:00:00-07:00", the dash starts an offset. */
function isNoOffset(tokens: readonly Token[], end: number, start: number): boolean {
  const dash = tokens.slice(start, end).findIndex(({ key }) => key === "-") + start;
  const hours = tokens[dash + 1];
  const isLikeOffset = dash >= start && hours?.isGlued && /^[01]\d(\d\d)?$/.test(hours.text);
  if (!isLikeOffset || /^[ap]m?$/.test(tokens[end - 1]?.key ?? "")) return true;
  const colons = (from: number, to: number): number => tokens.slice(from, to).filter(({ key }) => key === ":").length;
  return tokens[dash]?.isGlued === true && (colons(start, dash) < 2 || colons(dash, end) === 2);
}

const stretch = (after: ClockTime, before: ClockTime, isIsh?: boolean): Pieces => ({
  after,
  before,
  isRough: isIsh === true,
});

/** "2014 to 2018" and "2014-18" are years, but "1800-2000" can be hours. */
function isNoYears(tokens: readonly Token[], end: number, start: number): boolean {
  const numbers = tokens.slice(start, end).filter(({ key }) => key === NUMBER);
  const years = numbers.filter(({ text }) => text.length === 4 && isLoneYear(Number(text)));
  return years.length === 0 || (years.length === 1 && numbers.every(({ text }) => text.length === 4));
}

const stretches = anyOf<Pieces>(
  where(
    phrase`from|between? around|about? ${anyClock} -|to|until|through|..|tilde|up_to_but_not_including ${anyClock} ${ish}`.as(
      stretch,
    ),
    isNoOffset,
  ),
  phrase`from? ${hourWithH} -|to|until ${anyOf(clock, hourWithH)}`.as(stretch),
  phrase`from? ${clock} -|to|until ${hourWithH}`.as(stretch),
  phrase`from? ${bareHour} - ${lateHours}`.as(stretch),
  phrase`in? between the_hours_of? ${anyClock} and ${anyClock} ${ish}`.as(stretch),
  phrase`after|later_than ${anyClock} ,? but|and? before|earlier_than ${anyClock}`.as(stretch),
);

const stretchPiece = where(stretches, isNoYears);

const dayPiece = phrase`${span}`.as((on): Pieces => ({ on }));

const firstPiece = anyOf<Pieces>(
  dayPiece,
  partPiece,
  atPiece,
  phrase`${spokenClock}`.as((at) => ({ at })),
  stretchPiece,
  phrase`${looseClock}`.as((at) => ({ at, needs: "part" })),
  phrase`${wordIn({ early: "dawn", late: "evening" } as const)} on? ${span}`.as((part, on) => ({ on, part })),
  phrase`the? ${wordIn({ start: "start", beginning: "start", end: "end" } as const)} of ${span}`.as((edge, on) => ({
    on,
    edge,
  })),
);

const nextPiece = anyOf<Pieces>(
  phrase`,? in? ${zone}`.as((said) => ({ zone: said })),
  phrase`,? local|my|our time`.as(() => ({})),
  phrase`,|-|:? at|@|for|starting_at|starting? exactly? ${about} ${clock} ${ish}`.as(clockPiece),
  phrase`,? ${stretchPiece}`.as((piece) => piece),
  phrase`,? at ${stretchPiece}`.as((piece) => piece),
  phrase`,|-? on|of|for|in? ${dayPiece}`.as((piece) => piece),
  phrase`,? ${partPiece}`.as((piece) => piece),
  phrase`${wordIn({ am: "am", pm: "pm" } as const)}`.as((part) => ({ part })),
  phrase`,? ${lateHours}`.as((at) => ({ at })),
  phrase`,? ${atPiece}`.as((piece) => piece),
  phrase`,? anytime|any_time|sometime? after|from|no_earlier_than ${anyOf(clock, where(looseClock, endsClause))} on|onwards?`.as(
    (after) => ({ after }),
  ),
  phrase`,? anytime|any_time|sometime? before|by|until|no_later_than ${anyOf(clock, where(looseClock, endsClause))}`.as(
    (before) => ({ before }),
  ),
  phrase`${where(looseClock, endsClause)}`.as((at) => ({ at, needs: "day" })),
  phrase`${where(loneYear, endsNumber)}`.as((year) => ({ year })),
);

const zoneAfter = maybe(phrase`,? ${zone}`.as((said) => said));

/** Now's time of day, as many days, weeks or years away as "tomorrow" or "last year" is. */
function thisTimeOn(day: When): When | undefined {
  const step = stepTo(day);
  return step && shift(NOW, step.sign, step.by);
}

/** A day, a time of day, or both, in a zone if one is named. */
export const moment: Rule<When> = anyOf<When>(
  phrase`${chain(firstPiece, nextPiece, 4, merge)}`.as(toWhen),
  // With no time of day, "the next day" rolls from now.
  phrase`the next day ,? at? ${anyOf(atPiece, stretchPiece)}`.as((piece) =>
    toWhen({ ...piece, on: fromUnsaid(cycle("d", 1)) }),
  ),
  phrase`${stamp} ${zoneAfter}`.as((of, said) => (said ? { type: "zoned", of, zone: said } : of)),
  phrase`right|just? now`.as(() => NOW),
  phrase`at|around|about? this|same|the_same time ${simpleSpan}`.as(thisTimeOn),
  phrase`${simpleSpan} ,? at|around|about? this|same|the_same time`.as(thisTimeOn),
  phrase`at_the_moment|at_this_time|atm|at_present|at_this_moment|the_present|this_instant|right_away|immediately|the_current_time`.as(
    () => NOW,
  ),
);
