import { scanDateMath } from "../../date-math/scan-date-math.js";
import { cycleOf } from "../../readings/shape.js";
import { ANY_YEAR, either, fromUnsaid, noted, type SpanUnit, TODAY, type When } from "../../readings/tree.js";
import { SPAN_UNITS, WEEKDAYS } from "../lexicon.js";
import { phrase } from "../matching/phrase.js";
import { anyOf, maybe, type Rule, token, where, wordIn } from "../matching/rule.js";
import { DATE_MATH } from "../tokens.js";
import { adjoiningDays, date, dateOf, dayNumber, decade } from "./dates.js";
import { namedDay, season } from "./named-days.js";
import { digits, endsClause, endsNumber, fullYear, loneYear, ordinal, small, wholeNumber, year } from "./numbers.js";
import { fromNow } from "./offsets.js";

export const cycle = (unit: SpanUnit, offset: number): When => ({ type: "cycle", unit, offset });

export const weekdayName: Rule<number> = wordIn(WEEKDAYS);

export const spanUnit: Rule<SpanUnit> = anyOf(
  wordIn(SPAN_UNITS),
  phrase`calendar ${wordIn(SPAN_UNITS)}`.as((unit) => unit),
  phrase`week -? end`.as(() => "weekend"),
  phrase`half -? year`.as(() => "H"),
);

/** Which way "next" and "last" point. */
export const direction: Rule<1 | -1> = anyOf<1 | -1>(
  phrase`next|this_coming|this_upcoming|this_next|coming|upcoming|following`.as(() => 1),
  phrase`last|this_past|this_last|past|previous|prior|preceding`.as(() => -1),
);

const twice = anyOf(
  phrase`next -? next`.as(() => 2),
  phrase`last -? last`.as(() => -2),
);

const nearDay = anyOf(
  phrase`today|this_day|current_date|current_day|today_date`.as(() => TODAY),
  phrase`tomorrow|the_morrow`.as(() => cycle("d", 1)),
  phrase`${digits(2, 2)} ~ moro|morrow|mrw|mro`.as(() => cycle("d", 1)),
  phrase`yesterday`.as(() => cycle("d", -1)),
  phrase`overmorrow`.as(() => cycle("d", 2)),
);

const cycles = anyOf<When>(
  phrase`this|the_current|current|the_present|all|the_whole|the_entire|this_whole|all_of_this ${spanUnit}`.as((unit) =>
    cycle(unit, 0),
  ),
  phrase`the|my|our ${spanUnit}`.as((unit) => cycle(unit, 0)),
  phrase`this|the_coming|this_coming|the_upcoming|this_upcoming? weekend`.as(() => cycle("weekend", 0)),
  phrase`the|this? past|last weekend`.as(() => cycle("weekend", -1)),
  // "Next day" and "last day" roll.
  phrase`next ${spanUnit}`.as((unit) => (unit === "d" ? undefined : cycle(unit, 1))),
  phrase`last ${spanUnit}`.as((unit) => (unit === "d" ? undefined : cycle(unit, -1))),
  phrase`the? previous|prior|preceding ${spanUnit}`.as((unit) => cycle(unit, -1)),
  phrase`the? following ${spanUnit}`.as((unit) => fromUnsaid(cycle(unit, 1))),
  phrase`the ${spanUnit} ${wordIn({ after: 1, before: -1 })}`.as((unit, offset) => fromUnsaid(cycle(unit, offset))),
  phrase`the ${spanUnit} ${wordIn({ after: 1, before: -1 })} this_one`.as(cycle),
  phrase`the_new_year`.as(() => cycle("y", 1)),
  phrase`${twice} ${spanUnit}`.as((offset, unit) => cycle(unit, offset)),
  phrase`the? ${spanUnit} after next`.as((unit) => cycle(unit, 2)),
  phrase`the? ${spanUnit} before last`.as((unit) => cycle(unit, -2)),
  phrase`the? ${direction} calendar ${wordIn(SPAN_UNITS)}`.as((offset, unit) => cycle(unit, offset)),
  phrase`the? ${direction} full|whole|complete ${spanUnit}`.as((offset, unit) => cycle(unit, offset)),
);

/** "The coming week", where only a calendar's unit makes sense: as an end of a range, or around a day. */
export const unitAway: Rule<When> = phrase`the ${direction} ${spanUnit}`.as((sign, unit) => cycle(unit, sign));

const weekdayOf = (weekday: number, which?: "this" | "next" | "last"): When =>
  which ? { type: "weekday", weekday, which } : { type: "weekday", weekday };

const occurrence = (of: When, count: number): When => ({ type: "occurrence", of, count });

const weekdays = anyOf<When>(
  phrase`the? ${weekdayName}`.as((day) => weekdayOf(day)),
  phrase`this ${weekdayName}`.as((day) => weekdayOf(day, "this")),
  phrase`next ${weekdayName}`.as((day) => weekdayOf(day, "next")),
  phrase`the? last|previous ${weekdayName}`.as((day) => weekdayOf(day, "last")),
  phrase`${weekdayName} ${wordIn({ next: "next", last: "last" } as const)}`.as(weekdayOf),
  phrase`the? following ${weekdayName}`.as((day) => fromUnsaid(weekdayOf(day, "next"))),
  phrase`the? ${direction} ${weekdayName}`.as((sign, day) => occurrence(weekdayOf(day), sign)),
  phrase`${wholeNumber} ${weekdayName} ${anyOf(
    phrase`ago|back`.as(() => -1),
    phrase`from now|today`.as(() => 1),
  )}`.as((count, day, sign) => occurrence(weekdayOf(day), sign * count)),
  phrase`in ${wholeNumber} ${weekdayName}`.as((count, day) => occurrence(weekdayOf(day), count)),
  // British: "Monday week" is a week after the coming one.
  phrase`${weekdayName} ${where(
    phrase`week`.as(() => 2),
    endsClause,
  )}`.as((day, count) => occurrence(weekdayOf(day), count)),
  phrase`${twice} ${weekdayName}`.as((count, day) => occurrence(weekdayOf(day), count)),
  phrase`the? ${weekdayName} after next`.as((day) => occurrence(weekdayOf(day), 2)),
  phrase`the? ${weekdayName} before last`.as((day) => occurrence(weekdayOf(day), -2)),
  phrase`${weekdayName} ,? the? ${dayNumber}`.as((day, ofMonth) => ({
    type: "within",
    inner: weekdayOf(day),
    outer: dateOf(undefined, undefined, ofMonth),
  })),
);

