import { type DurationText, parseLength } from "@time/duration";
import {
  addTime,
  type Elapsed,
  formatTimestamp,
  type InstantText,
  NANO_PER_MS,
  parseInstant,
  type Timestamp,
} from "@time/instant";
import { expectOneOf } from "@time/instant/internal";
import { type Interval, type TimeRange, toRange } from "./interval.js";
import { floorTo, PRECISIONS, parseStep, type Step } from "./step.js";

/** Whether a tool reads the value that is written as a bound. */
export type Edge = "inclusive" | "exclusive";

/** Every `Edge`. */
export const EDGES: readonly Edge[] = ["inclusive", "exclusive"];

/** The last step before a bound: how an inclusive end, or an exclusive start, is written. */
export function stepBefore(bound: Timestamp, step: Elapsed): Timestamp {
  return addTime(bound, -step.sec, -step.nano);
}

/** The bound that follows a written step. The inverse of `stepBefore`. */
export function stepAfter(written: Timestamp, step: Elapsed): Timestamp {
  return addTime(written, step.sec, step.nano);
}

/** Reads a clock, to the millisecond. */
export function parseNow(now: unknown, field = "now"): Timestamp {
  return floorTo(parseInstant(now, field), PRECISIONS.ms.tick);
}

/** Where a range that holds `now` stops: one millisecond on. */
export function endOfNow(now: Timestamp): Timestamp {
  return addTime(now, 0, NANO_PER_MS);
}

/** A look-back holds both of its ends. */
export function lookbackInterval(now: Timestamp, lengthSec: number): Interval {
  return { from: addTime(now, -lengthSec), to: endOfNow(now) };
}

function cross(text: InstantText, field: string, edge: Edge, step: Step, move: typeof stepBefore): InstantText {
  const timestamp = parseInstant(text, field);
  const length = parseStep(step);
  return formatTimestamp(expectOneOf(edge, "edge", EDGES) === "inclusive" ? move(timestamp, length) : timestamp);
}

/**
 * A range's `to`, as a tool with this end edge must be sent it.
 *
 * @example boundInto("2026-10-09T00:00:00Z", "inclusive", "s") // "2026-10-08T23:59:59Z"
 */
export function boundInto(to: InstantText, edge: Edge, step: Step): InstantText {
  return cross(to, "to", edge, step, stepBefore);
}

/** The `to` of the range that a tool reads when it is sent this end. The inverse of `boundInto`. */
export function boundFrom(end: InstantText, edge: Edge, step: Step): InstantText {
  return cross(end, "end", edge, step, stepAfter);
}

/** The range of a look-back, `[until − length, until + 1 ms)`, in the offset of `until`. */
export function lookbackRange(until: InstantText, length: DurationText): TimeRange {
  return toRange(lookbackInterval(parseNow(until, "until"), parseLength(length).sec));
}
