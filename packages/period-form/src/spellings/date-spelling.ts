import { addTime, compareInstants, dateOf, formatDate, isWritableDay, scanTime } from "@time/instant";
import { PRECISIONS } from "@time/range/interval";
import { dayOf, startOfDay } from "@time/zone";
import type { BoundReader, BoundSpelling, Move } from "./bound-spelling.js";

/** A date, which can name only a day's start. */
export const DATE: BoundSpelling = {
  zoned: true,
  fields: /^YMD$/,
  isNumber: () => false,
  // Moving a bound out to a day's start is widening, not rounding.
  tick: () => PRECISIONS.ns.tick,
  write(bound, { early }, zone) {
    const day = dayOf(bound, zone);
    if (compareInstants(bound, startOfDay(day, zone)) !== 0) return undefined;
    // Not `day - 1`, which a zone may have skipped.
    const written = early ? dayOf(addTime(bound, 0, -1), zone) : day;
    return isWritableDay(written) ? formatDate(written) : undefined;
  },
};

export const DATE_READER: BoundReader = {
  noun: "dates",
  read(text, { early }, zone) {
    const scanned = scanTime(text);
    return scanned?.unit !== "day" || scanned.flaw ? "misspelled" : startOfDay(dateOf(scanned) + (early ? 1 : 0), zone);
  },
};

/** To a day's start. */
export const toDayStart: Move = (bound, direction, _end, zone) =>
  startOfDay(direction < 0 ? dayOf(bound, zone) : dayOf(addTime(bound, 0, -1), zone) + 1, zone);
