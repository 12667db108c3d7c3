import { addMonths, atOffset, dateOf, isWritableDay, onDate, type Timestamp, wallTimeOf } from "@time/instant";
import { inZone, resolveWallTime } from "./wall-time.js";
import type { Zone } from "./zone.js";

/** Moves the date and keeps the zone's clock time: months first and clamped, then days, then `compatible`. */
export function stepCalendar(start: Timestamp, months: number, days: number, zone: Zone): Timestamp {
  // Without this, the second of two doubled times would turn into the first.
  if (months === 0 && days === 0) return start;
  const wall = wallTimeOf(inZone(start, zone));
  const day = addMonths(dateOf(wall), months) + days;
  return isWritableDay(day) ? resolveWallTime(onDate(wall, day), zone) : atOffset(onDate(wall, day), 0);
}
