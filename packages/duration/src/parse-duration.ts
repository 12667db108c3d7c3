import { NANO_PER_SEC } from "@time/instant";
import { digitAt, expectWithin, invalidInput, isDigitAt, unsupportedInput } from "@time/instant/internal";
import type { Count, Duration } from "./duration.js";
import { DESIGNATORS, HOURS, MAX_DURATION_CHARS } from "./grammar.js";

/** A count for each designator, and then the sign. */
type Parts = [Count, Count, Count, Count, Count, Count, Count, Duration["sign"]];

/** Why a text is not read: it is no duration, or it has a fraction of a calendar unit or of a nanosecond. */
export type DurationFlaw = "shape" | "calendar" | "fraction";

/**
 *     [+|-] P [nY] [nM] [nW] [nD] [ T [nH] [nM] [nS] ]
 *
 * There is at least one part and no empty `T`. Only the last part may have a fraction, after a dot or a comma.
 */
export function scanDuration(text: unknown): Duration | DurationFlaw {
  if (typeof text !== "string" || text.length > MAX_DURATION_CHARS) return "shape";
  let at = text[0] === "+" || text[0] === "-" ? 1 : 0;
  if (text[at++] !== "P") return "shape";

  // A list of constants alone would be shared, and then copied on the first write, which takes longer.
  const parts: Parts = [0, 0, 0, 0, 0, 0, 0, text[0] === "-" ? -1 : 1];
  let part = 0;
  let partLimit = HOURS;
  let spareNano = 0;
  do {
    if (partLimit === HOURS && text[at] === "T") {
      part = HOURS;
      partLimit = DESIGNATORS.length;
      at++;
    }
    let point = at;
    let count = 0;
    while (isDigitAt(text, point)) count = count * 10 + digitAt(text, point++);
    let end = point;
    if (text[point] === "." || text[point] === ",") while (isDigitAt(text, ++end));
    while (part < partLimit && DESIGNATORS[part] !== text[end]) part++;
    if (point === at || part === partLimit) return "shape";

    if (end > point) {
      if (end === point + 1 || end < text.length - 1) return "shape";
      // From the last digit to the first, every step of a whole result is whole too, so that none can be rounded.
      // A calendar unit has no length. As 1, it lets only zeros pass.
      const unitNano = [3600e9, 60e9, 1e9][part - HOURS] ?? 1;
      for (let place = end - 1; place > point; place--) {
        spareNano = (spareNano + digitAt(text, place) * unitNano) / 10;
        if (!Number.isInteger(spareNano)) return part < HOURS ? "calendar" : "fraction";
      }
    }
    parts[part++] = count < 2 ** 53 ? count : BigInt(text.slice(at, point));
    at = end + 1;
  } while (at < text.length);

  // A fraction spills into the smaller units, which the text cannot also have: PT1.5H is 1 hour and 30 minutes.
  const spareSec = (spareNano / NANO_PER_SEC) | 0;
  return {
    sign: parts[7],
    years: parts[0],
    months: parts[1],
    weeks: parts[2],
    days: parts[3],
    hours: parts[4],
    minutes: parts[5] || (spareSec / 60) | 0,
    seconds: parts[6] || spareSec % 60,
    nano: (spareNano - spareSec * NANO_PER_SEC) | 0,
  };
}

/**
 * Reads an ISO 8601 duration, which may have a sign. `field` names the value in a `TimeError`.
 *
 * @example parseDuration("-P1M") // { sign: -1, years: 0, months: 1, … }
 */
export function parseDuration(text: unknown, field = "duration"): Duration {
  const scanned = scanDuration(text);
  if (typeof scanned !== "string") return scanned;
  if (scanned === "calendar") {
    throw unsupportedInput(field, "whole years, months, weeks and days", text, 'Use smaller units, as in "P1DT12H".');
  }
  if (scanned === "fraction") {
    throw unsupportedInput(field, "a whole number of nanoseconds", text, "Cut the fraction to nanoseconds.");
  }
  expectWithin(MAX_DURATION_CHARS, text, field);
  const fix = 'Write it like "P1M", "PT90M" or "P1DT1.5H": upper case, larger units first, and T before a time part.';
  throw invalidInput(field, "an ISO 8601 duration", text, fix);
}

/** As `parseDuration`, but with ISO 8601-1's own grammar, which has no sign. */
export function parseUnsignedDuration(text: unknown, field = "duration"): Duration {
  if (typeof text === "string" && (text[0] === "+" || text[0] === "-")) {
    throw invalidInput(field, "a duration with no sign", text, "Remove the sign, and give the direction apart.");
  }
  return parseDuration(text, field);
}
