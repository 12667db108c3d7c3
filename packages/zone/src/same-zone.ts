import { findZone, type Zone } from "./zone.js";

/** A fixed offset has only the name that it was given. */
const primaryName = (zone: Zone): string =>
  !findZone(zone.name)
    ? zone.name
    : new Intl.DateTimeFormat("en-US", { timeZone: zone.name }).resolvedOptions().timeZone;

/** Whether two zones are one: `Asia/Kolkata` is `asia/kolkata`, and also `Asia/Calcutta`, its older name. */
export function isSameZone(a: Zone, b: Zone): boolean {
  return a.name.toLowerCase() === b.name.toLowerCase() || primaryName(a) === primaryName(b);
}
