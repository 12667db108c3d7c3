import { parseLength } from "@time/duration";
import { expectObject, isRecord } from "@time/instant/internal";
import type { TimeRange } from "@time/range";
import { type Interval, sameInterval, toUtcRange } from "@time/range/interval";
import { fixedZone } from "@time/zone";
import type { Arguments } from "../arguments/path.js";
import { fits, maxRangeSecOf, outsideSource } from "../declaration/facts.js";
import type { Period } from "../declaration/period.js";
import { definePeriod, sourceOf } from "../declaration/source.js";
import type { CallContext } from "../plan/context.js";
import { type Job, jobOf } from "../plan/job.js";
import { bestCover } from "../plan/plan.js";
import type { TimeRefusal } from "../plan/refusal.js";
import { resolveFor } from "../plan/resolve-for.js";
import { withStepLimit } from "../plan/step-limit.js";
import type { WindowToConvert } from "../plan/window.js";
import { type Read, readSource } from "../read/read-call.js";
import type { Unread } from "../read/read-form.js";
import { type CallCause, type Mistake, mistakesOf } from "./causes.js";
import { type Comparison, compare, type Verdict } from "./compare.js";
import { describeCall, type Explanation } from "./explain-call.js";
import { remedyOf } from "./fix.js";
import type { Trial } from "./trial.js";

/** Whether a call read the window that was asked for, why not, and what to send instead. */
export interface CallCheck {
  readonly verdict: Verdict;
  /** The index of the form that reads the call. */
  readonly form: number | null;
  readonly read: TimeRange | null;
  /** Asked for, but not read. */
  readonly missing: readonly TimeRange[];
  /** Read, but not asked for. */
  readonly extra: readonly TimeRange[];
  /** It reads just what one of `planCalls`'s calls reads, so it is the best that the tool allows, or a part of that. */
  readonly planned: boolean;
  /** What was sent breaks one of the tool's facts, or has a skipped wall time. */
  readonly refused?: TimeRefusal;
  readonly causes: readonly CallCause[];
  /** The complete arguments of each call to make instead. `null` if the call is exact or planned, or if none can be. */
  readonly fix: readonly Arguments[] | null;
  readonly explanation: string;
}

function refusalOf(reading: Read | Unread, { source, context }: Job): TimeRefusal | undefined {
  if ("problem" in reading) return reading.problem === "dst-gap" ? "dst-gap" : undefined;
  const { interval, layout } = reading;
  const outside = outsideSource(interval, source, context);
  return outside ?? (fits(interval, maxRangeSecOf(layout.form, source)) ? undefined : "over-max-range");
}

/** A check, with its explanation in parts. */
export interface CallFinding extends Explanation {
  readonly check: CallCheck;
  /** Each of the check's causes, with its particulars. */
  readonly mistakes: readonly Mistake[];
}

/** What `checkCall` finds, for code that words or lays out the explanation itself. */
export function examineCall(
  args: Arguments,
  window: string | TimeRange | WindowToConvert,
  period: Period,
  context: CallContext,
): CallFinding {
  expectObject(args, "arguments");
  const defined = definePeriod(period);
  const resolved =
    isRecord(window) && "range" in window ? window : resolveFor(window as string | TimeRange, defined, context);
  const job = jobOf(resolved as WindowToConvert, withStepLimit(sourceOf(defined), args), context);
  const toleranceSec = context?.tolerance === undefined ? 0 : parseLength(context.tolerance, "tolerance").sec;

  const best = bestCover(job, context?.maxCalls);
  const plan = typeof best === "string" ? best : best.cover;
  const calls = typeof plan === "string" ? undefined : plan.calls;
  const isPlanned = (range: Interval) => calls?.some(({ sent }) => sameInterval(sent, range)) ?? false;

  const reading = readSource(args, job.source, job.context);
  const [read, unread] = "problem" in reading ? [undefined, reading] : [reading, undefined];
  const { verdict, missing, extra }: Comparison = read
    ? compare(read.interval, read.layout, job, toleranceSec)
    : { verdict: unread.problem === "absent" ? "absent" : "unreadable", missing: [], extra: [] };
  const planned = read !== undefined && isPlanned(read.interval);
  const refused = planned ? undefined : refusalOf(reading, job);
  const isRight: Trial["isRight"] = (range, ends) => isPlanned(range) || compare(range, ends, job).verdict === "exact";
  const { layout } = reading;
  const zone = job.context.givenZone ?? fixedZone(job.asked.range.from.offsetSec ?? 0);
  const trial = {
    job,
    period: defined,
    plan,
    sent: args,
    args: reading.restated ?? args,
    zone,
    layout,
    read,
    unread,
    isRight,
  };
  const isWrong = verdict !== "exact" && !planned;
  const mistakes = isWrong && verdict !== "absent" ? mistakesOf(trial) : [];
  const finding = describeCall(trial, verdict, planned, refused !== undefined, mistakes[0]);
  const { fix = null, advice } = isWrong || refused ? remedyOf(trial) : {};
  const check = {
    verdict,
    form: read ? read.form : null,
    read: read ? toUtcRange(read.interval) : null,
    missing: missing.map(toUtcRange),
    extra: extra.map(toUtcRange),
    planned,
    causes: mistakes.map(({ cause }) => cause),
    fix: isWrong ? fix : null,
    explanation: advice ? `${finding} ${advice}` : finding,
    ...(refused && { refused }),
  };
  return { check, mistakes, finding, advice };
}

/**
 * Holds one tool call against the window that the person asked for: an expression, `{from, to}`, or what
 * `resolveWindow` answered.
 *
 * @example checkCall({ date: "2025-10-08", tz: "UTC" }, "2026-10-08", period, { zone: "UTC" }).causes // ["wrong-year"]
 */
export const checkCall = (...call: Parameters<typeof examineCall>): CallCheck => examineCall(...call).check;
