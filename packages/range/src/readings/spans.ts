import { addMonths, type EpochDay, fromEpochDay, startOfWeek, toEpochDay } from "@time/instant";
import { unsupportedInput } from "@time/instant/internal";
import { addUnits, firstDayOf } from "../date-math/calendar-unit.js";
import { type Days, type Evaluate, isDays, NO_NOTES } from "./meaning.js";
import { refusal, type Scope } from "./scope.js";
import { sizeOf } from "./shape.js";
import type { Note, SpanUnit, When } from "./tree.js";

/** The most business days that words may count. Each is looked up in turn. */
const MAX_BUSINESS_DAYS = 1000;

const SATURDAY_OF_WEEK = 5;
const MOST_DAYS_OFF_IN_A_ROW = 366;

export const daysFrom = (from: EpochDay, to: EpochDay, notes: readonly Note[] = NO_NOTES): Days => ({
  from,
  to,
  unit: "d",
  notes,
});

export const oneDay = (day: EpochDay, notes?: readonly Note[]): Days => daysFrom(day, day + 1, notes);

/** A node's meanings as whole days. */
export const daysOf = (when: When, scope: Scope, evaluate: Evaluate): Days[] =>
  evaluate(when, scope)
    .filter(isDays)
    .filter(({ unit }) => unit === "d" || sizeOf(when) !== "d");

/** The unit that holds a day, moved by `offset` of them. A weekend belongs to the five days before it. */
export function spanAround(
  unit: SpanUnit,
  day: EpochDay,
  offset: number,
  scope: Scope,
  notes: readonly Note[] = NO_NOTES,
): Days {
  if (unit === "weekend") {
    const from = startOfWeek(day) + SATURDAY_OF_WEEK + offset * 7;
    return { from, to: from + 2, unit, notes };
  }
  if (unit === "H") {
    const { year, month } = fromEpochDay(day);
    const from = toEpochDay(year, (month > 6 ? 7 : 1) + offset * 6, 1);
    return { from, to: addMonths(from, 6), unit, notes };
  }
  const from = addUnits(firstDayOf(unit, day, scope.weekStart), offset, unit);
  return { from, to: addUnits(from, 1, unit), unit, notes };
}

/** The `count`th working day after a day, or before it if negative. */
export function stepWorkingDays(start: EpochDay, count: number, scope: Scope): EpochDay {
  if (Math.abs(count) > MAX_BUSINESS_DAYS) {
    throw unsupportedInput(scope.field, `at most ${MAX_BUSINESS_DAYS} business days`, scope.typed, "Name the dates.");
  }
  let day = start;
  for (let left = Math.abs(count), daysOff = 0; left > 0; ) {
    day += Math.sign(count);
    daysOff = scope.businessDays.isWorkingDay(day) ? 0 : daysOff + 1;
    if (daysOff === 0) left--;
    if (daysOff > MOST_DAYS_OFF_IN_A_ROW) throw refusal(scope, "a calendar with working days", "Check businessDays.");
  }
  return day;
}
