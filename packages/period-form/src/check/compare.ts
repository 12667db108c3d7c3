import { addTime, compareInstants, elapsedBetween, type Timestamp } from "@time/instant";
import { earlier, endOfNow, type Interval, intersect, later, sameInterval, subtract } from "@time/range/interval";
import { maxRangeSecOf } from "../declaration/facts.js";
import { isClosed, type Layout } from "../declaration/layout.js";
import type { Job } from "../plan/job.js";
import { onTicks } from "../plan/write-call.js";
import type { End } from "../spellings/bound-spelling.js";
import { toTick } from "../spellings/spellings.js";

/** How the range that a call reads stands to the window that was asked for. */
export type Verdict = "exact" | "wider" | "narrower" | "shifted" | "disjoint" | "unreadable" | "absent";

/** A verdict, with the parts of the window that were not read, and those read but not asked for. */
export interface Comparison {
  readonly verdict: Verdict;
  readonly missing: readonly Interval[];
  readonly extra: readonly Interval[];
}

/** Whether a bound that was read is the one wanted, but for the form's precision or the millisecond at now. */
export function isSameBound(
  read: Timestamp,
  wanted: Timestamp,
  outward: -1 | 1,
  end: End | undefined,
  job: Job,
): boolean {
  return (
    compareInstants(read, wanted) === 0 ||
    (end !== undefined && compareInstants(read, toTick(wanted, outward, end)) === 0) ||
    job.context.isJustNow({ from: earlier(read, wanted), to: later(read, wanted) })
  );
}

/** The same, but for a slip at the edge of at most a second, which must not hide a larger mistake. */
export function isNearBound(
  read: Timestamp,
  wanted: Timestamp,
  outward: -1 | 1,
  end: End | undefined,
  job: Job,
): boolean {
  if (isSameBound(read, wanted, outward, end, job)) return true;
  if (end === undefined || end.spelling.as === "date") return false;
  // 23:59:59 is written for "the end of the day" whatever the tool's precision.
  const gap = elapsedBetween(earlier(read, wanted), later(read, wanted));
  return (end.early || (outward > 0 && compareInstants(read, wanted) < 0)) && gap.sec + gap.nano / 1e9 <= 1;
}

/** The last instant that counts. A past source has nothing after now, so no call misses or adds anything there. */
function horizonOf({ asked, source, context }: Job): Timestamp | undefined {
  if (source.direction !== "past" || compareInstants(asked.range.from, context.now) > 0) return undefined;
  return endOfNow(context.now);
}

const isWithin = (a: Timestamp, b: Timestamp, sec: number): boolean =>
  compareInstants(addTime(earlier(a, b), sec), later(a, b)) >= 0;

/** Whether a read starts where the window does. */
export function startsRight(read: Interval, layout: Layout, job: Job, toleranceSec = 0): boolean {
  const { from } = job.asked.range;
  if (isSameBound(read.from, from, -1, layout.from, job) || isWithin(read.from, from, toleranceSec)) return true;
  const sent = isClosed(layout) && onTicks(layout, job.asked.bounds, maxRangeSecOf(layout.form, job.source));
  return sent && sameInterval(read, sent);
}

/** Whether a read ends where the window does. */
export function endsRight(read: Interval, layout: Layout, job: Job, toleranceSec = 0): boolean {
  const horizon = horizonOf(job);
  const counted = (to: Timestamp) => (horizon ? earlier(to, horizon) : to);
  return [job.asked.range.to, job.asked.bounds.to].some(
    (to) =>
      isSameBound(read.to, to, 1, layout.to, job) ||
      isSameBound(counted(read.to), counted(to), 1, undefined, job) ||
      isWithin(counted(read.to), counted(to), toleranceSec),
  );
}

/** Holds the range that a call reads against the window. */
export function compare(read: Interval, layout: Layout, job: Job, toleranceSec = 0): Comparison {
  if (startsRight(read, layout, job, toleranceSec) && endsRight(read, layout, job, toleranceSec)) {
    return { verdict: "exact", missing: [], extra: [] };
  }
  const horizon = horizonOf(job);
  const counted = (parts: Interval[]) =>
    parts
      .flatMap((part) => (horizon ? (intersect(part, { from: part.from, to: horizon }) ?? []) : part))
      .filter((part) => !job.context.isJustNow(part));
  const missing = counted(subtract(job.asked.range, read));
  const extra = counted(subtract(read, job.asked.range));
  const shared = intersect(read, job.asked.range);
  if (shared === undefined || job.context.isJustNow(shared)) return { verdict: "disjoint", missing, extra };
  if (missing.length === 0) return { verdict: "wider", missing, extra };
  return { verdict: extra.length === 0 ? "narrower" : "shifted", missing, extra };
}
