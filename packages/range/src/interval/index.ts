export { EDGES, endOfNow, lookbackInterval, parseNow, stepAfter, stepBefore } from "./edge.js";
export type { Interval } from "./interval.js";
export {
  earlier,
  intersect,
  later,
  runsForward,
  sameInterval,
  subtract,
  toInterval,
  toRange,
  toUtcRange,
} from "./interval.js";
export { ceilTo, floorTo, PRECISIONS } from "./step.js";
