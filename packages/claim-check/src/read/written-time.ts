import { scanTime, type TimeFlaw, type WallTime } from "@time/instant";
import { expectWithin, flawError, invalidInput } from "@time/instant/internal";
import { type SaidZone, scanStatedTime } from "@time/range/english";
import { parseZone, type Zone } from "@time/zone";
import { readSuffix } from "./suffix.js";

/** The most characters in a time. */
export const MAX_TIMESTAMP_CHARS = 128;

/** A date, or a date and a time, with all that its text says and nothing more. */
export interface WrittenTime {
  readonly text: string;
  readonly wall: WallTime;
  /** The finest that it tells apart. RFC 3339 with seconds is `exact`, as it could have had a fraction. */
  readonly grain: "day" | "minute" | "second" | "exact";
  /** `undefined` when none was written, and `null` for `-00:00`. */
  readonly offsetSec?: number | null | undefined;
  /** A name such as `IST`, which has several meanings. */
  readonly abbreviation?: SaidZone;
  /** From a suffix, or from words such as `Berlin time`. */
  readonly zone?: Zone | undefined;
  /** From 1 for Monday. It need not be the date's. */
  readonly weekday?: number | undefined;
  /** Why it names no time. `wall` then means nothing. */
  readonly flaw: TimeFlaw | undefined;
}

function scanIso(text: string, field: string): WrittenTime | undefined {
  const scanned = scanTime(text);
  if (!scanned) return undefined;
  const { unit, offsetSec, suffix, flaw } = scanned;
  const zone = suffix === "" ? undefined : readSuffix(suffix, field);
  return { text, wall: scanned, grain: unit === "second" ? "exact" : unit, offsetSec, zone, flaw };
}

function scanProse(text: string, field: string): WrittenTime | undefined {
  const stated = scanStatedTime(text);
  if (!stated) return undefined;
  const { wall, weekday, flaw } = stated;
  // "3 PM" means 3:00, and not some time in that hour.
  const grain = stated.fractionDigits > 0 ? "exact" : stated.grain === "hour" ? "minute" : stated.grain;
  const written: WrittenTime = { text, wall, grain, weekday, flaw };
  const [first, second] = stated.zone?.meanings ?? [];
  if (!stated.zone || !first) return written;
  if ("zone" in first) return { ...written, zone: parseZone(first.zone, field) };
  if (!second) return { ...written, offsetSec: first.offsetSec };
  return { ...written, abbreviation: stated.zone };
}

/** Reads RFC 3339 with any RFC 9557 suffix, a shorter ISO 8601 time, or prose. */
export function readWrittenTime(text: unknown, field: string): WrittenTime {
  expectWithin(MAX_TIMESTAMP_CHARS, text, field);
  const written = typeof text === "string" && (scanIso(text, field) ?? scanProse(text, field));
  if (!written) {
    const fix = 'Write it like "2026-10-09T08:40:00-07:00", "2026-10-09" or "October 9, 2026 at 8:40 AM PDT".';
    throw invalidInput(field, "a date with its year, and perhaps a time", text, fix);
  }
  // These two may well be right, so a claim with one cannot be called wrong.
  if (written.flaw === "leap-second" || written.flaw === "fraction") throw flawError(written.flaw, text, field);
  return written;
}

/** Whether a time says which clock it is on. */
export function namesClock({ offsetSec, abbreviation, zone }: WrittenTime): boolean {
  return offsetSec !== undefined || abbreviation !== undefined || zone !== undefined;
}
