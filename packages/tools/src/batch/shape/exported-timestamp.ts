import { formatTimestamp, fromEpochMs } from "@time/instant";

// As pandas, PostgreSQL, BigQuery and `strftime` write one: a space for T, and an offset as UTC, +01 or +0100.
const EXPORTED = /^(\d{4}-\d\d-\d\d)[T\s](\d\d:\d\d:\d\d(?:\.\d+)?)\s?(?:(Z|UTC)|([+-]\d\d)(?::?(\d\d))?)?$/;
// The usual cell, which a test tells far sooner than a match with groups.
const NEEDS_NOTHING = /^\D|^\S*(Z|:\d\d)$/;
// From 2001 to 2286 epoch seconds have ten digits, so the count of digits tells the unit.
const EPOCH = /^([1-9]\d{9})(?:\.(\d+)|((?:\d{3}){0,3}))$/;

/** A log's or a database's timestamp in the punctuation of RFC 3339. Other text is left for the tool to judge. */
export function repunctuate(text: string): string {
  if (NEEDS_NOTHING.test(text)) return text;
  const [, date, time, utc, hours, minutes = "00"] = EXPORTED.exec(text) ?? [];
  if (date === undefined) return text;
  return `${date}T${time}${utc ? "Z" : ""}${hours ? `${hours}:${minutes}` : ""}`;
}

/** A log's epoch, in seconds or any thousandth of them, as a timestamp to the millisecond. Other values are left. */
export function fromLoggedEpoch(value: unknown): unknown {
  const match = (typeof value === "number" || typeof value === "string") && EPOCH.exec(String(value));
  if (!match) return value;
  const [, seconds, fraction, smallerDigits = ""] = match;
  return formatTimestamp(fromEpochMs(Number(seconds + (fraction ?? smallerDigits).padEnd(3, "0").slice(0, 3))));
}
