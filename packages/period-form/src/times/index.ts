export type { TimeCause } from "./causes.js";
export { TIME_CAUSES } from "./causes.js";
export type { TimeCheck } from "./check-time.js";
export { checkTime, TIME_HEADLINES } from "./check-time.js";
export type {
  CalendarTime,
  EndField,
  LengthField,
  LengthTime,
  PointField,
  PointTime,
  SpanTime,
  TimeDeclaration,
} from "./declaration.js";
export { isReadOnly } from "./declaration.js";
export { defineTime, slotsOfTime, timesIn } from "./define-time.js";
export type { Time, TimeProblem } from "./time.js";
export { timeSchema } from "./time-schema.js";
export { describeTime, TIME_PROBLEMS, wantedBy } from "./words.js";
export type { TimeReading, WrittenTime } from "./write-time.js";
export { readBackTime, resolveSaid, writeTime } from "./write-time.js";
