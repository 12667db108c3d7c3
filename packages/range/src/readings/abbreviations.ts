import { SEC_PER_DAY } from "@time/instant";
import type { Zone } from "@time/zone";
import type { ZoneMeaning } from "./tree.js";

/** Days from a time at which a zone is in each of its seasons. */
const SEASONS = [0, -91, 91, 182];

// Making a formatter takes far longer than asking it, and a text may have an abbreviation in every line.
const formatters = /* @__PURE__ */ new WeakMap<Zone, Intl.DateTimeFormat>();

function longNameAt(epochSec: number, zone: Zone): string {
  const formatter =
    formatters.get(zone) ?? new Intl.DateTimeFormat("en-US", { timeZone: zone.name, timeZoneName: "long" });
  formatters.set(zone, formatter);
  return formatter.format(epochSec * 1000);
}

/**
 * Of an abbreviation's several meanings, the one that a zone goes by in some season near a time. To have the offset is
 * not enough: New York in winter has that of Cuba's `CST`. A zone that is a bare offset has nothing else to go by.
 */
export function settleAbbreviation(
  meanings: readonly ZoneMeaning[],
  zone: Zone,
  epochSec: number,
): Extract<ZoneMeaning, { offsetSec: number }> | undefined {
  const offsets = meanings.filter((meaning) => "offsetSec" in meaning);
  if (/^[+-]/.test(zone.name)) return offsets.find(({ offsetSec }) => offsetSec === zone.offsetAt(epochSec));
  const seasons = SEASONS.map((days) => epochSec + days * SEC_PER_DAY);
  return offsets.find(({ offsetSec, longName }) => {
    const season = seasons.find((sec) => zone.offsetAt(sec) === offsetSec);
    return season !== undefined && longName?.test(longNameAt(season, zone));
  });
}
