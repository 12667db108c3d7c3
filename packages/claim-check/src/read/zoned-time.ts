import { atOffset, formatOffset, type ScannedTime, scanTime, type Timestamp } from "@time/instant";
import { expectWithin, flawError, invalidInput, timestampError, unsupportedInput } from "@time/instant/internal";
import { inZone, isSameZone, parseZone, type Zone } from "@time/zone";
import { isOffsetZone, readSuffix } from "./suffix.js";

/** The longest timestamp, suffix included, that the zoned tools read. */
export const MAX_TIMESTAMP_CHARS = 128;

/** A timestamp, and the zone that it belongs to when that is known. */
export interface ZonedTime {
  readonly time: Timestamp;
  readonly zone: Zone | undefined;
}

/** Refuses a time at which the zone's offset had seconds: RFC 3339 cannot write it, and it is never rounded. */
export function expectWholeMinutes(time: Timestamp, zone: Zone, field: string): Timestamp {
  if ((time.offsetSec ?? 0) % 60 === 0) return time;
  const fix = `${zone.name} had that offset at the time. Use UTC or a fixed offset for so early a date.`;
  throw unsupportedInput(field, "an offset of whole minutes", formatOffset(time.offsetSec), fix);
}

/** The time that flawless text names, held against its suffix. */
export function toZonedTime(scanned: ScannedTime, text: string, field: string): ZonedTime {
  const written = atOffset(scanned, scanned.offsetSec ?? null);
  const zone = scanned.suffix === "" ? undefined : readSuffix(scanned.suffix, field);
  if (zone === undefined) return { time: written, zone };

  const time = inZone(written, zone);
  // Z and -00:00 leave the local offset to the suffix (RFC 9557, section 2), whereas +00:00 states one.
  const statesOffset = written.offsetSec !== null && !/z\[/i.test(text.slice(0, 1 - scanned.suffix.length));
  // Other programs round an offset that has seconds. That is no mistake of theirs, so it is refused below instead.
  if (statesOffset && Math.abs((written.offsetSec ?? 0) - (time.offsetSec ?? 0)) >= 60) {
    const fix = `At that instant it has ${formatOffset(time.offsetSec)}. Correct the time, the offset or the zone.`;
    throw invalidInput(field, `an offset that ${zone.name} has then`, text, fix);
  }
  return { time: expectWholeMinutes(time, zone, field), zone };
}

/** Reads an RFC 3339 timestamp that may have an RFC 9557 suffix. */
export function readZonedTime(text: unknown, field: string): ZonedTime {
  expectWithin(MAX_TIMESTAMP_CHARS, text, field);
  const scanned = scanTime(text);
  if (scanned?.offsetSec === undefined || scanned.unit !== "second") throw timestampError(text, field);
  if (scanned.flaw) throw flawError(scanned.flaw, text, field);
  return toZonedTime(scanned, text as string, field);
}

/** Reads a request's `start`, in the zone that `zone` or its own suffix names. */
export function readStart(text: unknown, zoneName: unknown): ZonedTime {
  const start = readZonedTime(text, "start");
  if (zoneName === undefined) return start;
  const zone = parseZone(zoneName);
  if (start.zone && (isOffsetZone(start.zone.name) || !isSameZone(start.zone, zone))) {
    throw invalidInput("zone", `${start.zone.name}, as in the suffix of start`, zoneName, "Give only one of the two.");
  }
  return { time: expectWholeMinutes(inZone(start.time, zone), zone, "zone"), zone };
}