const MONDAY = 1;
const FRIDAY = 5;

/** "Next work week" is its Monday to Friday. */
const workWeek =
  phrase`the? ${anyOf<number>(direction, wordIn({ this: 0, current: 0 }))} work_week|working_week|business_week|workweek`.as(
    (offset): When => {
      const dayOfIt = (day: number): When => ({ type: "within", inner: weekdayOf(day), outer: cycle("w", offset) });
      return { type: "range", from: dayOfIt(MONDAY), to: dayOfIt(FRIDAY) };
    },
  );

const nthOfYear = (nth: number, counted: "Q" | "H", inYear?: number): When | undefined =>
  nth > (counted === "Q" ? 4 : 2)
    ? undefined
    : { type: "nth", nth, count: 1, counted, of: inYear === undefined ? ANY_YEAR : dateOf(inYear) };

const partLetter = wordIn({ q: "Q", h: "H" } as const);
const partNumber = digits(1, 4);
const anyYear = anyOf(year, where(phrase`${digits(0, 99, 2)}`.as(fullYear), endsNumber));

const numbered = anyOf<When>(
  phrase`${partLetter} ~ ${partNumber} ${maybe(phrase`,|-|/|of|in? ${year}`.as((y) => y))}`.as((part, nth, y) =>
    nthOfYear(nth, part, y),
  ),
  phrase`${partLetter} ~ ${partNumber} ~ -|/ ~ ${anyYear}`.as((part, nth, y) => nthOfYear(nth, part, y)),
  phrase`${digits(0, 9999, 4)} -|/? ${partLetter} ~ ${partNumber}`.as((y, part, nth) => nthOfYear(nth, part, y)),
  phrase`${anyYear} ~ q ~ ${partNumber}`.as((y, nth) => nthOfYear(nth, "Q", y)),
  phrase`${partNumber} ~ q ${maybe(anyYear)}`.as((nth, y) => nthOfYear(nth, "Q", y)),
  phrase`${partNumber} ~ h ${year}`.as((nth, y) => nthOfYear(nth, "H", y)),
  // 1H25 may also be an hour and 25 minutes, so it is offered and never picked.
  phrase`${partNumber} ~ ${token(["h"], ({ text }) => text === "H" || undefined)} ~ ${digits(16, 29, 2)}`.as(
    (nth, _, y) => {
      const half = nthOfYear(nth, "H", fullYear(y));
      return half && noted(half, { about: "century", standing: "doubtful" });
    },
  ),
  phrase`the? ${ordinal} -? quarter`.as((nth) => nthOfYear(nth, "Q")),
  phrase`quarter ${where(small(1, 4), endsNumber)}`.as((nth) => nthOfYear(nth, "Q")),
  phrase`${digits(0, 9999, 4)} -? w ~ ${digits(0, 99)}`.as((y, week) => ({ type: "iso-week", week, year: y })),
  phrase`the? iso|calendar? week|cw|kw number|#|no|no_.? ${where(small(1, 53), endsNumber)} ${maybe(phrase`,|of|in? ${loneYear}`.as((y) => y))}`.as(
    (week, y) => ({ type: "iso-week", week, year: y }),
  ),
);

const yearly = anyOf(date, namedDay, season, numbered);

function nthOccurrence(of: When, count: number): When | undefined {
  if (cycleOf(of) !== "y") return undefined;
  const nearest = occurrence(of, count);
  if (Math.abs(count) !== 1 || of.type !== "date" || (of.month === 2 && of.day === 29)) return nearest;
  // In May, "next June" is next year's to many.
  return either(
    nearest,
    noted(
      { type: "within", inner: of, outer: cycle("y", count) },
      { about: "year", option: "by year", standing: "other" },
    ),
  );
}

const occurrences = anyOf<When>(
  phrase`this ${yearly}`.as((of) => nthOccurrence(of, 0)),
  phrase`the? ${direction} ${yearly}`.as((sign, of) => nthOccurrence(of, sign)),
  phrase`the? ${yearly} after next`.as((of) => nthOccurrence(of, 2)),
  phrase`the? ${yearly} before last`.as((of) => nthOccurrence(of, -2)),
  phrase`the ${season}`.as((when) => when),
);

const dateMath = token([DATE_MATH], ({ text }): When | undefined => {
  // Only M and m differ by their case.
  const math = scanDateMath(text.replaceAll(" ", "").replace(/[^M]/g, (letter) => letter.toLowerCase()));
  return math && { type: "date-math", math };
});

/** A day, a longer unit of the calendar, or a length from now, that holds no other time. */
export const simpleSpan: Rule<When> = anyOf(
  nearDay,
  weekdays,
  yearly,
  cycles,
  occurrences,
  workWeek,
  decade,
  adjoiningDays,
  dateMath,
  fromNow,
);
