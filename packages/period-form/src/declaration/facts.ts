import { type DurationText, parseLength } from "@time/duration";
import {
  addTime,
  compareInstants,
  elapsedBetween,
  type InstantText,
  NANO_PER_MS,
  SEC_PER_DAY,
  type Timestamp,
} from "@time/instant";
import { expectObject } from "@time/instant/internal";
import type { TimeRange } from "@time/range";
import { type Interval, parseNow, toInterval } from "@time/range/interval";
import type { PeriodForm } from "./form.js";
import type { PeriodDirection, PeriodFacts } from "./period.js";
import { flag, length, oneOf, type Rules } from "./rules.js";

/** A fact of the tool that a window breaks. */
export type PeriodFactProblem = "time-future" | "time-past" | "beyond-retention" | "over-max-range";

/** The step of a tool that states no `granularity`. */
export const DEFAULT_GRANULARITY_MS = 60_000;

/** The rule of each fact. */
export const FACT_RULES: Rules<PeriodFacts> = {
  direction: /* @__PURE__ */ oneOf("past", "future", "any"),
  retention: length,
  horizon: length,
  maxRange: length,
  granularity: length,
  filtersToAsked: flag,
  capped: flag,
};

/** A tool's facts, as numbers. */
export interface Limits {
  readonly direction: PeriodDirection | undefined;
  readonly retentionSec: number | undefined;
  readonly horizonSec: number | undefined;
  /** `Infinity` when there is no limit. */
  readonly maxRangeSec: number;
  readonly granularityMs: number | undefined;
}

/** Other keys are let through, so that a whole period can stand for its facts. */
export function expectFacts(facts: PeriodFacts | undefined): PeriodFacts {
  const given = expectObject(facts ?? {}, "facts");
  for (const [key, rule] of Object.entries(FACT_RULES)) if (given[key] !== undefined) rule(given[key], `facts.${key}`);
  return given;
}

const secOf = (text: DurationText | undefined): number | undefined =>
  text === undefined ? undefined : parseLength(text).sec;

/** Reads facts that have been checked. */
export function limitsOf({ direction, retention, horizon, maxRange, granularity }: PeriodFacts): Limits {
  const granularitySec = secOf(granularity);
  return {
    direction,
    retentionSec: secOf(retention),
    horizonSec: secOf(horizon),
    maxRangeSec: secOf(maxRange) ?? Infinity,
    granularityMs: granularitySec && granularitySec * 1000,
  };
}

/** The longest range that a form may read. */
export function maxRangeSecOf(form: PeriodForm, limits: Limits): number {
  return secOf(form.maxRange) ?? limits.maxRangeSec;
}

/** Whether a range's reach, its length less a millisecond, is within a limit. */
export function fits({ from, to }: Interval, maxRangeSec: number): boolean {
  const { sec, nano } = elapsedBetween(from, to);
  return sec * 1000 + Math.ceil(nano / NANO_PER_MS) - 1 <= Math.round(maxRangeSec * 1000);
}

/** Why the source holds none of a range, if it does not. */
export function outsideSource(
  range: Interval,
  limits: Limits,
  context: { readonly now: Timestamp },
): PeriodFactProblem | undefined {
  if (limits.direction === "past" && compareInstants(range.from, context.now) > 0) return "time-future";
  if (limits.direction === "future" && compareInstants(range.to, context.now) <= 0) return "time-past";
  const lastDay = limits.horizonSec && Math.floor((context.now.epochSec + limits.horizonSec) / SEC_PER_DAY);
  if (lastDay && addTime(range.to, 0, -1).epochSec >= (lastDay + 1) * SEC_PER_DAY) return "time-future";
  if (limits.retentionSec === undefined) return undefined;
  return compareInstants(range.to, addTime(context.now, -limits.retentionSec)) <= 0 ? "beyond-retention" : undefined;
}

/** Whether the oldest instant that the source keeps lies inside a range. */
export function straddlesRetention(range: Interval, limits: Limits, context: { readonly now: Timestamp }): boolean {
  if (limits.retentionSec === undefined) return false;
  const oldest = addTime(context.now, -limits.retentionSec);
  return compareInstants(range.from, oldest) < 0 && compareInstants(oldest, range.to) < 0;
}

/** The first of the facts that a range breaks, else `undefined`. */
export function periodFactProblem(
  range: TimeRange,
  facts: PeriodFacts | undefined,
  now: InstantText,
): PeriodFactProblem | undefined {
  const interval = toInterval(range);
  const limits = limitsOf(expectFacts(facts));
  const problem = outsideSource(interval, limits, { now: parseNow(now) });
  return problem ?? (fits(interval, limits.maxRangeSec) ? undefined : "over-max-range");
}

/** Whether a range starts before the oldest instant that the source keeps, and ends after it. */
export function partlyBeyondRetention(range: TimeRange, facts: PeriodFacts | undefined, now: InstantText): boolean {
  return straddlesRetention(toInterval(range), limitsOf(expectFacts(facts)), { now: parseNow(now) });
}

/** The tool's step, in milliseconds. */
export function granularityMsOf(facts: PeriodFacts | undefined): number {
  return limitsOf(expectFacts(facts)).granularityMs ?? DEFAULT_GRANULARITY_MS;
}

/** `maxRange` in milliseconds, or `undefined` if there is none. */
export function widestMsOf(facts: PeriodFacts | undefined): number | undefined {
  const sec = secOf(expectFacts(facts).maxRange);
  return sec && sec * 1000;
}

/** The `maxRange` that holds for a form: its own, else the period's. */
export function formMaxRange(form: PeriodForm, facts: PeriodFacts | undefined): DurationText | undefined {
  return form.maxRange ?? facts?.maxRange;
}

/** The facts, with the `maxRange` that holds for a form. */
export function formFacts(form: PeriodForm, facts: PeriodFacts | undefined): PeriodFacts {
  return form.maxRange === undefined ? (facts ?? {}) : { ...facts, maxRange: form.maxRange };
}

/** The facts, with the widest `maxRange` of any form, or with none if some form has no limit. */
export function toolFacts(forms: readonly PeriodForm[], facts: PeriodFacts | undefined): PeriodFacts {
  if (forms.length === 0) return facts ?? {};
  const { maxRange: _, ...others } = facts ?? {};
  const maxRange = forms
    .map((form) => formMaxRange(form, facts))
    .reduce((widest, next) => ((secOf(next) ?? Infinity) > (secOf(widest) ?? Infinity) ? next : widest));
  return maxRange === undefined ? others : { ...others, maxRange };
}
