// What the command line and the web page both say of how calls cover a window.
import { compareInstants, type InstantText, parseInstant } from "@time/instant";
import type { TimeRange } from "@time/range";
import { endOfNow, parseNow } from "@time/range/interval";

/** How many calls a plan has, and how they differ from the window. */
export interface PlanShape {
  readonly calls: number;
  readonly stopsAtNow: boolean;
  readonly readsMore: boolean;
}

/** The caveat of a plan that is `partlyBeyondRetention`. */
export const BEYOND_RETENTION = "The window starts before the oldest data that the tool keeps.";

/** A plan in a line, such as "2 calls read the whole window, and more". */
export function planHeadline({ calls, stopsAtNow, readsMore }: PlanShape): string {
  const subject = calls === 1 ? "1 call reads" : `${calls} calls read`;
  if (!stopsAtNow && !readsMore) return `${subject} exactly the window`;
  return `${subject} the ${stopsAtNow ? "window up to now" : "whole window"}${readsMore ? ", and more" : ""}`;
}

/** A look-back holds the millisecond at now. To a person, a range that starts or stops there does so at now. */
export function withoutNowsMillisecond(range: TimeRange, now: InstantText): TimeRange {
  const justAfter = endOfNow(parseNow(now));
  const said = (end: InstantText) => (compareInstants(parseInstant(end), justAfter) === 0 ? now : end);
  const [from, to] = [said(range.from), said(range.to)];
  return compareInstants(parseInstant(from), parseInstant(to)) < 0 ? { from, to } : range;
}
