import {
  compareInstants,
  formatTimestamp,
  type InstantText,
  parseInstant,
  type Timestamp,
  withOffset,
} from "@time/instant";
import { expectObject, invalidInput } from "@time/instant/internal";

/** A half-open range: it holds `from`, and every instant up to but not including `to`. */
export interface TimeRange {
  readonly from: InstantText;
  readonly to: InstantText;
}

/** A `TimeRange` once it is read. Each end keeps the offset that it was written in. */
export interface Interval {
  readonly from: Timestamp;
  readonly to: Timestamp;
}

const RANGE_KEYS = ["from", "to"];

/** Reads `{from, to}`, which must run forward. */
export function toInterval(range: unknown, field = "range"): Interval {
  const { from, to } = expectObject(range, field, RANGE_KEYS);
  const interval = { from: parseInstant(from, `${field}.from`), to: parseInstant(to, `${field}.to`) };
  if (runsForward(interval)) return interval;
  throw invalidInput(field, `an end after the start, ${from}`, to, "Swap them, or move the end: it is not included.");
}

/** Writes each end in its own offset. */
export function toRange({ from, to }: Interval): TimeRange {
  return { from: formatTimestamp(from), to: formatTimestamp(to) };
}

/** Writes both ends in UTC, as the library reports ranges. */
export function toUtcRange({ from, to }: Interval): TimeRange {
  return toRange({ from: withOffset(from, 0), to: withOffset(to, 0) });
}

/** The earlier of two timestamps. */
export const earlier = (a: Timestamp, b: Timestamp): Timestamp => (compareInstants(a, b) <= 0 ? a : b);
/** The later of two timestamps. */
export const later = (a: Timestamp, b: Timestamp): Timestamp => (compareInstants(a, b) >= 0 ? a : b);

/** Whether an interval holds any instant. */
export function runsForward({ from, to }: Interval): boolean {
  return compareInstants(from, to) < 0;
}

/** Whether two intervals hold the same instants. */
export function sameInterval(a: Interval, b: Interval): boolean {
  return compareInstants(a.from, b.from) === 0 && compareInstants(a.to, b.to) === 0;
}

/** The part that two intervals share, or `undefined`. */
export function intersect(a: Interval, b: Interval): Interval | undefined {
  const shared = { from: later(a.from, b.from), to: earlier(a.to, b.to) };
  return runsForward(shared) ? shared : undefined;
}

/** The parts of `a` outside `b`: none, one or two, in time order. */
export function subtract(a: Interval, b: Interval): Interval[] {
  const before = { from: a.from, to: earlier(a.to, b.from) };
  const after = { from: later(a.from, b.to), to: a.to };
  return [before, after].filter(runsForward);
}
