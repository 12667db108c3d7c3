import type { Duration } from "@time/duration";
import { daysInMonth, formatOffset, SEC_PER_DAY, type TimeFlaw, toEpochDay, type WallTime } from "@time/instant";
import { MAX_EXPRESSION_CHARS } from "../date-math/scan-date-math.js";
import { durationOf } from "../readings/lengths.js";
import type { DateOrder } from "../readings/scope.js";
import type { SaidZone, When } from "../readings/tree.js";
import { parseTime, parseWith } from "./parse.js";
import { length } from "./rules/lengths.js";

/** A date or a time that says all of itself, as it was written. */
export interface StatedTime {
  readonly wall: WallTime;
  /** The finest field written. */
  readonly grain: "day" | "hour" | "minute" | "second";
  readonly fractionDigits: number;
  /** The weekday that was written, 1 for Monday. It has not been checked against the date. */
  readonly weekday?: number;
  readonly zone?: SaidZone;
  /** Why the text, though well shaped, names no time. `wall` then means nothing. */
  readonly flaw?: TimeFlaw;
}

/** A length, as it was written. */
export interface StatedLength {
  readonly duration: Duration;
  /** It is in business days or hours. */
  readonly working: boolean;
}

const GRAINS = { h: "hour", m: "minute", s: "second" } as const;

function stated(when: When, dateOrder: DateOrder | undefined, inYear?: number): StatedTime | undefined {
  switch (when.type) {
    case "date": {
      const { year = inYear, month, day } = when;
      if (year === undefined || month === undefined || day === undefined) return undefined;
      const wall = { wallSec: toEpochDay(year, month, day) * SEC_PER_DAY, nano: 0 };
      const flaw = month < 1 || month > 12 ? "month" : day < 1 || day > daysInMonth(year, month) ? "day" : undefined;
      return { wall, grain: "day", fractionDigits: 0, ...(flaw && { flaw }) };
    }
    case "stamp": {
      const { wallSec, nano, unit, fractionDigits, offsetSec, flaw } = when.time;
      const time = { wall: { wallSec, nano }, grain: unit, fractionDigits, ...(flaw && { flaw }) };
      if (offsetSec === undefined) return time;
      return { ...time, zone: { name: formatOffset(offsetSec), meanings: [{ offsetSec: offsetSec ?? 0 }] } };
    }
    case "within": {
      const { inner, outer } = when;
      if (inner.type !== "weekday")
        return outer.type === "date" && !outer.month ? stated(inner, dateOrder, outer.year) : undefined;
      const day = stated(outer, dateOrder, inYear);
      return day && { ...day, weekday: inner.weekday };
    }
    case "time": {
      const { on, at, part } = when;
      const day = on && stated(on, dateOrder);
      if (!day || !at || part || at.style === "midnight") return undefined;
      const wall = { wallSec: day.wall.wallSec + at.sec, nano: at.nano };
      // Monday's 24:00 falls on a Tuesday.
      const rolled = day.weekday && at.sec >= SEC_PER_DAY ? { weekday: (day.weekday % 7) + 1 } : undefined;
      return at.style === "either" && at.unit === "h"
        ? undefined
        : { ...day, ...rolled, wall, grain: GRAINS[at.unit], fractionDigits: at.fractionDigits };
    }
    case "zoned": {
      const time = stated(when.of, dateOrder);
      return time && { zone: when.zone, ...time };
    }
    case "noted":
      return when.note.about === "century" ? stated(when.of, dateOrder, inYear) : undefined;
    case "either": {
      const inOrder = when.options.find((one) => one.type === "noted" && one.note.option === (dateOrder ?? ""));
      return inOrder?.type === "noted" ? stated(inOrder.of, dateOrder, inYear) : undefined;
    }
    default:
      return undefined;
  }
}

/**
 * Reads a date or a time that needs no clock, such as "Tuesday, March 3, 2026 at 3:00 PM EST". Anything else,
 * and a date whose order would be a guess, is `undefined`.
 */
export function scanStatedTime(text: string, dateOrder?: DateOrder): StatedTime | undefined {
  const when = text.length <= MAX_EXPRESSION_CHARS ? parseTime(text) : undefined;
  return when && stated(when, dateOrder);
}

/** Reads an exact length, such as "two weeks", `90m` or "5 business days". Anything else is `undefined`. */
export function scanStatedLength(text: string): StatedLength | undefined {
  const said = text.length <= MAX_EXPRESSION_CHARS ? parseWith(length, text) : undefined;
  if (!said || said.isVague || said.amounts.some(({ count }) => count > Number.MAX_SAFE_INTEGER)) return undefined;
  return { duration: durationOf(said), working: said.isWorking === true };
}
