import { addTime, compareInstants, type Elapsed, elapsedBetween, type InstantText, parseInstant } from "@time/instant";
import { invalidInput } from "@time/instant/internal";
import { stepAfter } from "./edge.js";
import { earlier, intersect, sameInterval, subtract, type TimeRange, toInterval, toRange } from "./interval.js";
import { floorToStep, parseStep, type Step } from "./step.js";

const MAX_PIECES = 100_000;

/** Whether two ranges hold the same instants, however they are written. */
export function sameRange(a: TimeRange, b: TimeRange): boolean {
  return sameInterval(toInterval(a, "a"), toInterval(b, "b"));
}

/** `to` minus `from`. */
export function rangeLength(range: TimeRange): Elapsed {
  const { from, to } = toInterval(range);
  return elapsedBetween(from, to);
}

/** Whether a range holds an instant, or the whole of another range. */
export function rangeContains(range: TimeRange, inner: InstantText | TimeRange): boolean {
  const outer = toInterval(range);
  if (typeof inner !== "string") return subtract(toInterval(inner, "inner"), outer).length === 0;
  const instant = parseInstant(inner, "inner");
  return compareInstants(outer.from, instant) <= 0 && compareInstants(instant, outer.to) < 0;
}

/** Whether two ranges share an instant. Two that only touch do not. */
export function rangesOverlap(a: TimeRange, b: TimeRange): boolean {
  return intersect(toInterval(a, "a"), toInterval(b, "b")) !== undefined;
}

/** The part that two ranges share, or `undefined`. */
export function intersectRanges(a: TimeRange, b: TimeRange): TimeRange | undefined {
  const shared = intersect(toInterval(a, "a"), toInterval(b, "b"));
  return shared && toRange(shared);
}

/** The parts of `a` outside `b`: none, one or two, in time order. */
export function subtractRange(a: TimeRange, b: TimeRange): TimeRange[] {
  return subtract(toInterval(a, "a"), toInterval(b, "b")).map(toRange);
}

/** Cuts a range, from its start, into pieces at most `step` long. More than 100,000 pieces are refused. */
export function splitRange(range: TimeRange, step: Step): TimeRange[] {
  const { from, to } = toInterval(range);
  const length = parseStep(step);
  if (compareInstants(addTime(from, length.sec * MAX_PIECES, length.nano * MAX_PIECES), to) < 0) {
    throw invalidInput("step", `a step that makes at most ${MAX_PIECES} pieces`, step, "Use a longer one.");
  }
  const pieces: TimeRange[] = [];
  for (let start = from; compareInstants(start, to) < 0; start = stepAfter(start, length)) {
    pieces.push(toRange({ from: start, to: earlier(to, stepAfter(start, length)) }));
  }
  return pieces;
}

/** The smallest range that holds this one and whose ends are multiples of `step` since the epoch. */
export function roundOutward(range: TimeRange, step: Step): TimeRange {
  const { from, to } = toInterval(range);
  const length = parseStep(step);
  return toRange({ from: floorToStep(from, length), to: stepAfter(floorToStep(addTime(to, 0, -1), length), length) });
}
