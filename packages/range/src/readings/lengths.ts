import { type Duration, type DurationText, exactLength, formatLength, UNITS } from "@time/duration";
import { addMonths, addTime, NANO_PER_MS, type Timestamp } from "@time/instant";
import { stepCalendar } from "@time/zone";
import { CALENDAR_UNITS } from "../date-math/calendar-unit.js";
import { dateOfEnd, type End, instantOf } from "./meaning.js";
import { refusal, type Scope, settle } from "./scope.js";
import { isCalendarUnit } from "./shape.js";
import { stepWorkingDays } from "./spans.js";
import type { SaidLength, Unit } from "./tree.js";

export const UNIT_NAMES = {
  ms: "millisecond",
  s: "second",
  m: "minute",
  h: "hour",
  d: "day",
  w: "week",
  M: "month",
  Q: "quarter",
  y: "year",
} as const;

function countOf({ amounts }: SaidLength, unit: Unit): number {
  let count = 0;
  for (const amount of amounts) if (amount.unit === unit) count += amount.count;
  return count;
}

/** A length as the three moves that it makes. */
function movesOf(length: SaidLength): { months: number; days: number; sec: number; nano: number } {
  const moves = { months: 0, days: 0, sec: 0, nano: 0 };
  for (const { count, unit } of length.amounts) {
    if (unit === "ms") moves.nano += Math.round(count * NANO_PER_MS);
    else if (!isCalendarUnit(unit)) moves.sec += count * UNITS[unit].sec;
    else {
      moves.months += count * CALENDAR_UNITS[unit].months;
      moves.days += count * CALENDAR_UNITS[unit].days;
    }
  }
  return moves;
}

/** A length as ISO 8601 holds it, in the units that were said. */
export function durationOf(length: SaidLength): Duration {
  const { nano } = movesOf(length);
  return {
    sign: 1,
    years: countOf(length, "y"),
    months: countOf(length, "M") + countOf(length, "Q") * 3,
    weeks: countOf(length, "w"),
    days: countOf(length, "d"),
    hours: countOf(length, "h"),
    minutes: countOf(length, "m"),
    seconds: countOf(length, "s") + Math.floor(nano / 1e9),
    nano: nano % 1e9,
  };
}

/** The finest unit of a length. */
export const unitOf = ({ amounts }: SaidLength): Exclude<Unit, "ms"> => {
  const unit = amounts.at(-1)?.unit ?? "s";
  return unit === "ms" ? "s" : unit;
};

/** A fixed length's compact spelling, in its own unit if it has just one. */
export function compactOf(length: SaidLength): DurationText | undefined {
  const { months, days, sec, nano } = movesOf(length);
  if (months > 0 || nano > 0 || length.style === "iso") return undefined;
  const exact = exactLength(days * UNITS.d.sec + sec, unitOf(length));
  return exact && formatLength(exact);
}

/** What follows "the past" or "the coming": `hour`, `3 months`. */
export function describeLength({ amounts, isWorking }: SaidLength): string {
  return amounts
    .map(({ count, unit }) => {
      const name = `${isWorking ? "business " : ""}${UNIT_NAMES[unit]}`;
      return count !== 1 ? `${count} ${name}s` : amounts.length > 1 ? `1 ${name}` : name;
    })
    .join(" ");
}

/** Moves by a length: its months and days on the calendar, and then its time. A day stays a day if it can. */
export function move(start: End, length: SaidLength, sign: 1 | -1, scope: Scope): End {
  let { months, days, sec, nano } = movesOf(length);
  if (length.isWorking) {
    if (unitOf(length) !== "d") throw refusal(scope, "whole business days", "Opening hours are not known here.");
    const day = dateOfEnd(start, scope);
    days = sign * (stepWorkingDays(day, sign * days, scope) - day);
  }
  const stepped =
    typeof start === "number"
      ? addMonths(start, sign * months) + sign * days
      : stepCalendar(settle(start, scope), sign * months, sign * days, scope.zone);
  return sec === 0 && nano === 0 ? stepped : addTime(instantOf(stepped, scope), sign * sec, sign * nano);
}

/** As `move`, but a day in words is 24 hours, as it is in a look-back. */
export function roll(start: Timestamp, length: SaidLength, sign: 1 | -1, scope: Scope): Timestamp {
  if (length.style === "iso" || length.isWorking) return move(start, length, sign, scope) as Timestamp;
  const { months, days, sec, nano } = movesOf(length);
  return addTime(stepCalendar(start, sign * months, 0, scope.zone), sign * (days * UNITS.d.sec + sec), sign * nano);
}
