import type { Steps } from "@time/duration";
import {
  addMonths,
  addTime,
  type EpochDay,
  fromEpochDay,
  isWritableDay,
  type Rollover,
  SEC_PER_DAY,
  type Timestamp,
  writeWallSec,
} from "@time/instant";

/** Why a zone's clock has no one instant for a wall time. */
export type WallClockStop = "skipped_time_rejected" | "ambiguous_time_rejected";

/** Why the rules give no result. */
export type Stop = "day_overflow_rejected" | "result_out_of_range" | WallClockStop;

/** A wall clock whose offset can change. It is handed in, so that the fixed-offset check brings no zone code. */
export interface WallClock {
  /** The instant at which the clock shows the local date and time that `time` has. */
  place(time: Timestamp): Timestamp | WallClockStop;
  /** The same instant, in the offset that the clock has then. */
  show(instant: Timestamp): Timestamp;
}

/** Where a calculation starts, and the rules that it follows. */
export interface Frame {
  /** In the offset of the clock that the steps move. */
  readonly start: Timestamp;
  readonly rollover: Rollover;
  /** Without one, the start's offset holds throughout. */
  readonly clock?: WallClock | undefined;
}

/** A calculation that ran to its end. */
export interface Reached {
  readonly stop?: undefined;
  /** After the years, months, weeks and days. */
  readonly calendar_result: Timestamp;
  readonly result: Timestamp;
  readonly missingDate?: undefined;
}

/** A calculation that the rules ended early. */
export interface Stopped {
  readonly stop: Stop;
  /** There is one when only the last step failed. */
  readonly calendar_result?: Timestamp | undefined;
  readonly result?: undefined;
  /** The date, such as 31 February, that `rollover: "reject"` refused. */
  readonly missingDate?: string | undefined;
}

/** What a calculation gives. */
export type Outcome = Reached | Stopped;

/** The date that a timestamp has in its own offset. */
export function localDateOf(timestamp: Timestamp): EpochDay {
  return Math.floor((timestamp.epochSec + (timestamp.offsetSec ?? 0)) / SEC_PER_DAY);
}

/**
 * Moves by months, in one step, then by days, and then by exact time. It does not use `stepCalendar`, since it tells
 * why it stopped, and `/v1` must load no zones.
 */
export function calculate({ start, rollover, clock }: Frame, { months, days, sec, nano }: Steps): Outcome {
  const startDate = localDateOf(start);
  const date = addMonths(startDate, months, rollover);
  if (date === undefined) {
    const monthEnd = addMonths(startDate, months);
    if (!isWritableDay(monthEnd)) return { stop: "result_out_of_range" };
    const yearAndMonth = writeWallSec(monthEnd * SEC_PER_DAY).slice(0, 8);
    return { stop: "day_overflow_rejected", missingDate: yearAndMonth + fromEpochDay(startDate).day };
  }

  if (!isWritableDay(date + days)) return { stop: "result_out_of_range" };
  const onDate = addTime(start, (date + days - startDate) * SEC_PER_DAY);
  // A start in the second of two 01:30s would become the first, were its wall time placed again.
  const calendar = clock && date + days !== startDate ? clock.place(onDate) : onDate;
  if (typeof calendar === "string") return { stop: calendar };

  const moved = addTime(calendar, sec, nano);
  const result = clock ? clock.show(moved) : moved;
  if (!isWritableDay(localDateOf(result))) return { stop: "result_out_of_range", calendar_result: calendar };
  return { calendar_result: calendar, result };
}
