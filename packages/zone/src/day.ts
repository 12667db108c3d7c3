import { compareInstants, type EpochDay, type Instant, SEC_PER_DAY, type Timestamp } from "@time/instant";
import { findChange } from "./offset-table.js";
import { instantsAt, inZone } from "./wall-time.js";
import type { Zone } from "./zone.js";

/**
 * A day's first instant: the first midnight if there are two, and the moment of the jump if midnight is skipped.
 * A day that is skipped whole (Samoa, 2011-12-30) starts when the next one does.
 */
export function startOfDay(epochDay: EpochDay, zone: Zone): Timestamp {
  const wallSec = epochDay * SEC_PER_DAY;
  const midnight = instantsAt({ wallSec, nano: 0 }, zone)[0];
  if (midnight !== undefined) return midnight;
  const epochSec = findChange(wallSec - SEC_PER_DAY, wallSec + SEC_PER_DAY, (sec) => zone.offsetAt(sec));
  return inZone({ epochSec, nano: 0 }, zone);
}

/** The day that holds an instant, where a day runs from its first instant to the next day's. */
export function dayOf(instant: Instant, zone: Zone): EpochDay {
  const offsetSec = zone.offsetAt(instant.epochSec);
  const date = Math.floor((instant.epochSec + offsetSec) / SEC_PER_DAY);
  if (zone.offsetAt(instant.epochSec - SEC_PER_DAY) <= offsetSec) return date;
  // Clocks that go back at 00:01 (St. John's, until 2010) show yesterday's date again once today has begun.
  return compareInstants(instant, startOfDay(date + 1, zone)) < 0 ? date : date + 1;
}
