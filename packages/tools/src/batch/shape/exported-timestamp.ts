// As pandas, PostgreSQL, BigQuery and `strftime` write one: a space for T, and an offset as UTC, +01 or +0100.
const EXPORTED = /^(\d{4}-\d\d-\d\d)[T\s](\d\d:\d\d:\d\d(?:\.\d+)?)\s?(?:(Z|UTC)|([+-]\d\d)(?::?(\d\d))?)?$/;
// The usual cell, which a test tells far sooner than a match with groups.
const NEEDS_NOTHING = /^\D|^\S*(Z|:\d\d)$/;

/** A log's or a database's timestamp in the punctuation of RFC 3339. Other text is left for the tool to judge. */
export function repunctuate(text: string): string {
  if (NEEDS_NOTHING.test(text)) return text;
  const [, date, time, utc, hours, minutes = "00"] = EXPORTED.exec(text) ?? [];
  if (date === undefined) return text;
  return `${date}T${time}${utc ? "Z" : ""}${hours ? `${hours}:${minutes}` : ""}`;
}
