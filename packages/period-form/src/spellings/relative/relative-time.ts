import {
  addMonths,
  addTime,
  atOffset,
  fromEpochDay,
  isWritable,
  SEC_PER_DAY,
  startOfWeek,
  type Timestamp,
  toEpochDay,
  type WallTime,
  wallTimeOf,
} from "@time/instant";
import { dayOf, inZone, resolveWallTime, startOfDay, stepCalendar, type Zone } from "@time/zone";

/** The ways in which tools let a bound be counted from now. */
export const SYNTAX_NAMES = [
  "date-math",
  "now-offset",
  "offset",
  "splunk",
  "graphite",
  "git",
  "systemd",
  "jql",
  "influxql",
  "star",
  "iso-ms-utc",
] as const;

export type SyntaxName = (typeof SYNTAX_NAMES)[number];

/** A length. It has exact seconds, calendar days or calendar months. */
export interface Stride {
  readonly sec?: number;
  readonly days?: number;
  readonly months?: number;
  /** Months are counted as C's `mktime` does: 31 February is in March, and the offset stays what it was. */
  readonly overflows?: boolean;
}

/** A move by a length, or back to the start of one. A week starts on `weekday`, which is 1 for Monday. */
export type Shift = { readonly by: Stride } | { readonly snap: Stride; readonly weekday?: number };

/** A tool's relative time, read: where it starts, and its moves in order. */
export interface RelativeTime {
  /** It is now unless stated. `offsetSec` is missing from a time on the zone's clock. */
  readonly anchor?: WallTime & { readonly offsetSec?: number | null | undefined };
  /** The anchor is a date, which takes now's time of day. */
  readonly atClockOfNow?: boolean;
  readonly shifts: readonly Shift[];
  /** A last snap names its whole unit, and not just the start. */
  readonly coversUnit?: boolean;
  /** It sets no bound: a start is 1970, and an end is now. */
  readonly isOpen?: boolean;
}

/** Reads one tool's relative times, or answers `undefined`. */
export type Syntax = (text: string) => RelativeTime | undefined;

// Well past year 9999, and still exact.
const FAR = 1e12;
const FAR_MONTHS = 1e6;

const within = (count: number): number => Math.max(-FAR, Math.min(FAR, count));

function overflowed(time: Timestamp, months: number, zone: Zone): Timestamp {
  const today = dayOf(time, zone);
  const date = addMonths(today, Math.max(-FAR_MONTHS, Math.min(FAR_MONTHS, months)), "overflow");
  return addTime(time, (date - today) * SEC_PER_DAY);
}

function moved(time: Timestamp, { sec = 0, days = 0, months = 0, overflows }: Stride, zone: Zone): Timestamp {
  if (overflows) return overflowed(time, months, zone);
  const whole = Math.floor(within(sec));
  return addTime(
    stepCalendar(time, within(months), within(days), zone),
    whole,
    Math.round((within(sec) - whole) * 1e6) * 1000,
  );
}

function snapped(time: Timestamp, { sec, days, months }: Stride, weekday: number, zone: Zone): Timestamp {
  if (sec) {
    const { wallSec } = wallTimeOf(inZone(time, zone));
    return { ...time, epochSec: time.epochSec - (wallSec - Math.floor(wallSec / sec) * sec), nano: 0 };
  }
  const day = dayOf(time, zone);
  if (!months) return startOfDay(days === 7 ? startOfWeek(day, weekday) : day, zone);
  const { year, month } = fromEpochDay(day);
  return startOfDay(toEpochDay(year, month - ((month - 1) % months), 1), zone);
}

function startOf({ anchor, atClockOfNow }: RelativeTime, now: () => Timestamp, zone: Zone): Timestamp {
  if (anchor === undefined) return now();
  if (atClockOfNow) return stepCalendar(now(), 0, anchor.wallSec / SEC_PER_DAY - dayOf(now(), zone), zone);
  return anchor.offsetSec === undefined ? resolveWallTime(anchor, zone) : atOffset(anchor, anchor.offsetSec);
}

/** The instant that a relative time names or, with `toEnd`, the end of the unit that it covers. */
export function instantOf(time: RelativeTime, now: () => Timestamp, zone: Zone, toEnd: boolean): Timestamp {
  let at = startOf(time, now, zone);
  for (const shift of time.shifts) {
    at = "by" in shift ? moved(at, shift.by, zone) : snapped(at, shift.snap, shift.weekday ?? 1, zone);
    if (!isWritable(at)) return at;
  }
  const last = time.shifts.at(-1);
  if (!toEnd || !last || "by" in last) return at;
  const next = moved(at, last.snap, zone);
  return last.snap.sec ? next : startOfDay(dayOf(next, zone), zone);
}

/** Whether the answer depends on the zone. */
export function dependsOnZone({ anchor, shifts }: RelativeTime): boolean {
  if (anchor && anchor.offsetSec === undefined) return true;
  return shifts.some((shift) => "snap" in shift || shift.by.days || shift.by.months);
}

/** Whether it names a time on the clock, on which a record may well fall, and not one that slides with now. */
export function isFixed({ anchor, shifts }: RelativeTime): boolean {
  return anchor !== undefined || shifts.some((shift) => "snap" in shift);
}
