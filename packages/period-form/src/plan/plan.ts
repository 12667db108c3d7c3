import { addTime, compareInstants, elapsedBetween, type Timestamp } from "@time/instant";
import { expectInteger } from "@time/instant/internal";
import type { TimeRange } from "@time/range";
import { type Interval, runsForward, subtract, toUtcRange } from "@time/range/interval";
import type { Arguments } from "../arguments/path.js";
import { outsideSource, straddlesRetention } from "../declaration/facts.js";
import type { Period } from "../declaration/period.js";
import { sourceOf } from "../declaration/source.js";
import type { CallContext } from "./context.js";
import { type Cover, coverOf } from "./cover.js";
import { type Job, jobOf } from "./job.js";
import type { TimeRefusal } from "./refusal.js";
import type { WindowToConvert } from "./window.js";

/** How many calls a plan may take unless `maxCalls` says otherwise. */
export const DEFAULT_MAX_CALLS = 100;

/** The most that `maxCalls` may be. */
export const MAX_CALLS = 1000;

/** One call of a plan: the arguments of the form at index `form`, and the range that they read. */
export interface PlannedCall {
  readonly form: number;
  readonly values: Arguments;
  readonly sent: TimeRange;
}

/** The calls that read a window, or the reason why none do. */
export type Plan =
  | {
      /** In time order, with no gap and no overlap. */
      readonly calls: readonly PlannedCall[];
      /** What the calls read that was not asked for. */
      readonly extra: readonly TimeRange[];
      /** The part of the window after now that no call reads. */
      readonly pending?: TimeRange;
      readonly partlyBeyondRetention?: true;
      readonly refused?: never;
    }
  | { readonly refused: TimeRefusal; readonly calls?: never };

interface Candidate {
  readonly form: number;
  readonly cover: Cover;
  readonly extra: readonly Interval[];
}

/** The total length of the extra parts, as the instant that long after the epoch, so that two can be compared. */
function extraTimeOf({ extra }: Candidate): Timestamp {
  let total: Timestamp = { epochSec: 0, nano: 0, offsetSec: 0 };
  for (const { from, to } of extra) {
    const { sec, nano } = elapsedBetween(from, to);
    total = addTime(total, sec, nano);
  }
  return total;
}

function isBetter(a: Candidate, b: Candidate): boolean {
  return (compareInstants(extraTimeOf(a), extraTimeOf(b)) || a.cover.calls.length - b.cover.calls.length) < 0;
}

/** The cover with the least extra time, then the fewest calls, then the first declared. */
export function bestCover(job: Job, maxCalls: number = DEFAULT_MAX_CALLS): Candidate | TimeRefusal {
  const { asked, source, context } = job;
  expectInteger(maxCalls, "maxCalls", 1, MAX_CALLS);
  const outside = outsideSource(asked.range, source, context);
  if (outside) return outside;

  let best: Candidate | undefined;
  let refusal: TimeRefusal = "no-form-holds";
  for (const [form, layout] of source.layouts.entries()) {
    const cover = coverOf(job, layout, maxCalls);
    if (cover === "too-many") refusal = "over-max-range";
    if (typeof cover !== "object") continue;
    const candidate = {
      form,
      cover,
      extra: subtract(cover.sent, asked.bounds).filter((part) => !context.isJustNow(part)),
    };
    if (best === undefined || isBetter(candidate, best)) best = candidate;
    // No later form can beat one exact call.
    if (best.extra.length === 0 && best.cover.calls.length === 1) break;
  }
  return best ?? refusal;
}

/**
 * The calls that read a whole window with the least extra time. Unlike `convertForTool`, it widens to whole days and
 * takes several calls where one is not enough.
 *
 * @example planCalls(resolveWindow("last week", context), period, context).calls
 */
export function planCalls(window: WindowToConvert, period: Period, context: CallContext): Plan {
  const job = jobOf(window, sourceOf(period), context);
  const best = bestCover(job, context?.maxCalls);
  if (typeof best === "string") return { refused: best };

  const { form, cover, extra } = best;
  const calls = cover.calls.map(({ values, sent }) => ({ form, values, sent: toUtcRange(sent) }));
  const unread = { from: cover.sent.to, to: job.asked.bounds.to };
  return {
    calls,
    extra: extra.map(toUtcRange),
    ...(runsForward(unread) && { pending: toUtcRange(unread) }),
    ...(straddlesRetention(job.asked.range, job.source, job.context) && { partlyBeyondRetention: true as const }),
  };
}
