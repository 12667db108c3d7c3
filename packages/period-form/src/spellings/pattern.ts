// A stated layout, such as MM/DD/YYYY. It is a translation of ISO 8601 text, so the other spellings do all the arithmetic.

/** The year, month, day, hour, minute, second, fraction and offset of ISO 8601 text. */
const ISO_FIELDS = /^(\d{4})-(\d\d)-(\d\d)(?:T(\d\d):(\d\d)(?::(\d\d)(?:\.(\d+))?)?(.*))?$/;
const TOKEN = /(YYYY|M{1,3}|DD?|HH?|hh?|mm|ss|S{6}|SSS|A|ZZ?)/;
const MONTHS = "Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec";
const [HOUR, SECOND, HALF_DAY] = [3, 5, 8];

type Convert = (text: string) => string | number | undefined;
type LayoutToken = readonly [field: number, shape: string, write?: Convert, read?: Convert];

const twelveHour = (hour: string): number => Number(hour) % 12 || 12;
const twoDigits = (value: unknown): string => String(value).padStart(2, "0");

const TOKENS: Readonly<Record<string, LayoutToken>> = {
  YYYY: [0, "\\d{4}"],
  MMM: [1, MONTHS, (month) => MONTHS.split("|")[Number(month) - 1], (name) => MONTHS.indexOf(name) / 4 + 1],
  MM: [1, "\\d\\d"],
  M: [1, "\\d\\d?", Number],
  DD: [2, "\\d\\d"],
  D: [2, "\\d\\d?", Number],
  HH: [HOUR, "\\d\\d"],
  H: [HOUR, "\\d\\d?", Number],
  hh: [HOUR, "0[1-9]|1[0-2]", (hour) => twoDigits(twelveHour(hour)), (hour) => Number(hour) % 12],
  h: [HOUR, "0?[1-9]|1[0-2]", twelveHour, (hour) => Number(hour) % 12],
  mm: [4, "\\d\\d"],
  ss: [SECOND, "\\d\\d"],
  SSS: [6, "\\d{3}"],
  SSSSSS: [6, "\\d{6}"],
  Z: [7, "Z|[+-]\\d\\d:\\d\\d"],
  ZZ: [
    7,
    "Z|[+-]\\d{4}",
    (offset) => offset.replace("Z", "+0000").replace(":", ""),
    (offset) => offset.replace(/\d\d$/, ":$&"),
  ],
  A: [HALF_DAY, "[AP]M|[ap]m", (hour) => (Number(hour) < 12 ? "AM" : "PM")],
};

const tokenOf = (part: string): LayoutToken | undefined => (TOKEN.test(part) ? TOKENS[part] : undefined);

/** ISO 8601 text in a layout, or `undefined` if that would lose its seconds. */
export function toPattern(iso: string, pattern: string): string | undefined {
  const fields = ISO_FIELDS.exec(iso)?.slice(1) ?? [];
  if (Number(fields[SECOND]) > 0 && !pattern.includes("ss")) return undefined;
  fields[HALF_DAY] = fields[HOUR] as string;
  const parts = pattern.split(TOKEN).map((part) => {
    const [field, , write = String] = tokenOf(part) ?? [];
    return field === undefined ? part : write(fields[field] ?? "");
  });
  return parts.join("");
}

/** Text in a layout as ISO 8601, with the fields that the layout has. Any other text gives `""`. */
export function fromPattern(text: string, pattern: string): string {
  const parts = pattern.split(TOKEN);
  const shape = parts.map((part) => (tokenOf(part) ? `(${tokenOf(part)?.[1]})` : part.replace(/[^\w\s]/g, "\\$&")));
  const found = new RegExp(`^${shape.join("")}$`).exec(text);
  if (found === null) return "";
  const fields: string[] = [];
  for (const [index, [field, , , read = String]] of parts
    .map(tokenOf)
    .filter((token) => token !== undefined)
    .entries()) {
    fields[field] = String(read(found[index + 1] as string));
  }
  const [year, month, day, hour, minute, second, ms, offset = "", halfDay = ""] = fields;
  const seconds = `${second ? `:${second}` : ""}${ms ? `.${ms}` : ""}`;
  const clock = hour ? `T${twoDigits(Number(hour) + (/p/i.test(halfDay) ? 12 : 0))}:${minute}${seconds}` : "";
  return `${year}-${twoDigits(month)}-${twoDigits(day)}${clock}${offset}`;
}

/**
 * The fields of a layout, each by its letter, in the order of ISO 8601: `YMDHms`. A 12-hour clock with its `A` is `H`.
 */
export function fieldsOf(pattern: string): string {
  const tokens = pattern.split(TOKEN).filter(tokenOf);
  const letters = tokens.sort((a, b) => (TOKENS[a]?.[0] ?? 0) - (TOKENS[b]?.[0] ?? 0)).map((token) => token[0]);
  return letters.join("").replace(/h(.*)A/, "H$1");
}
