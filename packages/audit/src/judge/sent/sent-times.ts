import { formatDuration } from "@time/duration";
import { addMonths, formatDate, fromEpochDay, parseDate, toEpochDay } from "@time/instant";
import { unlessRefused } from "@time/instant/internal";
import type { Arguments } from "@time/period-form";
import { type InferredArgument, readArgumentValue, toPattern } from "@time/period-form/infer";
import { type Reading, readTime } from "@time/range/english";
import { fixedZone } from "@time/zone";
import { Calendar, DAY_MS, HOUR_MS, MINUTE_MS, type Ms, type Setting } from "../calendar.js";
import { msOfDuration, UNIT_MS } from "../lengths.js";
import type { SentTime } from "./sent.js";

/** One argument of a call, and what is known of it. */
export interface Argument {
  readonly name: string;
  readonly value: unknown;
  readonly facts: InferredArgument;
  /** The clock that its value is on, if it has no offset and the tool says which. */
  readonly calendar: Calendar | undefined;
}

/** Which side of a span a value is, if it is one. */
export type Side = "start" | "end" | "point";

/** Google Analytics' way to write a date. */
const DAYS_AGO = /^(\d{1,4})daysAgo$/;
const UTC = new Calendar(fixedZone(0));
const likeTheValue = ({ value }: Argument, count: number): string | number =>
  typeof value === "string" ? String(count) : count;
const wallText = (wall: Ms): string => new Date(wall).toISOString().slice(0, 19);

/** ISO 8601 text in the layout that the argument has, or else that its value has. */
function laidOut(iso: string, { value, facts }: Argument): string | undefined {
  if (/^\d{4}-\d\d-\d\d(T|$)/.test(String(value))) return iso;
  if (facts.pattern) return toPattern(iso, facts.pattern);
  return /^\d{4}-\d\d-\d\d /.test(String(value)) ? iso.replace("T", " ") : undefined;
}

const only = ({ name }: Argument, value: unknown): Arguments | undefined =>
  value === undefined ? value : { [name]: value };

function instantTime(argument: Argument, at: Ms, { person }: Setting): SentTime {
  const { name, value, facts } = argument;
  const count = Number(value);
  const spell = (ms: Ms): Arguments | undefined => {
    if (Number.isNaN(count)) return only(argument, (facts.offset === "utc" ? UTC : person).write(ms));
    const unitMs = 10 ** Math.round(Math.log10(at / count));
    return Number.isSafeInteger(Math.round(ms / unitMs))
      ? only(argument, likeTheValue(argument, Math.round(ms / unitMs)))
      : undefined;
  };
  return { values: { [name]: value }, options: [at], form: "instant", spell };
}

/** A value with no offset, of a tool that does not say its zone, is on the person's clock or in UTC. */
function wallTime(
  wall: Ms,
  calendar: Calendar | undefined,
  { person }: Setting,
  rest: Pick<SentTime, "values"> & { write(iso: string): Arguments | undefined },
): SentTime {
  const options = [...new Set((calendar ? [calendar] : [person, UTC]).map((each) => each.instantOf(wall)))];
  const spell = (ms: Ms): Arguments | undefined => rest.write(wallText((calendar ?? person).wallOf(ms)));
  return { values: rest.values, options, unknown: calendar ? undefined : "zone", form: "wall", spell };
}

function dateTime(argument: Argument, day: number, side: Side, { person }: Setting): SentTime {
  const { name, value, facts } = argument;
  const isAfter = side === "start" && (facts.edge === "exclusive" || (!facts.edge && /after/i.test(name)));
  const shifts =
    side === "end"
      ? { inclusive: [1], exclusive: [0], unknown: [1, 0] }[facts.edge ?? "unknown"]
      : !isAfter
        ? [0]
        : facts.edge
          ? [1]
          : [0, 1];
  return {
    values: { [name]: value },
    options: shifts.map((shift) => person.startOf(day + shift)),
    unknown: shifts.length > 1 ? "edge" : undefined,
    form: "date",
    floor: (ms) => person.floorToDay(ms),
    ceil: (ms) => person.ceilToDay(ms),
    // A tool whose days are another zone's may need one more of them.
    leewayMs:
      side !== "point" &&
      argument.calendar &&
      argument.calendar.offsetAt(day * DAY_MS) !== person.offsetAt(day * DAY_MS)
        ? DAY_MS + HOUR_MS
        : 0,
    spell: (ms) => only(argument, laidOut(formatDate(person.dayOf(ms) - (shifts[0] as number)), argument)),
  };
}

/** The two ends of a month that an argument names. */
export function monthTimes(
  values: Arguments,
  month: string,
  { person }: Setting,
  write: (month: string) => Arguments | undefined,
): [SentTime, SentTime] {
  const firstDayOf = (ms: Ms): number => {
    const date = fromEpochDay(person.dayOf(ms));
    return toEpochDay(date.year, date.month, 1);
  };
  const first = parseDate(`${month}-01`);
  const timeAt = (day: number, back: number): SentTime => ({
    values,
    options: [person.startOf(day)],
    form: "date",
    floor: (ms) => person.startOf(firstDayOf(ms)),
    ceil: (ms) => person.startOf(addMonths(firstDayOf(ms - 1), 1)),
    spell: (ms) => write(formatDate(firstDayOf(ms - back)).slice(0, 7)),
  });
  return [timeAt(first, 0), timeAt(addMonths(first, 1), 1)];
}

/** A day that was sent in words, of a tool that may take no dates. */
const dayInWords = (argument: Argument, day: number, side: Side, setting: Setting): SentTime => ({
  ...dateTime(argument, day, side, setting),
  spell: () => undefined,
});

