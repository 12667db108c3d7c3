import { compareInstants } from "@time/instant";
import type { TimeRange } from "@time/range";
import { type Interval, sameInterval, subtract, toUtcRange } from "@time/range/interval";
import type { Zone } from "@time/zone";
import type { Arguments } from "../arguments/path.js";
import { fits, maxRangeSecOf, outsideSource, straddlesRetention } from "../declaration/facts.js";
import type { PeriodForm } from "../declaration/form.js";
import { isClosed, type Layout } from "../declaration/layout.js";
import type { PeriodFacts } from "../declaration/period.js";
import { sourceFrom } from "../declaration/source.js";
import { toDayStart } from "../spellings/date-spelling.js";
import { toTick } from "../spellings/spellings.js";
import type { CallContext } from "./context.js";
import { type Job, jobOf } from "./job.js";
import type { TimeRefusal } from "./refusal.js";
import type { WindowToConvert } from "./window.js";
import {
  endsAgainstNow,
  moveOutward,
  nextDayStart,
  onTicks,
  writeRange,
  writeUpToNow,
  writingZoneOf,
} from "./write-call.js";

/** A window as the arguments of the form at index `form`. */
export interface Conversion {
  readonly form: number;
  readonly values: Arguments;
  /** A bound moved outward to the form's precision, or a look-back is longer than the window or stops at now. */
  readonly rounded?: true;
}

/** A conversion that reads more than the window. */
export interface WidenedConversion extends Conversion {
  /** What the tool reads. */
  readonly sent: TimeRange;
  /** The parts of `sent` that were not asked for, in time order. */
  readonly extra: readonly TimeRange[];
}

/** One call, or the reason why one call cannot read the window. */
export type ToolConversion =
  | {
      readonly conversion: Conversion | WidenedConversion;
      readonly partlyBeyondRetention?: true;
      readonly refused?: never;
    }
  | { readonly refused: TimeRefusal; readonly conversion?: never; readonly partlyBeyondRetention?: never };

/** One way to convert. `maxSec` is the longest range that the form may read. */
type Way<Found> = (job: Job, layout: Layout, zone: Zone, maxSec: number) => Found | undefined;

function firstForm<Found>(job: Job, way: Way<Found>, maxSecOf: (form: PeriodForm) => number) {
  for (const [form, layout] of job.source.layouts.entries()) {
    const zone = writingZoneOf(layout, job.context);
    const found = zone && way(job, layout, zone, maxSecOf(layout.form));
    if (found) return { form, ...found };
  }
  return undefined;
}

const exactly: Way<Omit<Conversion, "form">> = ({ asked, context, stepMs }, layout, zone, maxSec) => {
  const { range, bounds } = asked;
  if (!fits(range, maxSec)) return undefined;
  if (isClosed(layout)) {
    const call = writeRange(layout, onTicks(layout, bounds, maxSec), zone);
    return call && withRounded(call.values, !sameInterval(call.sent, bounds));
  }
  if (compareInstants(bounds.from, context.now) >= 0 || endsAgainstNow(bounds, context, stepMs) !== 0) return undefined;
  const call = writeUpToNow(layout, bounds.from, context, zone, toTick);
  if (call === undefined || !fits(call.sent, maxSec)) return undefined;
  const longer = compareInstants(call.sent.from, bounds.from) !== 0;
  if (longer && layout.form.kind === "lookback" && asked.lookbackSec !== undefined) return undefined;
  const endsAtNow = [context.now, call.sent.to].some((end) => compareInstants(bounds.to, end) === 0);
  return withRounded(call.values, longer || !endsAtNow);
};

const withRounded = (values: Arguments, rounded: boolean) => (rounded ? { values, rounded } : { values });

const widely: Way<Omit<WidenedConversion, "form">> = ({ asked: { bounds }, context, stepMs }, layout, zone, maxSec) => {
  const call = isClosed(layout)
    ? layout.form.kind === "day" && writeRange(layout, moveOutward(layout, bounds, zone, toDayStart), zone)
    : endsAgainstNow(bounds, context, stepMs) < 0 && writeUpToNow(layout, bounds.from, context, zone, toTick);
  if (!call || sameInterval(call.sent, bounds) || !fits(call.sent, maxSec)) return undefined;
  return { values: call.values, sent: toUtcRange(call.sent), extra: subtract(call.sent, bounds).map(toUtcRange) };
};

function spansDays({ asked, source: { layouts }, context }: Job): boolean {
  const passesMidnight = ({ from, to }: Interval, zone: Zone) => compareInstants(nextDayStart(from, zone), to) < 0;
  return (
    layouts.length > 0 &&
    layouts.every((layout) => {
      const zone = layout.form.kind === "day" ? writingZoneOf(layout, context) : undefined;
      return zone !== undefined && passesMidnight(asked.bounds, zone);
    })
  );
}

/** The first form that holds the window exactly, or after rounding outward, else `undefined`. */
export function convertExact(
  window: WindowToConvert,
  forms: readonly PeriodForm[],
  context: CallContext,
): Conversion | undefined {
  return firstForm(jobOf(window, sourceFrom(forms), context), exactly, () => Infinity);
}

/**
 * The first form that reads more than the window, and at most `widestMs` and its own `maxRange`: a whole day around it,
 * or everything from its start up to now. Else `undefined`.
 */
export function convertWidened(
  window: WindowToConvert,
  forms: readonly PeriodForm[],
  context: CallContext,
  widestMs: number = Infinity,
): WidenedConversion | undefined {
  const job = jobOf(window, sourceFrom(forms), context);
  return firstForm(job, widely, (form) => Math.min(widestMs / 1000, maxRangeSecOf(form, job.source)));
}

/** Whether every form is a `day` with a known zone, and the window touches more than one day. */
export function spansDaysForDayOnly(
  window: WindowToConvert,
  forms: readonly PeriodForm[],
  context: CallContext,
): boolean {
  return spansDays(jobOf(window, sourceFrom(forms), context));
}

/**
 * A window as one call: exact if a form can hold it, else wider, else refused. It never leaves the window to a tool's
 * default. `planCalls` covers more windows, with several calls.
 */
export function convertForTool(
  window: WindowToConvert,
  forms: readonly PeriodForm[],
  facts: PeriodFacts | undefined,
  given: CallContext,
): ToolConversion {
  const job = jobOf(window, sourceFrom(forms, facts), given);
  const { asked, source, context } = job;
  const maxSecOf = (form: PeriodForm) => maxRangeSecOf(form, source);
  const refused = outsideSource(asked.range, source, context);
  if (refused) return { refused };
  const widestSec = forms.length > 0 ? Math.max(...forms.map(maxSecOf)) : source.maxRangeSec;
  if (!fits(asked.range, widestSec)) return { refused: "over-max-range" };

  const conversion = firstForm(job, exactly, maxSecOf) ?? firstForm(job, widely, maxSecOf);
  if (conversion === undefined) return { refused: spansDays(job) ? "multi-day" : "no-form-holds" };
  return straddlesRetention(asked.range, source, context)
    ? { conversion, partlyBeyondRetention: true }
    : { conversion };
}
