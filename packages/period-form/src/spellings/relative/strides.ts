import type { Shift, Stride } from "./relative-time.js";

/** A tool's names for its units. */
export type UnitNames = ReadonlyMap<string, Stride>;

export const SECOND: Stride = { sec: 1 };
export const MINUTE: Stride = { sec: 60 };
export const HOUR: Stride = { sec: 3600 };
export const DAY: Stride = { days: 1 };
export const WEEK: Stride = { days: 7 };
export const MONTH: Stride = { months: 1 };
export const YEAR: Stride = { months: 12 };

/** So many days of 24 hours. */
export const fixedDays = (count: number): Stride => ({ sec: count * 86_400 });

/** Each key is the names of one unit, with spaces between them. */
export function unitNames(units: Readonly<Record<string, Stride>>): UnitNames {
  return new Map(
    Object.entries(units).flatMap(([names, span]) => names.split(" ").map((name) => [name, span] as const)),
  );
}

/** Go's units, and the days and weeks that Prometheus, Grafana and others add to them. */
export const GO_UNITS: UnitNames = /* @__PURE__ */ unitNames({
  ns: { sec: 1e-9 },
  "u us µ µs": { sec: 1e-6 },
  ms: { sec: 1e-3 },
  s: SECOND,
  m: MINUTE,
  h: HOUR,
  d: /* @__PURE__ */ fixedDays(1),
  w: /* @__PURE__ */ fixedDays(7),
});

const MAX_CHARS = 200;
const PART = /([+-]?)(\d+(?:\.\d+)?)([a-zA-Zµ]+)/y;

/** A move by so many of a unit. A part of a calendar unit has no length. */
export function shiftBy(count: number, unit: Stride | undefined): Shift | undefined {
  if (unit === undefined || !(unit.sec || Number.isInteger(count))) return undefined;
  return {
    by: { ...unit, sec: (unit.sec ?? 0) * count, days: (unit.days ?? 0) * count, months: (unit.months ?? 0) * count },
  };
}

/** Reads counts with units, such as `-1h30m+5s`, in which a sign holds until the next. Empty text has none. */
export function scanShifts(text: string, units: UnitNames, firstSign = 1): Shift[] | undefined {
  if (text.length > MAX_CHARS) return undefined;
  const shifts: Shift[] = [];
  let sign = firstSign;
  for (PART.lastIndex = 0; PART.lastIndex < text.length; ) {
    const [, written, count, name = ""] = PART.exec(text) ?? [];
    if (written) sign = written === "-" ? -1 : 1;
    const shift = shiftBy(sign * Number(count), units.get(name));
    if (shift === undefined) return undefined;
    shifts.push(shift);
  }
  return shifts;
}

/** The seconds in an unsigned length such as `1h30m` or `1.5h`. */
export function scanGoLength(text: string): number | undefined {
  const shifts = /[+-]/.test(text) ? undefined : scanShifts(text, GO_UNITS);
  return shifts?.reduce((sum, shift) => sum + ("by" in shift ? (shift.by.sec ?? 0) : 0), 0) || undefined;
}
