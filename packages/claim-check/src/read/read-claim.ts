import { type ScannedTime, scanTime, type TimeError } from "@time/instant";
import { expectObject, expectWithin, flawError, invalidInput, timestampError } from "@time/instant/internal";
import type { Claim, Claimed } from "../v1/judge.js";
import { CLAIM_KEYS } from "../v1/request.js";
import { COMPARE_MODES, type Compare } from "./compare-modes.js";
import { readSuffix } from "./suffix.js";
import { MAX_TIMESTAMP_CHARS, toZonedTime } from "./zoned-time.js";

function tooLittleError(scanned: ScannedTime, text: unknown, path: string, compare: Compare): TimeError {
  if (scanned.offsetSec !== undefined) return timestampError(text, path);
  const [expected, looser] = scanned.unit === "day" ? ["a date and a time", "date"] : ["seconds and an offset", "wall"];
  const fix = `Write it like "2026-10-09T08:40:00-07:00", or set compare to "${looser}".`;
  return invalidInput(path, `${expected}, as compare is "${compare}"`, text, fix);
}

function readClaimed(value: unknown, path: string, compare: Compare): Claimed {
  expectWithin(MAX_TIMESTAMP_CHARS, value, path);
  const scanned = scanTime(value);
  if (!scanned) throw COMPARE_MODES[compare].shapeError(value, path);
  if (!COMPARE_MODES[compare].accepts(scanned)) throw tooLittleError(scanned, value, path, compare);

  const text = value as string;
  if (!scanned.flaw) return { text, time: toZonedTime(scanned, text, path).time };
  // These two may well be right, so they cannot be called wrong.
  if (scanned.flaw === "leap-second" || scanned.flaw === "fraction") throw flawError(scanned.flaw, text, path);
  readSuffix(scanned.suffix, path);
  return { text, time: undefined };
}

/** Reads a request's `claim`. A field with no offset is held at `-00:00`, "local offset unknown". */
export function readClaim(value: unknown, compare: Compare): Claim {
  const { calendar_result: calendar, result } = expectObject(value, "claim", CLAIM_KEYS);
  return {
    calendar_result: calendar === undefined ? undefined : readClaimed(calendar, "claim.calendar_result", compare),
    result: readClaimed(result, "claim.result", compare),
  };
}
