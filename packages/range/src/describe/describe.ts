import {
  compareInstants,
  dateOf,
  type EpochDay,
  formatDate,
  formatOffset,
  formatWallTime,
  type InstantText,
  isWritable,
  parseInstant,
  SEC_PER_DAY,
  type Timestamp,
  wallTimeOf,
  weekdayNameOf,
} from "@time/instant";
import { dayOf, inZone, parseZone, startOfDay, type Zone, type ZoneName } from "@time/zone";
import { NO_ZONE } from "../date-math/context.js";
import { type Interval, type TimeRange, toInterval } from "../interval/interval.js";

/** `Friday 2026-10-09`. */
export const dayWords = (day: EpochDay): string => `${weekdayNameOf(day)} ${formatDate(day)}`;

/** `Friday 2026-10-09 08:40`, with seconds if there are any, and without the day if that is `knownDay`. */
function timeWords(time: Timestamp, knownDay?: EpochDay): string {
  const wall = wallTimeOf(time);
  const day = dateOf(wall);
  const text = formatWallTime(wall);
  const isWholeMinute = (wall.wallSec - day * SEC_PER_DAY) % 60 === 0 && wall.nano === 0;
  const clock = text.slice("YYYY-MM-DDT".length, isWholeMinute ? -":SS".length : undefined);
  return day === knownDay ? clock : `${weekdayNameOf(day)} ${text.slice(0, "YYYY-MM-DD".length)} ${clock}`;
}

function placeWords({ offsetSec }: Timestamp, zone: Zone): string {
  const offset = offsetSec ? `UTC${formatOffset(offsetSec)}` : "UTC";
  return zone === NO_ZONE || zone.name === "UTC" ? `(${offset})` : `(${offset}, ${zone.name})`;
}

/** The day that starts at this instant, if one does. */
function dayStartedBy(time: Timestamp, zone: Zone): EpochDay | undefined {
  if (zone === NO_ZONE) return undefined;
  const wall = wallTimeOf(time);
  const day = dateOf(wall);
  // A day starts at midnight or at a clock change, so most times are ruled out by one look-up.
  if (wall.wallSec !== day * SEC_PER_DAY && zone.offsetAt(time.epochSec - 1) === time.offsetSec) return undefined;
  return compareInstants(time, startOfDay(day, zone)) === 0 ? day : undefined;
}

/** A timestamp in words. It is in the zone's offset already. */
export function describeTimestamp(time: Timestamp, zone: Zone): string {
  return `${timeWords(time)} ${placeWords(time, zone)}`;
}

/** A range in words: its days and times, and the zone that they are in, in brackets. */
export interface RangeWords {
  readonly times: string;
  readonly place: string;
}

const joined = ({ times, place }: RangeWords): string => `${times} ${place}`;

function intervalWords({ from, to }: Interval, zone: Zone): RangeWords {
  const firstDay = dayStartedBy(from, zone);
  if (firstDay !== undefined && dayStartedBy(to, zone) !== undefined) {
    // Asking for the day of the last second, and not the day before the end, passes over a day that was skipped.
    const lastDay = dayOf({ epochSec: to.epochSec - 1, nano: 0 }, zone);
    const times =
      firstDay === lastDay ? `all of ${dayWords(firstDay)}` : `${dayWords(firstDay)} through ${dayWords(lastDay)}`;
    return { times, place: `(${zone.name})` };
  }
  const start = from.offsetSec === to.offsetSec ? timeWords(from) : describeTimestamp(from, NO_ZONE);
  return { times: `${start} to ${timeWords(to, dateOf(wallTimeOf(from)))}`, place: placeWords(to, zone) };
}

function wordsInZone(interval: Interval, zone: Zone): RangeWords {
  const local = zone !== NO_ZONE && { from: inZone(interval.from, zone), to: inZone(interval.to, zone) };
  if (local && isWritable(local.from) && isWritable(local.to)) return intervalWords(local, zone);
  return intervalWords(interval, NO_ZONE);
}

/** An interval in words. Its ends are in the zone's offsets already. */
export const describeInterval = (interval: Interval, zone: Zone): string => joined(intervalWords(interval, zone));

/** An interval in words, on the zone's clock. Where that would leave years 0000 to 9999, it keeps its own offsets. */
export const describeInZone = (interval: Interval, zone: Zone): string => joined(wordsInZone(interval, zone));

/** `describeRange` in two parts, for text that names the zone only once. */
export function describeRangeParts(range: TimeRange, zone: ZoneName): RangeWords {
  return wordsInZone(toInterval(range), parseZone(zone));
}

/**
 * A range in words, on a zone's clock. Whole days are named as days, the last one included.
 *
 * @example describeRange({ from: "2026-10-08T12:00Z", to: "2026-10-08T14:00Z" }, "Europe/Berlin")
 * // "Thursday 2026-10-08 14:00 to 16:00 (UTC+02:00, Europe/Berlin)"
 */
export function describeRange(range: TimeRange, zone: ZoneName): string {
  return describeInZone(toInterval(range), parseZone(zone));
}

/**
 * An instant in words, on a zone's clock.
 *
 * @example describeInstant("2026-10-09T06:40Z", "Europe/Berlin") // "Friday 2026-10-09 08:40 (UTC+02:00, Europe/Berlin)"
 */
export function describeInstant(instant: InstantText, zone: ZoneName): string {
  const time = parseInstant(instant);
  const rules = parseZone(zone);
  const local = inZone(time, rules);
  return isWritable(local) ? describeTimestamp(local, rules) : describeTimestamp(time, NO_ZONE);
}
