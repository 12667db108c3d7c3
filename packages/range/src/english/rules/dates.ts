import { daysInMonth } from "@time/instant";
import { A_LEAP_YEAR } from "../../readings/measures.js";
import { either, noted, type When } from "../../readings/tree.js";
import { MONTHS } from "../lexicon.js";
import { phrase } from "../matching/phrase.js";
import { anyOf, maybe, type Rule, token, where, wordIn } from "../matching/rule.js";
import { ISO_DATE, NUMBER, type Token } from "../tokens.js";
import {
  digits,
  digitText,
  endsClause,
  endsNumber,
  fullYear,
  isLoneYear,
  loneYear,
  ordinal,
  small,
  year,
} from "./numbers.js";

const FIRST_FAR_YEAR = 2040;
/** The months whose ides are on the 15th. */
const LATE_IDES = [3, 5, 7, 10];

export const dateOf = (inYear?: number, month?: number, day?: number): When => ({
  type: "date",
  year: inYear,
  month,
  day,
});

const exists = (inYear: number | undefined, month: number, day: number): boolean =>
  month >= 1 && month <= 12 && day >= 1 && day <= daysInMonth(inYear ?? A_LEAP_YEAR, month);

/** Two numbers that are a month and a day, in each order that gives a date. Dots usually put the day first. */
function inEitherOrder(first: number, second: number, inYear: number | undefined, mark: string): When | undefined {
  const orders = [
    { option: "mdy", month: first, day: second, oddness: mark === "." ? 2 : 0 },
    { option: "dmy", month: second, day: first, oddness: mark === "." ? 0 : 2 },
  ].filter(({ month, day }) => exists(inYear, month, day));
  const [only] = orders;
  if (!only || orders.length === 1 || first === second) return only && dateOf(inYear, only.month, only.day);
  return either(
    ...orders.map(({ option, month, day, oddness }) =>
      noted(dateOf(inYear, month, day), { about: "date-order", option, oddness }),
    ),
  );
}

const inShortYear = (date: When | undefined): When | undefined => date && noted(date, { about: "century" });

const mark = token(["/", "-", "."], ({ key }) => key);
const twoDigits = digits(0, 99);
const shortYear = phrase`${digits(0, 99, 2)}`.as(fullYear);
const fourDigits = digits(0, 9999, 4);

/** `10/31`, `10-31` or `31.10`, with the mark between. */
export const monthAndDay = (marks: string): Rule<When> =>
  phrase`${twoDigits} ~ ${mark} ~ ${twoDigits}`.as((a, between, b) =>
    marks.includes(between) ? inEitherOrder(a, b, undefined, between) : undefined,
  );

const numericDate = anyOf<When>(
  token([ISO_DATE], ({ text }) => dateOf(...text.split("-").map(Number))),
  phrase`${fourDigits} ${mark} ${twoDigits} ${mark} ${twoDigits}`.as((y, first, month, second, day) =>
    first === second && (first === "-" || isLoneYear(y)) ? dateOf(y, month, day) : undefined,
  ),
  phrase`${twoDigits} ${mark} ${twoDigits} ${mark} ${year}`.as((a, first, b, second, y) =>
    first === second ? (inEitherOrder(a, b, y, first) ?? dateOf(y, Math.min(a, b), Math.max(a, b))) : undefined,
  ),
  phrase`${digitText} ~ ${mark} ~ ${digitText} ~ ${mark} ~ ${shortYear}`.as((a, first, b, second, y) =>
    // 1.2.30 is a version, and 01.02.30 a date.
    first === second && (first !== "." || (a + b).length === 4) && (a + b).length <= 4
      ? inShortYear(inEitherOrder(Number(a), Number(b), y, first))
      : undefined,
  ),
  phrase`${fourDigits} ~ - ~ ${digits(0, 99, 2)}`.as((y, month) =>
    month > 12 && month > y % 100 ? undefined : dateOf(y, month),
  ),
  phrase`${digits(1900, 2199)} ~ -|/ ~ ${digits(1, 12)}`.as((y, month) => dateOf(y, month)),
  phrase`${digits(1, 12)} ~ -|/ ~ ${digits(1900, 2199)}`.as((month, y) => dateOf(y, month)),
  phrase`${digits(1900, 2199)} ${digits(1, 12, 2)} ${digits(1, 31, 2)}`.as(dateOf),
  phrase`${twoDigits} ${twoDigits} ${digits(1900, 2199)}`.as((a, b, y) => inEitherOrder(a, b, y, " ")),
  token([NUMBER], ({ text }) => {
    const [y, month, day] = [text.slice(0, 4), text.slice(4, 6), text.slice(6)].map(Number) as [number, number, number];
    return text.length === 8 && isLoneYear(y) && exists(y, month, day) ? dateOf(y, month, day) : undefined;
  }),
  monthAndDay("/"),
  // 10.15 is likelier a clock time.
  where(
    monthAndDay("."),
    (tokens, end, start) => tokens[end - 1]?.text.length === 1 || Number(tokens[start]?.text) > 23,
  ),
);

export const month: Rule<number> = wordIn(MONTHS);

const dayOrdinal = phrase`${ordinal}`.as((day) => (day <= 31 ? day : undefined));

/** The day of a month, with or without its "th". */
export const dayNumber: Rule<number> = anyOf(dayOrdinal, where(small(1, 31), endsNumber));

const yearAfter = where(
  phrase`,|of|in|-|/|.? ${year}`.as((value) => value),
  endsNumber,
);
const shortYearAfter = where(
  phrase`of|-|/ ${shortYear}`.as((value) => value),
  endsNumber,
);

