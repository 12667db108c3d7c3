import { MINUTE_MS, type Ms } from "../calendar.js";
import type { Target } from "../said/said.js";
import type { SentTime } from "../sent/sent.js";

/** `open` is no mistake, but no confirmation either. */
export type Agreement = "fits" | "within" | "open" | "off";

/** How each time of a call agrees with one reading. */
export type Fit = ReadonlyMap<SentTime, Agreement>;

export const TICK_MS = 1000;
export const MOST_DRIFT_MS: number = 10 * MINUTE_MS;
const LEAST_DRIFT_MS = 90_000;
const LONGEST_TURN_MS = 20 * MINUTE_MS;

export const isNear = (a: Ms, b: Ms, byMs: number): boolean => Math.abs(a - b) <= byMs;

export const countOf = (fit: Fit, ...agreements: Agreement[]): number =>
  [...fit.values()].filter((one) => agreements.includes(one)).length;

/** How far the model's idea of now may be from the record's. */
export function driftOf({ from, to, isRelative }: Target, now: Ms): number {
  const reach = Math.max(Math.abs(from - now), Math.abs(to - now));
  return isRelative ? Math.min(MOST_DRIFT_MS, Math.max(LEAST_DRIFT_MS, reach / 20)) : TICK_MS;
}

/** A slow turn's clock is read some minutes after the words that count from it were said. */
export const isFromEarlierNow = (ms: Ms, meant: Ms, { isRelative }: Target): boolean =>
  isRelative && ms < meant && meant - ms <= LONGEST_TURN_MS;

/** The agreement that holds whichever option is the true one. */
export function underAll(time: SentTime, agree: (ms: Ms) => Agreement): Agreement {
  const [first, ...others] = time.options.map(agree) as [Agreement, ...Agreement[]];
  return others.every((other) => other === first) ? first : "open";
}
