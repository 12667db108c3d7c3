import type { EpochDay } from "@time/instant";

/** The holidays of one place. */
export interface HolidayCalendar {
  /** The place's code, in capitals. */
  readonly code: string;
  /** The release of the data. */
  readonly version: string;
  /** The days off that begin in a year, each with its name. The last may run on into the next year. */
  holidaysIn(year: number): ReadonlyMap<EpochDay, string>;
}

/** Finds a place's calendar, or throws a `TimeError` on `field`. */
export type CalendarSource = (code: string, field: string) => HolidayCalendar;

/** The years in which the data has every kind of holiday: its table of Islamic months ends in 2077. */
export const CALENDAR_YEARS = { first: 1970, last: 2076 } as const;
