export type { CivilDate, EpochDay, Rollover } from "./calendar.js";
export {
  addMonths,
  daysInMonth,
  fromEpochDay,
  isLeapYear,
  isWritableDay,
  SEC_PER_DAY,
  toEpochDay,
} from "./calendar.js";
export { formatNanoseconds, fromEpochMs, fromEpochNano, toEpochMs, toEpochNano } from "./epoch.js";
export { formatDate, formatFraction, formatOffset, formatTimestamp, formatWallTime } from "./format.js";
export type { Elapsed, Instant, InstantText, Timestamp, WallTime } from "./instant.js";
export {
  addTime,
  atOffset,
  compareInstants,
  dateOf,
  elapsedBetween,
  isWritable,
  NANO_PER_MS,
  NANO_PER_SEC,
  onDate,
  wallTimeOf,
  withOffset,
} from "./instant.js";
export { parseDate, parseInstant, parseTimestamp, parseWallTime } from "./parse.js";
export type { ScannedTime, TimeFlaw } from "./scan-time.js";
export { scanTime } from "./scan-time.js";
export type { Choice, ErrorFacts, TimeErrorCode } from "./time-error.js";
export { isTimeError, TimeError } from "./time-error.js";
export type { WeekdayName } from "./week.js";
export { isoWeekOf, startOfIsoWeek, startOfWeek, WEEKDAY_NAMES, weekdayNameOf, weekdayOf } from "./week.js";
export { writeTimestamp, writeWallSec } from "./write.js";