/** What a value's own words mean. There is no reading if they are not understood. */
export const readingsOf = (words: string, { now, person }: Setting): Reading[] =>
  unlessRefused(() => readTime(words, { now: person.write(now), zone: person.zone.name })) ?? [];

/** A value that is itself words or date math, such as `tomorrow` or `now-1h`. */
function wordsTime(argument: Argument, side: Side, setting: Setting): SentTime | undefined {
  const { name, value } = argument;
  if (typeof value !== "string" || !/[a-z]/i.test(value) || !setting.hasClock) return undefined;
  const daysAgo = DAYS_AGO.exec(value)?.[1];
  if (daysAgo) return dayInWords(argument, setting.person.dayOf(setting.now) - Number(daysAgo), side, setting);
  const [reading, other] = readingsOf(value, setting);
  if (!reading || "duration" in reading || reading.approximate) return undefined;
  const rest = { values: { [name]: value }, spell: (ms: Ms) => only(argument, setting.person.write(ms)) };
  if ("at" in reading)
    return other && "at" in other ? undefined : { ...rest, options: [Date.parse(reading.at)], form: "instant" };
  if (
    !reading.from ||
    !reading.to ||
    (other && !reading.assumed.includes("year") && reading.assumed.length > 0 && reading.grain === "day")
  )
    return undefined;
  const [from, to] = [Date.parse(reading.from), Date.parse(reading.to)];
  if (reading.grain === "day" && to - from < 2 * DAY_MS)
    return dayInWords(argument, setting.person.dayOf(from), side, setting);
  const ends = side === "start" ? [from] : side === "end" ? [to, from] : [];
  return ends.length > 0
    ? { ...rest, options: ends, unknown: ends.length > 1 ? "edge" : undefined, form: "instant" }
    : undefined;
}

export const clockMsOf = ({ value, facts }: Argument): number | undefined => {
  const read = readArgumentValue(value, facts);
  return read && "clock" in read ? Date.parse(`1970-01-01T${read.clock}Z`) : undefined;
};

/** What an argument's value is as a time. `clock` is the argument that has the time of day of a date. */
export function timeOf(argument: Argument, side: Side, setting: Setting, clock?: Argument): SentTime | undefined {
  const { name, value, facts, calendar } = argument;
  const read = readArgumentValue(value, facts);
  if (!read) {
    const isEpoch = /^\d{9,20}$/.test(String(value)) && facts.as.length === 1 && facts.as[0]?.startsWith("epoch");
    return isEpoch && facts.unit
      ? instantTime(argument, Number(value) * UNIT_MS[facts.unit], setting)
      : wordsTime(argument, side, setting);
  }
  if ("at" in read) return instantTime(argument, Date.parse(read.at), setting);
  if ("wall" in read) {
    const write = (iso: string): Arguments | undefined => only(argument, laidOut(iso, argument));
    return wallTime(Date.parse(`${read.wall}Z`), calendar, setting, { values: { [name]: value }, write });
  }
  if (!("date" in read)) return undefined;
  const day = parseDate(read.date);
  const clockMs = clock && clockMsOf(clock);
  if (!clock || clockMs === undefined) return dateTime(argument, day, side, setting);
  const write = (iso: string): Arguments | undefined => {
    const [date, time] = [laidOut(iso.slice(0, 10), argument), toPattern(iso, clock.facts.pattern ?? "HH:mm")];
    return date && time ? { [name]: date, [clock.name]: time } : undefined;
  };
  // A date and a clock time that are sent apart are copied as they were said, so they are on the person's clock.
  return wallTime(day * DAY_MS + clockMs, calendar ?? clock.calendar ?? setting.person, setting, {
    values: { [name]: value, [clock.name]: clock.value },
    write,
  });
}

/** A length, the step that it is counted in, and how to write another. It is `undefined` if its unit is not known. */
export function lengthOf(
  argument: Argument,
): { ms: number; stepMs: number; spell(ms: number): Arguments | undefined } | undefined {
  const { value, facts } = argument;
  const isCount = !Number.isNaN(Number(value));
  const read = isCount && facts.unknown.includes("unit") ? undefined : readArgumentValue(value, facts);
  if (!read || !("duration" in read)) return undefined;
  const ms = msOfDuration(read.duration);
  const stepMs = isCount && facts.unit ? UNIT_MS[facts.unit] : facts.choices ? DAY_MS : MINUTE_MS;
  const spell = (other: number): Arguments | undefined => {
    if (facts.choices || other < 0) return undefined;
    if (isCount) return only(argument, other % stepMs === 0 ? likeTheValue(argument, other / stepMs) : undefined);
    const minutes = Math.ceil(other / MINUTE_MS);
    return only(
      argument,
      String(value)[0] === "P" ? formatDuration({ minutes }) : String(value).replace(/\d+\w$/, `${minutes}m`),
    );
  };
  return { ms, stepMs, spell };
}

/** The far end of a look-back or a look-ahead. */
export function reachOf(argument: Argument, sign: 1 | -1, { now }: Setting): SentTime | undefined {
  const length = lengthOf(argument);
  if (!length) return undefined;
  const { ms, stepMs } = length;
  const most = argument.facts.maximum === undefined ? Number.POSITIVE_INFINITY : argument.facts.maximum * stepMs;
  const outward = (target: Ms): Ms =>
    now + sign * Math.min(most, Math.max(0, Math.ceil((sign * (target - now) - 1000) / stepMs) * stepMs));
  return {
    values: { [argument.name]: argument.value },
    options: [now + sign * ms],
    form: "count",
    floor: outward,
    ceil: outward,
    leewayMs: argument.facts.choices ? Number.POSITIVE_INFINITY : stepMs >= DAY_MS ? stepMs : 0,
    spell: (target) => length.spell(sign * (target - now)),
  };
}
