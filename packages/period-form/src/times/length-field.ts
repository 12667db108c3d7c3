import {
  type Duration,
  exactLength,
  formatDuration,
  formatLength,
  LENGTH_UNITS,
  scanDuration,
  scanLength,
  stepsOf,
  UNITS,
} from "@time/duration";
import { addTime, type Elapsed, NANO_PER_MS, type Timestamp } from "@time/instant";
import { stepCalendar, type Zone } from "@time/zone";
import type { CountedUnit, LengthField } from "./declaration.js";
import { valueIn } from "./point-field.js";
import { type Call, Fault, type Values } from "./time.js";

/** A length as a tool counts it, with days of 24 hours. */
export interface Amount {
  readonly months: number;
  readonly ms: number;
}

const MONTHS: Partial<Record<CountedUnit, number>> = { mo: 1, y: 12 };
const NOTHING: Duration = {
  sign: 1,
  years: 0,
  months: 0,
  weeks: 0,
  days: 0,
  hours: 0,
  minutes: 0,
  seconds: 0,
  nano: 0,
};
const MAX_DECIMALS = 3;

/** The milliseconds in 24 hours. */
export const DAY_MS: number = UNITS.d.sec * 1000;

/** An exact length in milliseconds. */
export const msOf = ({ sec, nano }: Elapsed): number => sec * 1000 + nano / NANO_PER_MS;

/** A duration's size. */
export function amountOf(duration: Partial<Duration>): Amount {
  const { months, days, sec, nano } = stepsOf({ ...NOTHING, ...duration }, 1);
  return { months, ms: msOf({ sec: days * UNITS.d.sec + sec, nano }) };
}

/** An instant, moved on (1) or back (-1) by an amount. */
export function moved(start: Timestamp, { months, ms }: Amount, sign: 1 | -1, zone: () => Zone): Timestamp {
  const stepped = months ? stepCalendar(start, sign * months, 0, zone()) : start;
  return addTime(stepped, sign * Math.floor(ms / 1000), sign * Math.round((ms % 1000) * NANO_PER_MS));
}

/** The finest unit that a field takes. */
export function unitOf({ as, unit = "s", units = LENGTH_UNITS }: LengthField): CountedUnit {
  return as === "count" ? unit : ([...LENGTH_UNITS].find((one) => units.includes(one)) as CountedUnit);
}

/** One of a unit. */
export const oneOfUnit = (unit: CountedUnit): Amount => ({
  months: MONTHS[unit] ?? 0,
  ms: unit === "ms" ? 1 : (UNITS[unit as "s"]?.sec ?? 0) * 1000,
});

/** A count as a duration. A fraction of a fixed unit is given in seconds, and one of a month is none. */
export function durationOfCount(count: number, unit: CountedUnit): Partial<Duration> | undefined {
  if (!(count >= 0 && count < 1e15)) return undefined;
  if (unit === "mo" || unit === "y")
    return Number.isInteger(count) ? { [unit === "y" ? "years" : "months"]: count } : undefined;
  if (unit !== "ms" && Number.isInteger(count)) return { [UNITS[unit].part]: count };
  const ms = Math.round(count * oneOfUnit(unit).ms);
  return { seconds: Math.floor(ms / 1000), nano: (ms % 1000) * NANO_PER_MS };
}

function writeCount({ months, ms }: Amount, field: LengthField): string | number | Fault {
  const { argument, fraction, minimum = 0, maximum = Number.MAX_SAFE_INTEGER } = field;
  const one = oneOfUnit(unitOf(field));
  const [total, size, rest] = one.months ? [months, one.months, ms] : [ms, one.ms, months];
  if (rest > 0 || (total * (fraction && !one.months ? 10 ** MAX_DECIMALS : 1)) % size > 0)
    return new Fault("inexact", argument);
  const count = total / size;
  if (count < minimum || count > maximum) return new Fault("out-of-range", argument);
  return field.string ? String(count) : count;
}

const WRITERS: Record<LengthField["as"], (amount: Amount, field: LengthField) => string | number | Fault | undefined> =
  {
    count: writeCount,
    compact({ months, ms }, { units }) {
      const length = months === 0 ? exactLength(ms / 1000, units) : undefined;
      return length && formatLength(length);
    },
    iso({ months, ms }) {
      const length = exactLength(ms / 1000, "smhd");
      return formatDuration({
        months,
        ...(length ? durationOfCount(length.count, length.unit) : durationOfCount(ms, "ms")),
      });
    },
  };

/** The value that names just this amount. */
export function writeLength(amount: Amount, field: LengthField): Values | Fault {
  const value = Number.isInteger(amount.ms) ? WRITERS[field.as](amount, field) : undefined;
  if (value === undefined) return new Fault("inexact", field.argument);
  return value instanceof Fault ? value : [[field.argument, value]];
}

const READERS: Record<LengthField["as"], (text: string, field: LengthField) => Partial<Duration> | undefined> = {
  count: (text, field) => (/^\d+(?:\.\d+)?$/.test(text) ? durationOfCount(Number(text), unitOf(field)) : undefined),
  compact(text) {
    const length = scanLength(text);
    return length && durationOfCount(length.count, length.unit);
  },
  iso(text) {
    const duration = scanDuration(text);
    return text[0] === "P" && typeof duration === "object" ? duration : undefined;
  },
};

/** The length that a call has in a field. */
export function readLength(field: LengthField, call: Call): Partial<Duration> | Fault {
  const value = valueIn(call, field.argument);
  if (value === undefined) return new Fault("absent", field.argument);
  const type = field.as === "count" && !field.string ? "number" : "string";
  return (typeof value === type && READERS[field.as](String(value), field)) || new Fault("misspelled", field.argument);
}
