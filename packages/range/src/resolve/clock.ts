import {
  atOffset,
  type EpochDay,
  formatTimestamp,
  formatWallTime,
  SEC_PER_DAY,
  type Timestamp,
  type WallTime,
} from "@time/instant";
import { instantsAt, resolveWallTime } from "@time/zone";
import { expectWritable } from "../date-math/context.js";
import { FIELD, refusal, type Scope } from "./scope.js";

/** A time of day. */
export interface Clock {
  /** Since midnight. */
  readonly sec: number;
  readonly nano: number;
  /** `12h` has am or pm. `either` has not, but could: `2:30`, unlike `02:30` and `14:30`. */
  readonly style: "12h" | "24h" | "either";
}

export const HALF_DAY_SEC = 43_200;
const CLOCK = /^(\d\d?)(?::([0-5]\d)(?::([0-5]\d)(?:\.(\d{1,9}))?)?)?([ap]m)?$/;

/**
 *     H:MM[:SS[.digits]]  |  H[:MM[:SS[.digits]]](am|pm)
 *
 * A start may leave its am or pm to the `end` of its range, and is then the nearest such time before that end:
 * `2-4pm` starts at 2pm, and `11-1pm` at 11am.
 */
export function scanClock(text: string, end?: Clock): Clock | undefined {
  const match = CLOCK.exec(text);
  if (!match) return undefined;
  const [, hours, minutes, seconds, fraction, half] = match;
  const hour = Number(hours);
  const sec = hour * 3600 + Number(minutes ?? 0) * 60 + Number(seconds ?? 0);
  const nano = fraction ? Number(fraction.padEnd(9, "0")) : 0;
  const fits12h = hour >= 1 && hour <= 12;
  const morningSec = sec % HALF_DAY_SEC;
  if (half) return fits12h ? { sec: morningSec + (half === "pm" ? HALF_DAY_SEC : 0), nano, style: "12h" } : undefined;
  const style = fits12h && text[0] !== "0" ? "either" : "24h";
  if (style === "either" && end?.style === "12h") {
    const isMorning = end.sec >= morningSec && end.sec < morningSec + HALF_DAY_SEC;
    return { sec: morningSec + (isMorning ? 0 : HALF_DAY_SEC), nano, style };
  }
  return minutes && hour < 24 ? { sec, nano, style } : undefined;
}

/** A time of day on a date. */
export const onDay = (day: EpochDay, { sec, nano }: Clock): WallTime => ({ wallSec: day * SEC_PER_DAY + sec, nano });

/** The one instant at which the zone's clocks show a wall time. A skipped or doubled one is refused. */
export function onlyInstantAt(wall: WallTime, scope: Scope): Timestamp {
  const { zone, typed } = scope;
  expectWritable(atOffset(wall, 0), typed, FIELD);
  const instants = instantsAt(wall, zone);
  if (instants.length === 1) return instants[0] as Timestamp;
  const offer = (rule: "earlier" | "later"): string => formatTimestamp(resolveWallTime(wall, zone, rule));
  const fault = `${zone.name} ${instants.length === 0 ? "skips" : "repeats"} ${formatWallTime(wall)}`;
  const fix = `${fault}. Write "${offer("earlier")}" or "${offer("later")}" in its place.`;
  throw refusal(scope, "a time that the clocks show once", fix);
}
