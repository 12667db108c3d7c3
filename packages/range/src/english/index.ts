export type { Grain, LengthReading, PointReading, Reading, SpanReading } from "../readings/reading.js";
export type { BusinessDays, DateOrder, Prefer, ResolveContext } from "../readings/scope.js";
export { DATE_ORDERS, PREFERENCES } from "../readings/scope.js";
export type { Assumption, SaidZone, ZoneMeaning } from "../readings/tree.js";
export type { Mention } from "./find-times.js";
export { findTimes, MAX_TEXT_CHARS } from "./find-times.js";
export { readTime, resolveTime } from "./read-time.js";
export type { StatedLength, StatedTime } from "./stated.js";
export { scanStatedLength, scanStatedTime } from "./stated.js";
