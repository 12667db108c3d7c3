import { WEEKDAY_NAMES } from "@time/instant";
import type { DayPart, SpanUnit, Unit } from "../readings/tree.js";

const wordsOf = (text: string): string[] => text.trim().split(/\s+/);

function numbered(words: readonly string[], first = 1, step = 1): Record<string, number> {
  return Object.fromEntries(words.map((word, n) => [word, first + n * step]));
}

export const MONTHS: Readonly<Record<string, number>> = numbered(
  wordsOf("january february march april may june july august september october november december"),
);

export const WEEKDAYS: Readonly<Record<string, number>> = numbered(WEEKDAY_NAMES.map((name) => name.toLowerCase()));

export const ONES: Readonly<Record<string, number>> = numbered(wordsOf("one two three four five six seven eight nine"));

export const TEENS: Readonly<Record<string, number>> = numbered(
  wordsOf("ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"),
  10,
);

export const TENS: Readonly<Record<string, number>> = numbered(
  wordsOf("twenty thirty forty fifty sixty seventy eighty ninety"),
  20,
  10,
);

export const ORDINALS: Readonly<Record<string, number>> = {
  ...numbered(
    wordsOf(`first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth
      fifteenth sixteenth seventeenth eighteenth nineteenth twentieth`),
  ),
  thirtieth: 30,
};

/** A unit, and how many of it the word stands for. */
export type UnitWord = readonly [unit: Unit, times: number];

export const SINGULAR_UNITS: Readonly<Record<string, UnitWord>> = {
  millisecond: ["ms", 1],
  second: ["s", 1],
  sec: ["s", 1],
  minute: ["m", 1],
  hour: ["h", 1],
  day: ["d", 1],
  week: ["w", 1],
  fortnight: ["w", 2],
  month: ["M", 1],
  quarter: ["Q", 1],
  year: ["y", 1],
  decade: ["y", 10],
};

export const UNIT_WORDS: Readonly<Record<string, UnitWord>> = {
  ...SINGULAR_UNITS,
  ...Object.fromEntries(Object.entries(SINGULAR_UNITS).map(([word, unit]) => [`${word}s`, unit])),
  nights: ["d", 1],
};

/** The units of `1h30m`. A capital M is left out, as it could be months or minutes. */
export const UNIT_LETTERS: Readonly<Record<string, Unit>> = {
  ms: "ms",
  s: "s",
  m: "m",
  h: "h",
  d: "d",
  w: "w",
  y: "y",
};

export const SPAN_UNITS: Readonly<Record<string, SpanUnit>> = {
  day: "d",
  week: "w",
  weekend: "weekend",
  month: "M",
  quarter: "Q",
  year: "y",
};

export const DAY_PARTS: Readonly<Record<string, DayPart>> = {
  morning: "morning",
  forenoon: "morning",
  breakfast: "dawn",
  dawn: "dawn",
  daybreak: "dawn",
  lunch: "midday",
  lunchtime: "midday",
  afternoon: "afternoon",
  evening: "evening",
  dinner: "evening",
  dinnertime: "evening",
  supper: "evening",
  suppertime: "evening",
  nighttime: "night",
  night: "night",
  overnight: "night",
  daytime: "office",
};

/** Each word's short forms and other spellings. */
const SPELLINGS: Readonly<Record<string, string>> = {
  january: "jan",
  february: "feb febr",
  march: "mar",
  april: "apr",
  june: "jun",
  july: "jul",
  august: "aug",
  september: "sep sept",
  october: "oct",
  november: "nov",
  december: "dec",
  monday: "mon mondays",
  tuesday: "tue tues tuesdays",
  wednesday: "wed weds wednesdays",
  thursday: "thu thur thurs thursdays",
  friday: "fri fridays",
  saturday: "sat saturdays",
  sunday: "sun sundays",
  today: "tdy",
  tomorrow: "tmr tmrw tmw tmro tomoro tomorow tommorow tommorrow tomorrows",
  yesterday: "yday yest ystrdy yesterdays",
  tonight: "tonite",
  night: "nite",
  morning: "morn",
  next: "nxt",
  milliseconds: "msec msecs millis",
  minute: "min",
  minutes: "mins",
  hour: "hr",
  hours: "hrs",
  week: "wk",
  weeks: "wks",
  weekend: "wkend wknd weekends",
  month: "mo mth",
  months: "mos mths",
  quarter: "qtr",
  quarters: "qtrs",
  year: "yr",
  years: "yrs",
  forty: "fourty",
  noon: "midday",
  until: "till til untill",
  through: "thru",
  onwards: "onward",
  previous: "prev",
  approximately: "approx",
  christmas: "xmas",
  labor: "labour",
};

/** The word that each other spelling stands for. */
export const CANONICAL: ReadonlyMap<string, string> = new Map(
  Object.entries(SPELLINGS).flatMap(([word, others]) => wordsOf(others).map((other) => [other, word] as const)),
);

/** The words that a misspelt one is compared with. */
export const VOCABULARY: readonly string[] = [
  ...wordsOf(`last past next this previous since ago now today yesterday tomorrow tonight noon midnight until through
    between before after date weekend morning afternoon evening`),
  ...Object.keys(WEEKDAYS),
  ...Object.keys(MONTHS),
  ...Object.keys(UNIT_WORDS),
];

/** Words that can follow a time, and that no number counts: "at 3 with Ana", but not "at 3 sites". */
export const FUNCTION_WORDS: ReadonlySet<string> = new Set(
  wordsOf(`a about after again an and approximately are around as at because before but by called can could do does
    exactly for from here i if ill im in instead is ish it its lets my named no now ok okay on only onwards or our please
    sharp should since so sounds suits thanks that the then there through titled to too until was we were when where
    which while will with work works would you`),
);
