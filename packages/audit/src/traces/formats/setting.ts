import { formatTimestamp, fromEpochMs, type InstantText, parseInstant, toEpochMs } from "@time/instant";
import { unlessRefused } from "@time/instant/internal";
import { findZone } from "@time/zone";
import { type Fields, fieldsOf, textIn } from "../../messages/loose-json.js";

// From 2001 to 2286 epoch seconds have ten digits, so the count of digits tells the unit.
const EPOCH = /^([1-9]\d{9})(?:\.(\d+)|((?:\d{3}){0,3}))$/;
const TIMESTAMP = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(?:(Z|UTC)|([+-]\d\d):?(\d\d)?)?$/i;
const ZONE_KEYS = ["timezone", "timeZone", "time_zone", "tz", "user_timezone", "userTimezone"];

/** A logged epoch or timestamp. One with no offset counts only where the format says that it is in UTC. */
export function loggedTime(value: unknown, isUtc = false): InstantText | undefined {
  if (typeof value !== "string" && typeof value !== "number") return undefined;
  const [, seconds, fraction, smaller = ""] = EPOCH.exec(String(value)) ?? [];
  if (seconds) return formatTimestamp(fromEpochMs(Number(seconds + (fraction ?? smaller).padEnd(3, "0").slice(0, 3))));
  const [, date, time, utc, hours, minutes = "00"] = TIMESTAMP.exec(String(value)) ?? [];
  if (date === undefined || !(utc || hours || isUtc)) return undefined;
  const instant = unlessRefused(() => parseInstant(`${date}T${time}${hours ? `${hours}:${minutes}` : "Z"}`));
  return instant && formatTimestamp(fromEpochMs(toEpochMs(instant)));
}

/** The person's zone in the first of these that names one, or `null` if that is no IANA zone. */
export function loggedZone(...holders: readonly unknown[]): string | null | undefined {
  for (const holder of holders) {
    const fields: Fields = fieldsOf(holder);
    const name = textIn(fields[ZONE_KEYS.find((key) => fields[key]) ?? ""]);
    if (name) return findZone(name) ? name : null;
    // A cloud's zone goes by this name too.
    if (typeof fields.zone === "string" && findZone(fields.zone)) return fields.zone;
  }
  return undefined;
}
