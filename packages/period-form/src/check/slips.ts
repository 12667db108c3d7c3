// What the mistakes in a window and those in one time are both made of.
import { fromEpochDay, SEC_PER_DAY, type Timestamp, type WallTime, wallTimeOf } from "@time/instant";
import { dayOf, inZone, type Zone } from "@time/zone";

/** A date that is further off is no slip of the day. */
export const MAX_DAYS_OFF = 7;

const SEASON_SEC = 91 * SEC_PER_DAY;

/** What a zone's clocks show at an instant. */
export const wallIn = (instant: Timestamp, zone: Zone): WallTime => wallTimeOf(inZone(instant, zone));

/** The year of an instant, in a zone. */
export const yearIn = (instant: Timestamp, zone: Zone): number => fromEpochDay(dayOf(instant, zone)).year;

/** A zone's offsets in each season of the year around an instant. */
export const offsetsAround = ({ epochSec }: Timestamp, zone: Zone): number[] =>
  [-2, -1, 0, 1, 2].map((seasons) => zone.offsetAt(epochSec + seasons * SEASON_SEC));
