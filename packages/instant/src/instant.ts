import { type EpochDay, isWritableDay, SEC_PER_DAY } from "./calendar.js";

/** An instant as RFC 3339 text, such as `2026-10-09T08:40:00-07:00`. */
export type InstantText = string;

/** A point in time: whole seconds since 1970-01-01T00:00:00Z, and 0 to 999,999,999 nanoseconds more. */
export interface Instant {
  readonly epochSec: number;
  readonly nano: number;
}

/** An instant with the offset in which it is written. `null` is `-00:00`, RFC 3339's "local offset unknown". */
export interface Timestamp extends Instant {
  readonly offsetSec: number | null;
}

/** What a clock on the wall shows, counted from its own 1970-01-01T00:00:00. It is no instant until it has a zone. */
export interface WallTime {
  readonly wallSec: number;
  readonly nano: number;
}

/** An exact length of time. `nano` is never negative, so minus half a second is `{sec: -1, nano: 500_000_000}`. */
export interface Elapsed {
  readonly sec: number;
  readonly nano: number;
}

/** The nanoseconds in a second. */
export const NANO_PER_SEC = 1_000_000_000;
/** The nanoseconds in a millisecond. */
export const NANO_PER_MS = 1_000_000;

/** Negative when `a` is earlier than `b`, zero when they are one instant, else positive. */
export function compareInstants(a: Instant, b: Instant): number {
  return a.epochSec - b.epochSec || a.nano - b.nano;
}

/** Moves a timestamp by whole seconds and nanoseconds, each of either sign, and keeps its offset. */
export function addTime(start: Timestamp, sec: number, nano = 0): Timestamp {
  const nanoSum = start.nano + nano;
  const carrySec = Math.floor(nanoSum / NANO_PER_SEC);
  return {
    epochSec: start.epochSec + sec + carrySec,
    nano: (nanoSum - carrySec * NANO_PER_SEC) | 0,
    offsetSec: start.offsetSec,
  };
}

/** `to` minus `from`. */
export function elapsedBetween(from: Instant, to: Instant): Elapsed {
  const sec = to.epochSec - from.epochSec;
  const nano = to.nano - from.nano;
  return nano < 0 ? { sec: sec - 1, nano: nano + NANO_PER_SEC } : { sec, nano };
}

/** The same instant, written in another offset. */
export function withOffset(instant: Instant, offsetSec: number | null): Timestamp {
  return { epochSec: instant.epochSec, nano: instant.nano, offsetSec };
}

/** What a clock in the timestamp's offset shows. */
export function wallTimeOf(timestamp: Timestamp): WallTime {
  return { wallSec: timestamp.epochSec + (timestamp.offsetSec ?? 0), nano: timestamp.nano };
}

/** The instant at which a clock in this offset shows `wall`. */
export function atOffset(wall: WallTime, offsetSec: number | null): Timestamp {
  return { epochSec: wall.wallSec - (offsetSec ?? 0), nano: wall.nano, offsetSec };
}

/** The date part of a wall time. */
export function dateOf(wall: WallTime): EpochDay {
  return Math.floor(wall.wallSec / SEC_PER_DAY);
}

/** The same time of day on another date. */
export function onDate(wall: WallTime, epochDay: EpochDay): WallTime {
  return { wallSec: wall.wallSec + (epochDay - dateOf(wall)) * SEC_PER_DAY, nano: wall.nano };
}

/** Whether a timestamp's local date is within years 0000 to 9999, so that `formatTimestamp` can write it. */
export function isWritable(timestamp: Timestamp): boolean {
  if (!isWritableDay(dateOf(wallTimeOf(timestamp)))) return false;
  // An offset with seconds is written in UTC, where the date may differ.
  return (timestamp.offsetSec ?? 0) % 60 === 0 || isWritableDay(Math.floor(timestamp.epochSec / SEC_PER_DAY));
}
