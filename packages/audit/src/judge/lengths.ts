import { parseDuration, stepsOf } from "@time/duration";
import type { CountUnit } from "@time/period-form/infer";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "./calendar.js";

/** Each unit in milliseconds. */
export const UNIT_MS: Readonly<Record<CountUnit, number>> = {
  ns: 1e-6,
  us: 1e-3,
  ms: 1,
  s: 1000,
  m: MINUTE_MS,
  h: HOUR_MS,
  d: DAY_MS,
  w: 7 * DAY_MS,
  mo: 30 * DAY_MS,
  y: 365 * DAY_MS,
};

/** An ISO 8601 duration in milliseconds, at 30 days a month and 365 a year. */
export function msOfDuration(text: string): number {
  const { months, days, sec, nano } = stepsOf(parseDuration(text), 1);
  return Math.floor(months / 12) * UNIT_MS.y + (months % 12) * UNIT_MS.mo + days * DAY_MS + sec * 1000 + nano / 1e6;
}
