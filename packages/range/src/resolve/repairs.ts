import { exactLength, formatLength, type LengthUnit, UNITS } from "@time/duration";
import { nearestWord } from "./nearest-word.js";

/** What `String.prototype.replace` takes. */
type Mend = string | ((match: string, ...groups: string[]) => string);

/** A slip, each way to mend it, and why it is refused where that is not plain. */
type Repair = readonly [slip: RegExp, mends: readonly Mend[], why?: string];

const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec";

const pad2 = (digits: string | number): string => `${digits}`.padStart(2, "0");
const isoDate = (year: string, month: string | number, day?: string): string =>
  `${year.padStart(4, "20")}-${pad2(month)}${day ? `-${pad2(day)}` : ""}`;

function namedDate(text: string, dayBefore: string, name: string, dayAfter: string, year: string): string {
  return MONTHS.includes(name) ? isoDate(year, MONTHS.indexOf(name) / 4 + 1, dayBefore ?? dayAfter) : text;
}

function inOneUnit(text: string): string {
  let sec = 0;
  for (const [, count, unit] of text.matchAll(/([\d.]+) ?([smhdw])/g)) {
    sec += Number(count) * UNITS[unit as LengthUnit].sec;
  }
  // 1.1 × 3600 is not quite 3960 in floating point.
  const length = exactLength(Number(sec.toFixed(6)));
  return length ? formatLength(length) : text;
}

/** The slips that people and models make. Each is applied, in order, to what the ones before it left. */
export const REPAIRS: readonly Repair[] = [
  // Filler and joiners: "from yesterday at 9am until today", "between X and Y", "2025-2026", "last_week".
  [/["'`,?]|\.$|\[.*?\]|\b(?:in|for|over|the|from|at|on) /g, [""]],
  [/^between (.+) and /, ["$1 to "]],
  [/ (?:until|through) |\.{3,}|(?<=\d{4}(?:-\d\d)*)-(?=\d{4})/, [".."]],
  [/(?<=[a-z]{2})[_-](?=[a-z])/g, [" ", ".."]],

  // Dates: "2026/10/9", "10/09/26", "9th October 2026", "Q3 2026".
  [/\b(\d{4})[/.-](\d\d?)[/.-](\d\d?)\b/g, [(_, year, month, day) => isoDate(year, month, day)]],
  [
    /(?<![\d:-])(\d\d?)[/.-](\d\d?)[/.-](\d{4}|\d\d)\b/g,
    [(_, month, day, year) => isoDate(year, month, day), (_, day, month, year) => isoDate(year, month, day)],
    "Its order would be a guess.",
  ],
  [/\b(?:(\d\d?)[a-z]* )?([a-z]{3})[a-z]* (?:(\d\d?)[a-z]* )?(\d{4})(?![\d-])/g, [namedDate]],
  [/\b(Q\d) (\d{4})|(\d{4}) ?(Q\d|W\d\d)/gi, ["$2$3-$1$4"]],

  // Words: "ytd", "noon", "lastweek", "7days", "yesterdya", "an hour", "previous 7 days", "since 24h", "friday".
  [/\b([wmqy])td\b/, [(_, letter) => `${["week", "month", "quarter", "year"]["wmqy".indexOf(letter)]} to date`]],
  [/\bnoon\b/g, ["12pm"]],
  [/\b(?:midnight|24:00)\b/g, ["00:00"]],
  [/(?<=\b(?:last|past|next|this))\B|(?<=\d)(?=[a-z]{2})(?![ap]m)/g, [" "]],
  [/\ban? /, ["1 "]],
  [/[a-z]{2,}/g, [nearestWord]],
  [/^previous day$/, ["yesterday", "last day"]],
  [/^this (?=.* to date)|^(?:last |[+-])(?=P)/, [""]],
  [/^previous (?=\d|hour|\w+day)|^since[ -](?=\d+ ?[smhdw][a-z]*$)/, ["last "]],
  [/^\+/, ["next "]],
  [
    /(?:this )?(?<!last |next )\b((?:mon|tues|wednes|thurs|fri|satur|sun)day)/g,
    ["last $1", "next $1"],
    "A weekday needs last or next.",
  ],

  // Lengths: "24H", "3M", "1y", "now-2 hours", "1h30m", "1.5h".
  [/(?<!P[\w.]*)(?<=\d|now.*\/)[SHDWY]\b/g, [(unit) => unit.toLowerCase()], "Units are case-sensitive."],
  [/(?<!now\S*)(?:^-|\b)(\d+) ?M\b/g, ["$1 months", "$1m"], "M could mean months or minutes."],
  [/(?<!now\S*)(?:^-|\b)(\d+)y\b/g, ["$1 years"]],
  [/(?<=now[+-]\d+) ([smhdwy])([a-z]*)/g, [(_, letter, rest) => ((letter + rest).startsWith("mo") ? "M" : letter)]],
  [/(\d+) (month|year)s?/g, [(_, count, unit) => `${count} ${unit}${count === "1" ? "" : "s"}`]],
  [/(?<![\w:.])(?:(?:\d+ ?[smhdw](?!onth)[a-z]* ?(?:and )?)+\d+|\d*\.\d+|0\d+) ?[smhdw](?!onth)[a-z]*/g, [inOneUnit]],

  // Clock times: "08:00+0200", "2026-10-08 08:00-07:00" as an instant, "2pm-4", "9-17", and one with no day.
  [/(?<=:\d\d(?:\.\d+)?[+-]\d\d)(?=\d\d\b)/g, [":"]],
  [/(\d) (\d\d:\d\d-\d\d:\d\d)/g, ["$1T$2"]],
  [/(?<=\d[ap]m(?:-|\.\.| to )\d\d?(?::\d\d)?)$/, ["pm", "am"], "The end needs am or pm too."],
  [/(?<=^| )(\d\d?)(-|\.\.| to )(\d\d?)$/, ["$1:00$2$3:00"]],
  [/^(since )?(?=\d\d?(?:[:-]|[ap]m))/, ["$1today ", "$1yesterday "], "A clock time needs a day."],

  // The wrong joiner: "now-1h/now", "2026-10-01..P1M".
  [/(?<=now[+/-].*)\/(?!.\b)|\/(?=now[+/-])/, [".."], '"/" does not join date math.'],
  [/(?:\.\.| to )(?=P)|(?<=^P\w+)(?:\.\.| to )/, ["/"]],
];
