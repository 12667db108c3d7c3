import { type Duration, UNITS } from "@time/duration";
import {
  addMonths,
  atOffset,
  compareInstants,
  type EpochDay,
  elapsedBetween,
  fromEpochDay,
  onDate,
  type Timestamp,
  wallTimeOf,
} from "@time/instant";
import { fixedZone, stepCalendar, type Zone } from "@time/zone";
import { localDateOf } from "../v1/calculate.js";
import { type Anchor, monthEndAfter } from "./month-end.js";

/** The largest unit that a measured duration may use. */
export type LargestUnit = "year" | "month" | "week" | "day" | "hour" | "minute" | "second";

type Parts = Partial<Duration>;

/** The size of the time between two instants, in hours or smaller units. */
function timeParts(a: Timestamp, b: Timestamp, largest: LargestUnit): Parts {
  const { sec, nano } = compareInstants(a, b) < 0 ? elapsedBetween(a, b) : elapsedBetween(b, a);
  const hours = largest === "minute" || largest === "second" ? 0 : Math.floor(sec / UNITS.h.sec);
  const minutes = largest === "second" ? 0 : Math.floor((sec - hours * UNITS.h.sec) / UNITS.m.sec);
  return { hours, minutes, seconds: sec - hours * UNITS.h.sec - minutes * UNITS.m.sec, nano };
}

/** The size of the way from one date to another, in days or larger units. */
function dateParts(from: EpochDay, to: EpochDay, largest: LargestUnit, anchor: Anchor): Parts {
  const days = Math.abs(to - from);
  if (largest === "day") return { days };
  if (largest === "week") return { weeks: Math.floor(days / 7), days: days % 7 };

  const sign = Math.sign(to - from);
  const first = fromEpochDay(from);
  const last = fromEpochDay(to);
  // A month counts once the start's own day is reached, so 31 January to 29 February is 29 days, as in Temporal.
  const beyond = anchor === "start" ? first.day - last.day : monthEndAfter(to, 0) - to;
  const shortfall = beyond * sign > 0 ? 1 : 0;
  const months = Math.abs((last.year - first.year) * 12 + last.month - first.month) - shortfall;
  const years = largest === "year" ? Math.floor(months / 12) : 0;
  const landing = anchor === "start" ? addMonths(from, months * sign) : monthEndAfter(from, months * sign);
  return { years, months: months - years * 12, days: Math.abs(to - landing) };
}

/**
 * The duration that takes `start` to `end`: as many whole days as fit, and then exact time. Both are written on the
 * same clock, which is the zone's if there is one.
 */
export function measure(
  start: Timestamp,
  end: Timestamp,
  zone: Zone | undefined,
  largest: LargestUnit,
  anchor: Anchor = "start",
): Parts {
  const sign = compareInstants(end, start) < 0 ? -1 : 1;
  if (largest !== "hour" && largest !== "minute" && largest !== "second") {
    const startDate = localDateOf(start);
    const endDate = localDateOf(end);
    // A day is not whole until the wall clock reaches the start's time of day, even where a change doubles that time.
    const endWall = atOffset(onDate(wallTimeOf(end), startDate), start.offsetSec);
    const lastDate = compareInstants(endWall, start) * sign < 0 ? endDate - sign : endDate;

    for (let date = lastDate; (date - startDate) * sign > 0; date -= sign) {
      const landing = stepCalendar(start, 0, date - startDate, zone ?? fixedZone(start.offsetSec ?? 0));
      if (compareInstants(end, landing) * sign < 0) continue;
      return { sign, ...dateParts(startDate, date, largest, anchor), ...timeParts(landing, end, largest) };
    }
  }
  return { sign, ...timeParts(start, end, largest) };
}
