import { type DurationText, parseLength } from "@time/duration";
import { formatOffset } from "@time/instant";
import { expectObject, isRecord } from "@time/instant/internal";
import type { TimeRange } from "@time/range";
import { type Interval, sameInterval, toUtcRange } from "@time/range/interval";
import { resolveWindow, type WeekStart } from "@time/range/resolve";
import type { Zone } from "@time/zone";
import {
  type Arguments,
  applyValues,
  definePeriod,
  type Period,
  type PlanContext,
  type TimeRefusal,
  type WindowToConvert,
} from "../index.js";
import {
  bestCover,
  fits,
  type Job,
  jobOf,
  maxRangeSecOf,
  outsideSource,
  type Read,
  readSource,
  sourceOf,
  type Unread,
} from "../internal/index.js";
import { type CallCause, causesOf } from "./causes.js";
import { type Comparison, compare, type Verdict } from "./compare.js";
import { explainCall } from "./explain-call.js";
import type { Trial } from "./trial.js";

/** What checking a call may need. A value that is left out is an error only if it turns out to be needed. */
export interface CheckContext extends PlanContext {
  readonly weekStart?: WeekStart;
  /** How far either end may be from the window's in an exact call, as a compact length. */
  readonly tolerance?: DurationText;
}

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

function refusalOf(reading: Read | Unread, { source, clock }: Job): TimeRefusal | undefined {
  if ("problem" in reading) return reading.problem === "dst-gap" ? "dst-gap" : undefined;
  const { interval, layout } = reading;
  const outside = outsideSource(interval, source, clock);
  return outside ?? (fits(interval, maxRangeSecOf(layout.form, source)) ? undefined : "over-max-range");
}

function personsZone({ asked, clock }: Job): Zone {
  const offsetSec = asked.range.from.offsetSec ?? 0;
  return clock.givenZone ?? { name: offsetSec ? `UTC${formatOffset(offsetSec)}` : "UTC", offsetAt: () => offsetSec };
}

/**
 * Holds one tool call against the window that the person asked for: an expression, `{from, to}`, or what
 * `resolveWindow` answered.
 *
 * @example checkCall({ date: "2025-10-08", tz: "UTC" }, "2026-10-08", period, { zone: "UTC" }).causes // ["wrong-year"]
 */
export function checkCall(
  args: Arguments,
  window: string | TimeRange | WindowToConvert,
  period: Period,
  context: CheckContext,
): CallCheck {
  expectObject(args, "arguments");
  const defined = definePeriod(period);
  const resolved =
    isRecord(window) && "range" in window ? window : resolveWindow(window as string | TimeRange, context);
  const job = jobOf(resolved as WindowToConvert, sourceOf(defined), context);
  const toleranceSec = context?.tolerance === undefined ? 0 : parseLength(context.tolerance, "tolerance").sec;

  const best = bestCover(job, context?.maxCalls);
  const plan = typeof best === "string" ? best : best.cover;
  const calls = typeof plan === "string" ? undefined : plan.calls;
  const isPlanned = (range: Interval) => calls?.some(({ sent }) => sameInterval(sent, range)) ?? false;

  const reading = readSource(args, job.source, job.clock);
  const [read, unread] = "problem" in reading ? [undefined, reading] : [reading, undefined];
  const { verdict, missing, extra }: Comparison = read
    ? compare(read.interval, read.layout, job, toleranceSec)
    : { verdict: unread.problem === "absent" ? "absent" : "unreadable", missing: [], extra: [] };
  const planned = read !== undefined && isPlanned(read.interval);
  const refused = planned ? undefined : refusalOf(reading, job);
  const isRight: Trial["isRight"] = (range, ends) => isPlanned(range) || compare(range, ends, job).verdict === "exact";
  const { layout } = reading;
  const trial = { job, period: defined, plan, args, zone: personsZone(job), layout, read, unread, isRight };
  const isWrong = verdict !== "exact" && !planned;
  const causes = isWrong && verdict !== "absent" ? causesOf(trial) : [];
  const check = {
    verdict,
    form: read ? read.form : null,
    read: read ? toUtcRange(read.interval) : null,
    missing: missing.map(toUtcRange),
    extra: extra.map(toUtcRange),
    planned,
    causes: causes.map(({ cause }) => cause),
    fix: isWrong && calls ? calls.map(({ values }) => applyValues(args, values, defined)) : null,
    explanation: explainCall(trial, verdict, planned, refused !== undefined, causes[0]?.clause),
  };
  return refused ? { ...check, refused } : check;
}
