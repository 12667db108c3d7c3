// The layouts and sample values that stand in a text.
import { EPOCH_BY_DIGITS } from "../spellings/epoch-spelling.js";
import type { Clue } from "./clues.js";
import type { ArgumentSpelling, InferredArgument } from "./facts.js";

/** One spelling, where it is stated. */
export interface Sighting extends Clue, Pick<InferredArgument, "pattern" | "offset" | "fraction"> {
  readonly as: ArgumentSpelling;
  /** It is an epoch, in a unit that is not said. */
  readonly isVague?: boolean;
}

export type Spelled = Omit<Sighting, keyof Clue>;

const DATE_FIELDS = "(?:yyyy|yy|mmm|mm?|dd?)(?:[-/.年月]?(?:yyyy|yy|mmm|mm?|dd?)){1,2}日?";
const CLOCK_FIELDS = "(?:hh?(?:24)?:?m[mi](?::?ss(?:\\.[sfm]+)?)?(?: ?(?:am/pm|a\\b))?)";
const OFFSET_FIELDS = "(?:\\[?(?:z|tzd|x{1,3}|\\(?[+±-](?:/-)?\\)?(?:hh|\\d\\d):?(?:mm|\\d\\d))\\b)";
const LAYOUT = new RegExp(
  `(?<![a-z])(?:(${DATE_FIELDS})(?:(t|[ _-]?)(${CLOCK_FIELDS})(${OFFSET_FIELDS})?)?|(${CLOCK_FIELDS}))(?![a-z])`,
  "gi",
);

const STRFTIME: Record<string, string> = {
  Y: "YYYY",
  y: "YY",
  m: "MM",
  d: "DD",
  H: "HH",
  M: "mm",
  S: "ss",
  z: "+hhmm",
};

/** Other ways to state a layout, each with the usual one. */
const DIALECTS: readonly (readonly [RegExp, string | ((whole: string, letter: string) => string)])[] = [
  [/%([YymdHMSz])/g, (_, letter) => STRFTIME[letter] as string],
  [/'([TZ])'/g, "$1"],
  // German counts years in J, where French counts days.
  [/JJJJ|AAAA|ГГГГ/gi, "YYYY"],
  [/ММ/gi, "MM"],
  [/ДД|(?<=MM[-/.]?)(?:JJ|TT|GG)|(?:JJ|TT|GG)(?=[-/.]?MM)/gi, "DD"],
  [/(?<=DD[T ])\d\d:\d\d:\d\d/gi, "HH:mm:ss"],
];

/** In a time of day, `MM` and `MI` are minutes, and `hh` is 24 hours unless it has AM or PM beside it. */
function clockLayout(text: string): string {
  const layout = text
    .toLowerCase()
    .replace("24", "")
    .replace("mi", "mm")
    .replace(/\.[sfm]+/, ".SSS");
  return layout.includes("a") ? layout.replace(/am\/pm|a/, "A") : layout.replace(/h+/, "HH");
}

/** What a layout amounts to. ISO 8601's own are no patterns. */
function spelledAs(date: string | undefined, joint = "", clock?: string, offset?: string): Spelled {
  if (date === undefined) return { as: "clock", pattern: clock };
  const isIsoDate = date === "YYYY-MM-DD";
  if (clock === undefined) return isIsoDate ? { as: "date" } : { as: "pattern", pattern: date };
  const kind = offset === undefined ? "absent" : /^z$/i.test(offset) ? "utc" : "required";
  // A parser that is shown `+0100` may not take `+01:00`.
  const offsetField = offset === undefined ? "" : /^xx$|(?:hh|\d\d)(?:mm|\d\d)$/i.test(offset) ? "ZZ" : "Z";
  if (isIsoDate && joint === "T" && offsetField !== "ZZ")
    return { as: "datetime", offset: kind, ...(clock.includes("S") && { fraction: true }) };
  return { as: "pattern", pattern: date + joint + clock + offsetField, ...(offset && { offset: kind }) };
}

