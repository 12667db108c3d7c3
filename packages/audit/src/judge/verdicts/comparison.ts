import type { Fit } from "../fit/agreement.js";
import { type Cause, meantFor } from "../fit/causes.js";
import type { Said, Target } from "../said/said.js";
import { likeliest, type Placed, timesOf } from "../sent/sent.js";

/** One reading of some words, held against what a call sent. */
export interface Comparison {
  readonly said: Said;
  readonly target: Target;
  readonly fit: Fit;
}

/** The words that a call answers and does not fit. */
export interface Blame extends Comparison {
  readonly cause: Cause | undefined;
}

/** A call's time that fits some words. */
export interface Answer {
  readonly sent: Placed;
  readonly said: Said;
}

/** How far the worst of the times that were sent is from the reading. */
export function gapOf(sent: Placed, { target, fit }: Comparison): number {
  const gaps = timesOf(sent).map((time) =>
    fit.get(time) === "off" ? Math.abs(likeliest(time) - meantFor(time, sent, target)) : 0,
  );
  return Math.max(...gaps);
}
