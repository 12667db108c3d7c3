import { fromEpochDay, SEC_PER_DAY } from "./calendar.js";
import { COLON, DASH, PLUS, UPPER_T, ZERO } from "./char-codes.js";
import type { InstantText, Timestamp } from "./instant.js";

// These take it as given that the year is 0000 to 9999 and the offset whole minutes. format.ts checks that first.

function tens(twoDigits: number): number {
  return ZERO + ((twoDigits / 10) | 0);
}

function ones(value: number): number {
  return ZERO + (value % 10);
}

/** `YYYY-MM-DDTHH:MM:SS`, for a year that is known to be 0000 to 9999. `formatWallTime` checks that. */
export function writeWallSec(wallSec: number): string {
  const epochDay = Math.floor(wallSec / SEC_PER_DAY);
  const { year, month, day } = fromEpochDay(epochDay);
  const secOfDay = (wallSec - epochDay * SEC_PER_DAY) | 0;
  const century = (year / 100) | 0;
  const hour = (secOfDay / 3600) | 0;
  const minute = ((secOfDay / 60) | 0) % 60;
  // One call makes one flat string. Joining the fields made a dozen.
  // biome-ignore format: a line for each field
  return String.fromCharCode(
    tens(century), ones(century), tens(year % 100), ones(year), DASH,
    tens(month), ones(month), DASH,
    tens(day), ones(day), UPPER_T,
    tens(hour), ones(hour), COLON,
    tens(minute), ones(minute), COLON,
    tens(secOfDay % 60), ones(secOfDay),
  );
}

/** A dot and as few digits as the value needs, or `""` for none. */
export function writeFraction(nano: number): string {
  let digits = "";
  for (let rest = nano, place = 1e8; rest > 0; place = (place / 10) | 0) {
    digits += (rest / place) | 0;
    rest %= place;
  }
  return digits && `.${digits}`;
}

/** `Z` or `±HH:MM`. */
export function writeOffset(offsetSec: number | null): string {
  if (offsetSec === 0) return "Z";
  const sizeSec = Math.abs(offsetSec ?? 0);
  const hour = (sizeSec / 3600) | 0;
  const minute = ((sizeSec / 60) | 0) % 60;
  const sign = sizeSec === offsetSec ? PLUS : DASH;
  return String.fromCharCode(sign, tens(hour), ones(hour), COLON, tens(minute), ones(minute));
}

/** The canonical spelling of a timestamp that is known to have one. `formatTimestamp` takes any. */
export function writeTimestamp({ epochSec, nano, offsetSec }: Timestamp): InstantText {
  return writeWallSec(epochSec + (offsetSec ?? 0)) + writeFraction(nano) + writeOffset(offsetSec);
}