const namedDate = anyOf<When>(
  phrase`${month} ,|-|/|.? the? ${dayNumber} ${maybe(yearAfter)}`.as((m, day, y) => dateOf(y, m, day)),
  phrase`the? ${dayNumber} day_of|of|-|/|.? ${month} ${maybe(yearAfter)}`.as((day, m, y) => dateOf(y, m, day)),
  phrase`the? ${dayOrdinal} ,|in ${month} ${maybe(yearAfter)}`.as((day, m, y) => dateOf(y, m, day)),
  phrase`the? ${dayNumber} of|-|/? ${month} ${shortYearAfter}`.as((day, m, y) => inShortYear(dateOf(y, m, day))),
  phrase`${month} ~ -|/ ~ ${dayNumber} ~ -|/ ~ ${shortYear}`.as((m, day, y) => inShortYear(dateOf(y, m, day))),
  // Web servers' logs go on with a colon.
  phrase`${dayNumber} ~ / ~ ${month} ~ / ~ ${year}`.as((day, m, y) => dateOf(y, m, day)),
  phrase`${dayNumber} ~ ${month} ~ ${shortYear}`.as((day, m, y) => inShortYear(dateOf(y, m, day))),
  // A number that can be no hour is the year.
  phrase`${dayNumber} of? ${month} ${where(digits(25, 99), endsNumber)}`.as((day, m, y) =>
    inShortYear(dateOf(fullYear(y), m, day)),
  ),
  phrase`${year} ,|-|/|.? ${month} ,|-|/|.? the? ${dayNumber}`.as(dateOf),
  phrase`${month} ~ -|/ ~ ${year} ~ -|/ ~ ${dayNumber}`.as((m, y, day) => dateOf(y, m, day)),
  phrase`${dayNumber} ~ -|/ ~ ${year} ~ -|/ ~ ${month}`.as((day, y, m) => dateOf(y, m, day)),
  phrase`the? ides of ${month}`.as((m) => dateOf(undefined, m, LATE_IDES.includes(m) ? 15 : 13)),
  phrase`the_month_of? ${month} ${maybe(yearAfter)}`.as((m, y) => dateOf(y, m)),
  phrase`${month} of ${shortYear}`.as((m, y) => inShortYear(dateOf(y, m))),
  phrase`${loneYear} ,|-|/? ${month}`.as((y, m) => dateOf(y, m)),
);

const isUnquoted = (tokens: readonly Token[], end: number): boolean =>
  endsClause(tokens, end) && tokens[end]?.key !== "'";

/** With no date beside it, '69 is likelier past than so far ahead. */
function inEitherCentury(inYear: number, build: (inYear: number) => When): When | undefined {
  if (inYear < FIRST_FAR_YEAR) return inShortYear(build(inYear));
  return either(...[inYear - 100, inYear].map((each) => noted(build(each), { about: "century", option: `${each}` })));
}

const tenYearsFrom = (first: number): When => ({ type: "range", from: dateOf(first), to: dateOf(first + 9) });

const decadeName = wordIn({
  twenties: 20,
  thirties: 30,
  forties: 40,
  fifties: 50,
  sixties: 60,
  seventies: 70,
  eighties: 80,
  nineties: 90,
});

/** "The 1990s", "the '90s" and "the nineties". */
export const decade: Rule<When> = anyOf(
  // "The 1900s" may be a century.
  phrase`the? ${digits(1600, 2399, 4)} '? ~ s`.as((y) => (y % 10 === 0 && y % 100 !== 0 ? tenYearsFrom(y) : undefined)),
  phrase`the ' ~ ${shortYear} ~ s`.as((y) => (y % 10 === 0 ? inEitherCentury(y, tenYearsFrom) : undefined)),
  phrase`the ${decadeName}`.as((tens) => inEitherCentury(fullYear(tens), tenYearsFrom)),
);

const twoDays = (inMonth: number, first: number, second: number): When | undefined =>
  second === first + 1
    ? { type: "range", from: dateOf(undefined, inMonth, first), to: dateOf(undefined, inMonth, second) }
    : undefined;

/** "Oct 8/9" and "8/9 October". */
export const adjoiningDays: Rule<When> = anyOf(
  phrase`${month} ${dayNumber} / ${dayNumber}`.as(twoDays),
  phrase`${dayNumber} / ${dayNumber} of? ${month}`.as((first, second, m) => twoDays(m, first, second)),
);

/** A date, a month or a year, in digits or with the month's name. */
export const date: Rule<When> = anyOf(
  numericDate,
  namedDate,
  phrase`${where(loneYear, endsNumber)}`.as((y) => dateOf(y)),
  where(
    phrase`the_year? ${digits(10, 9999)} ad|ce|a_._d_.|a_._d`.as((y) => dateOf(y)),
    endsClause,
  ),
  phrase`ad|a_._d_. ${digits(100, 9999)}`.as((y) => dateOf(y)),
  phrase`' ~ ${where(shortYear, isUnquoted)}`.as((y) => inEitherCentury(y, dateOf)),
  phrase`cy ~ ${shortYear}`.as((y) => inShortYear(dateOf(y))),
  phrase`the? calendar? year|cy of? ${year}`.as((y) => dateOf(y)),
  phrase`the? ${where(dayOrdinal, endsNumber)}`.as((day) => dateOf(undefined, undefined, day)),
  phrase`the ${where(digits(1, 31), endsNumber)}`.as((day) => dateOf(undefined, undefined, day)),
);
