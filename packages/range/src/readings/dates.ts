import {
  daysInMonth,
  type EpochDay,
  fromEpochDay,
  isLeapYear,
  startOfIsoWeek,
  startOfWeek,
  toEpochDay,
} from "@time/instant";
import { flawError } from "@time/instant/internal";
import { type Days, NO_NOTES } from "./meaning.js";
import { A_LEAP_YEAR } from "./measures.js";
import { nearOf, refusal, type Scope, todayOf } from "./scope.js";
import { oneDay, spanAround } from "./spans.js";
import type { Node, Note } from "./tree.js";

const YEAR: readonly Note[] = [{ about: "year" }];
const MONTH: readonly Note[] = [{ about: "month" }];
const WEEK: readonly Note[] = [{ about: "week" }];
const RULED_WEEK: readonly Note[] = [{ about: "week", option: "nearest" }];
const OTHER_WEEK: readonly Note[] = [{ about: "week", option: "other week", standing: "other" }];

/**
 * The occurrences around a day: the last that is over, any that holds the day, and the first to come.
 * `nth(0)` is that of the day's own year, month or week, and each is `undefined` where there is none.
 */
function occurrencesAround(day: EpochDay, nth: (offset: number) => Days | undefined): Days[] {
  const found: Days[] = [];
  for (let offset = 0; !found[0] || found[0].to > day; offset--) {
    const one = nth(offset);
    if (one) found.unshift(one);
  }
  for (let offset = 1; (found.at(-1) as Days).from <= day; offset++) {
    const one = nth(offset);
    if (one) found.push(one);
  }
  return found;
}

function yearly(scope: Scope, inYear: (year: number) => Days | undefined): Days[] {
  const near = nearOf(scope);
  const { year } = fromEpochDay(near);
  return occurrencesAround(near, (offset) => inYear(year + offset));
}

function dateIn(year: number, { month, day }: Node<"date">, notes: readonly Note[]): Days | undefined {
  if (month === undefined) return { from: toEpochDay(year, 1, 1), to: toEpochDay(year + 1, 1, 1), unit: "y", notes };
  const from = toEpochDay(year, month, day ?? 1);
  if (day === undefined) return { from, to: toEpochDay(year, month + 1, 1), unit: "M", notes };
  return month === 2 && day === 29 && !isLeapYear(year) ? undefined : oneDay(from, notes);
}

export function evaluateDate(date: Node<"date">, scope: Scope): Days[] {
  const { year, month, day } = date;
  if (month !== undefined && (month < 1 || month > 12)) throw flawError("month", scope.typed, scope.field);
  if (day !== undefined && (day < 1 || day > daysInMonth(year ?? A_LEAP_YEAR, month ?? 1))) {
    throw flawError("day", scope.typed, scope.field);
  }
  if (year !== undefined) return [dateIn(year, date, NO_NOTES) as Days];
  if (month !== undefined || day === undefined) return yearly(scope, (each) => dateIn(each, date, YEAR));
  const near = fromEpochDay(nearOf(scope));
  return occurrencesAround(nearOf(scope), (offset) =>
    day > daysInMonth(near.year, near.month + offset)
      ? undefined
      : oneDay(toEpochDay(near.year, near.month + offset, day), MONTH),
  );
}

export function evaluateIsoWeek({ week, year }: Node<"iso-week">, scope: Scope): Days[] {
  const inYear = (each: number): Days | undefined => {
    const from = startOfIsoWeek(each, week);
    return from === undefined ? from : { from, to: from + 7, unit: "w", notes: year === undefined ? YEAR : NO_NOTES };
  };
  if (year === undefined && week >= 1 && week <= 53) return yearly(scope, inYear);
  const found = year === undefined ? year : inYear(year);
  if (found) return [found];
  const lastWeek = year !== undefined && startOfIsoWeek(year, 53) === undefined ? 52 : 53;
  throw refusal(scope, "a week that its year has", `Use W01 to W${lastWeek}.`);
}

/** Western Easter Sunday, by the anonymous Gregorian algorithm of 1876. */
function westernEaster(year: number): EpochDay {
  const golden = year % 19;
  const century = Math.floor(year / 100);
  const lunar = Math.floor((century - Math.floor((century + 8) / 25) + 1) / 3);
  const moon = (19 * golden + century - Math.floor(century / 4) - lunar + 15) % 30;
  const toSunday = (32 + 2 * (century % 4) + 2 * Math.floor((year % 100) / 4) - moon - (year % 4)) % 7;
  return toEpochDay(year, 3, 22 + moon + toSunday - 7 * Math.floor((golden + 11 * moon + 22 * toSunday) / 451));
}

/** Orthodox Easter Sunday, by Meeus's Julian algorithm, moved by the days that the Julian calendar lags. */
function orthodoxEaster(year: number): EpochDay {
  const moon = (19 * (year % 19) + 15) % 30;
  const toSunday = (2 * (year % 4) + 4 * (year % 7) - moon + 34) % 7;
  const lag = Math.floor(year / 100) - Math.floor(year / 400) - 2;
  return toEpochDay(year, 3, 22 + moon + toSunday + lag);
}

export const evaluateEaster = ({ church }: Node<"easter">, scope: Scope): Days[] =>
  yearly(scope, (year) => oneDay(church === "western" ? westernEaster(year) : orthodoxEaster(year), YEAR));

export function evaluateWeekday({ weekday, which }: Node<"weekday">, scope: Scope): Days[] {
  if (!which) {
    const near = nearOf(scope);
    return occurrencesAround(near, (offset) => oneDay(startOfWeek(near, weekday) + offset * 7, WEEK));
  }
  const today = todayOf(scope);
  const inWeek = (offset: number): EpochDay => startOfWeek(spanAround("w", today, offset, scope).from + 6, weekday);
  if (which === "this") {
    const day = inWeek(0);
    if (day === today) return [oneDay(day, RULED_WEEK), oneDay(day + 7, OTHER_WEEK)];
    return day > today ? [oneDay(day)] : [oneDay(day, WEEK), oneDay(day + 7, WEEK)];
  }
  const nearest = startOfWeek(today + (which === "next" ? 7 : -1), weekday);
  const byWeek = inWeek(which === "next" ? 1 : -1);
  return nearest === byWeek ? [oneDay(nearest)] : [oneDay(nearest, RULED_WEEK), oneDay(byWeek, OTHER_WEEK)];
}

export function evaluateCycle({ unit, offset }: Node<"cycle">, scope: Scope): Days[] {
  const today = todayOf(scope);
  const span = spanAround(unit, today, offset, scope);
  if (unit !== "weekend" || offset < 1 || span.from - 7 * offset <= today) return [span];
  // On a weekday, "next weekend" is the coming one to some and the one after it to others.
  return [offset, offset - 1].map((each) =>
    spanAround(unit, today, each, scope, [{ about: "week", option: `weekend ${each}` }]),
  );
}
