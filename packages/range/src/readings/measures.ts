import type { SpanUnit, Unit } from "./tree.js";

/** In seconds, as a clock time is. */
export const HOUR = 3600;
export const HALF_DAY: number = 12 * HOUR;

/** Stands in for an unsaid year, since every day of every month is in it. */
export const A_LEAP_YEAR = 2000;

const UNITS_BY_SIZE: readonly (Unit | SpanUnit | undefined)[] = [
  "ms",
  "s",
  "m",
  "h",
  "d",
  "weekend",
  "w",
  "M",
  "Q",
  "H",
  "y",
];

/** Whether one unit is shorter than another. No unit at all is the shortest. */
export const isShorter = (a: Unit | SpanUnit | undefined, b: Unit | SpanUnit | undefined): boolean =>
  UNITS_BY_SIZE.indexOf(a) < UNITS_BY_SIZE.indexOf(b);
