export { describeElapsed } from "./describe-elapsed.js";
export type { Count, Duration, Steps } from "./duration.js";
export { daysOf, elapsedOf, formatDuration, monthsOf, negateDuration, stepsOf } from "./duration.js";
export { MAX_DURATION_CHARS } from "./grammar.js";
export type { DurationText, Length, LengthUnit } from "./length.js";
export {
  coveringLength,
  exactLength,
  formatLength,
  LENGTH_UNITS,
  lengthOf,
  parseLength,
  scanLength,
  UNITS,
} from "./length.js";
export { parseDuration, parseUnsignedDuration, scanDuration } from "./parse-duration.js";
