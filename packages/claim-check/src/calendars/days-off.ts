import { type EpochDay, formatDate } from "@time/instant";
import type { WorkingDays } from "./working-days.js";

/** What an answer says of the holidays that it met, when the request has a calendar or lists holidays. */
export interface DaysOff {
  /** The holidays that were skipped, in date order. Those on the weekend changed nothing, and are left out. */
  days_off?: { date: string; name?: string }[];
  /** The release of the calendar's data. */
  calendar_version?: string;
}

/** The holidays on the way from one date to another. `from` is among them only if its own hours were wanted. */
export function daysOffBetween(days: WorkingDays, from: EpochDay, to: EpochDay, withFrom: boolean): DaysOff {
  const skip = withFrom ? 0 : 1;
  const dates = to >= from ? days.holidaysWithin(from + skip, to) : days.holidaysWithin(to, from - skip);
  const days_off = dates
    .sort((a, b) => a - b)
    .map((date) => {
      const name = days.nameOf(date);
      return name === undefined ? { date: formatDate(date) } : { date: formatDate(date), name };
    });
  return days.calendar ? { days_off, calendar_version: days.calendar.version } : { days_off };
}
