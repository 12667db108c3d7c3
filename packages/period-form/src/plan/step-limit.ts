import { type Arguments, pathOf, valueAt } from "../arguments/path.js";
import type { Source } from "../declaration/source.js";
import { scanGoLength } from "../spellings/relative/strides.js";

/** A tool's source for one call: where it limits the points of a call, that call's own step sets its longest range. */
export function withStepLimit(source: Source, args: Arguments): Source {
  const { steps } = source.habits;
  const step = steps && valueAt(args, pathOf(steps.argument));
  if (!steps || (typeof step !== "string" && typeof step !== "number")) return source;
  const stepSec = Number(step) || scanGoLength(String(step)) || 0;
  // A whole number of steps, so that each call's points carry on where the last call's stopped.
  const longestSec = Math.floor(Math.round(stepSec * 1000) * (steps.max / 1000));
  return longestSec >= 1 && longestSec < Math.min(source.maxRangeSec, 1e12)
    ? { ...source, maxRangeSec: longestSec }
    : source;
}