/** The spellings of the layouts that a text states, such as `yyyy-mm-dd` or `%Y%m%d`. */
export function layoutsIn({ source, text }: Clue): Sighting[] {
  const plain = DIALECTS.reduce((stated, [dialect, usual]) => stated.replace(dialect, usual as string), text);
  return [...plain.matchAll(LAYOUT)].flatMap(([whole, date, joint, clock, offset, clockAlone]) => {
    // Words such as "mm" and "ddd" have the letters of a layout.
    if (date !== undefined && !/yy|^(mm[-/.]dd|dd[-/.]mm)$/i.test(date)) return [];
    const time = clock ?? clockAlone;
    return {
      ...spelledAs(date?.toUpperCase(), joint?.toUpperCase(), time && clockLayout(time), offset),
      source,
      text: whole,
    };
  });
}

const YEAR = "(?:19|20)\\d\\d";
const [MONTH, DAY] = ["(?:0[1-9]|1[0-2])", "(?:0[1-9]|[12]\\d|3[01])"];
const SAMPLE = new RegExp(
  `(?<![\\w:./+-])(?:(${YEAR}(?:${MONTH}${DAY}|([-/.])\\d\\d?\\2\\d\\d?)|\\d\\d?([-/.])\\d\\d?\\3${YEAR})` +
    "(?:([T _]?)(\\d\\d:\\d\\d(?::\\d\\d(?:\\.\\d+)?)?(?: ?[AP]M)?|(?<=T|\\d{8})\\d{4}(?:\\d\\d)?)(Z|[+-]\\d\\d:?\\d\\d)?)?" +
    `|(\\d\\d?:\\d\\d(?::\\d\\d)?(?: ?[AP]M)?)|([12]\\d{9}(?:\\d{3}){0,3})(?:\\.\\d+)?|(${YEAR}-${MONTH}))(?![\\w:-])`,
  "gi",
);

/** The layout of a date, or `undefined` if its day and month could be either way round. */
function dateLayoutOf(date: string): string | undefined {
  const [mark = ""] = /\D/.exec(date) ?? [];
  if (/^\d{4}/.test(date)) return ["YYYY", "MM", "DD"].join(mark);
  const [first = 0, second = 0] = date.split(mark).map(Number);
  if (first > 12 === second > 12) return undefined;
  return (first > 12 ? ["DD", "MM", "YYYY"] : ["MM", "DD", "YYYY"]).join(mark);
}

function clockLayoutOf(clock: string): string {
  const fields = [/m$/i.test(clock) ? "h" : "HH", "mm", "ss"];
  return clock
    .replace(/\.\d+/, ".SSS")
    .replace(/\d\d?/g, () => fields.shift() ?? "")
    .replace(/[ap]m$/i, "A");
}

/** The spellings of the sample values in a text. */
export function samplesIn({ source, text }: Clue): Sighting[] {
  return [...text.matchAll(SAMPLE)].flatMap(([whole, date, , , joint, clock, offset, clockAlone, epoch, month]) => {
    const at = { source, text: whole };
    if (epoch) return { as: EPOCH_BY_DIGITS[epoch.length] as ArgumentSpelling, ...at };
    if (month) return { as: "pattern", pattern: "YYYY-MM", ...at };
    const layout = date && dateLayoutOf(date);
    if (date && !layout) return { as: "pattern", ...at };
    const time = clock ?? clockAlone;
    return { ...spelledAs(layout, joint?.toUpperCase(), time && clockLayoutOf(time), offset), ...at };
  });
}

/** A schema's regular expression as a value that it would take. It is never run, as it could take any time. */
export function sampleOfPattern(pattern: string): string {
  const digits = pattern.replace(/(?:\\d|\[0-9\])(?:\{(\d)(?:,(\d))?\})?/g, (_, least = 1, most = least) =>
    "1".repeat(most),
  );
  const plain = digits.replace(/\(\?:|[\^$\\()?]/g, "").replace(/Z\|\[\+-\]|\[\+-\]/, "+");
  if (/^\[0?0?1(-1)?\]?.*2\[0-3\].*:/.test(plain)) return plain.split(":").length > 2 ? "11:11:11" : "11:11";
  // A run of digits alone is as often an id.
  return /^1+$/.test(plain) ? "" : plain.replace(/^1111|1111$/, "2011");
}
