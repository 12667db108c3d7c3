export type { DurationText } from "@time/duration";
export type { InstantText } from "@time/instant";
export type { Edge } from "./interval/edge.js";
export { boundFrom, boundInto, lookbackRange } from "./interval/edge.js";
export type { TimeRange } from "./interval/interval.js";
export {
  intersectRanges,
  rangeContains,
  rangeLength,
  rangesOverlap,
  roundOutward,
  sameRange,
  splitRange,
  subtractRange,
} from "./interval/operations.js";
export { formatRange, parseRange } from "./interval/range-text.js";
export type { Precision, Step } from "./interval/step.js";
