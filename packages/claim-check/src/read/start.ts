import { dateOf, formatDate, WEEKDAY_NAMES, weekdayNameOf, weekdayOf } from "@time/instant";
import { flawError, invalidInput } from "@time/instant/internal";
import { isSameZone, parseZone, type Zone } from "@time/zone";
import { isOffsetZone } from "./suffix.js";
import { readWrittenTime, type WrittenTime } from "./written-time.js";

/** Reads a time that is given, and not claimed: it must exist, and fall on the weekday that it names. */
export function readGivenTime(text: unknown, field: string): WrittenTime {
  const written = readWrittenTime(text, field);
  if (written.flaw) throw flawError(written.flaw, text, field);
  const date = dateOf(written.wall);
  if (written.weekday === undefined || written.weekday === weekdayOf(date)) return written;
  const fix = `${formatDate(date)} is a ${weekdayNameOf(date)}, not a ${WEEKDAY_NAMES[written.weekday - 1]}. Correct one.`;
  throw invalidInput(field, "a weekday that agrees with its date", text, fix);
}

/** The zone of a request: its `zone`, or else the one that its start names. */
export function readZone(zoneName: unknown, start: WrittenTime): Zone | undefined {
  if (zoneName === undefined) return start.zone;
  const zone = parseZone(zoneName);
  // Words such as "3pm PT" only say which instant is meant, whereas a suffix also says how to count from it.
  const suffix = start.offsetSec === undefined ? undefined : start.zone;
  if (suffix && (isOffsetZone(suffix.name) || !isSameZone(suffix, zone))) {
    throw invalidInput("zone", `${suffix.name}, as in the suffix of start`, zoneName, "Give only one of the two.");
  }
  return zone;
}
