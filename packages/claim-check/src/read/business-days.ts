import { type EpochDay, parseDate, SEC_PER_DAY } from "@time/instant";
import { expectInteger, expectObject, invalidInput, unsupportedInput } from "@time/instant/internal";
import type { CalendarSource, HolidayCalendar } from "../calendars/holiday-calendar.js";
import { WorkingDays } from "../calendars/working-days.js";
import { WorkingHours } from "../calendars/working-hours.js";

/** The days that are not working days. */
export interface DaysOffRequest {
  /** A place whose public and bank holidays are days off: `US`, `GB-ENG`, `DE-BY`. See `@time/claim-check/holidays`. */
  calendar?: string | undefined;
  /** ISO weekday numbers, from 1 for Monday to 7 for Sunday. The default is `[6, 7]`. */
  weekend?: readonly number[] | undefined;
  /** More days off, as `YYYY-MM-DD`, in any order. */
  holidays?: readonly string[] | undefined;
}

/** When work is done. */
export interface BusinessDays extends DaysOffRequest {
  /** The opening and the closing time, such as `["08:00", "18:00"]`. */
  hours?: readonly string[] | undefined;
}

/** A request's `business_days`, with its defaults. */
export interface BusinessRules {
  weekend: number[];
  holidays: string[];
  calendar?: string;
  hours?: string[];
}

/** A request's `business_days`, read. */
export interface Business {
  readonly days: WorkingDays;
  readonly hours: WorkingHours | undefined;
  readonly hasHolidays: boolean;
  readonly rules: BusinessRules;
}

/** The most holidays that a request may list. */
export const MAX_HOLIDAYS = 10_000;
const DAY_KEYS = ["calendar", "weekend", "holidays"];
const KEYS = [...DAY_KEYS, "hours"];
const CLOCK = /^([01]?\d|2[0-3]|24(?=:00)):([0-5]\d)$/;

function readWeekend(value: unknown, field: string): number[] {
  if (!Array.isArray(value)) {
    throw invalidInput(field, "a list of ISO weekday numbers", value, "Write Saturday and Sunday as [6, 7].");
  }
  const weekend = new Set(Array.from(value, (day, index) => expectInteger(day, `${field}.${index}`, 1, 7)));
  if (weekend.size === 7) throw invalidInput(field, "at most 6 days off", 7, "Leave at least one working day.");
  return [...weekend];
}

function readHolidays(value: unknown, field: string): EpochDay[] {
  if (!Array.isArray(value)) throw invalidInput(field, "a list of dates", value, 'Write it like ["2026-12-25"].');
  if (value.length > MAX_HOLIDAYS) {
    throw invalidInput(field, `at most ${MAX_HOLIDAYS} dates`, value.length, "List only the years in question.");
  }
  return Array.from(value, (text, index) => parseDate(text, `${field}.${index}`));
}

function readCalendar(value: unknown, field: string, source: CalendarSource | undefined): HolidayCalendar | undefined {
  if (value === undefined) return undefined;
  if (typeof value !== "string") throw invalidInput(field, "a place's code", value, 'Write it like "US" or "GB-ENG".');
  if (source) return source(value, field);
  const fix = 'Install date-holidays, and import this function from "@time/claim-check/holidays".';
  throw unsupportedInput(field, "no calendar, as this entry has no holiday data", value, fix);
}

function readHours(value: unknown, field: string, days: WorkingDays): WorkingHours {
  const fix = 'Write it like ["08:00", "18:00"], or ["00:00", "24:00"] for the whole day.';
  if (!Array.isArray(value) || value.length !== 2)
    throw invalidInput(field, "an opening and a closing time", value, fix);
  const [opens = 0, closes = 0] = Array.from(value, (text, index) => {
    const clock = typeof text === "string" && CLOCK.exec(text);
    if (!clock) throw invalidInput(`${field}.${index}`, "a time of day", text, fix);
    return Number(clock[1]) * 3600 + Number(clock[2]) * 60;
  });
  if (opens === closes || opens === SEC_PER_DAY) throw invalidInput(field, "some time open", value.join(" to "), fix);
  if (closes > opens) return new WorkingHours(days, opens, closes);
  // "9:00" to "5:00" is an office's day on a 12-hour clock far more often than a shift of 20 hours.
  if (value[1].length < 5) {
    const advice = 'Write "17:00" for the afternoon, or "05:00" for the next morning.';
    throw invalidInput(`${field}.1`, `a closing time after ${value[0]}`, value[1], advice);
  }
  return new WorkingHours(days, opens, closes + SEC_PER_DAY);
}

function readDays(given: Record<string, unknown>, field: string, source: CalendarSource | undefined): WorkingDays {
  const { weekend = [6, 7], holidays = [], calendar } = given;
  return new WorkingDays(
    readWeekend(weekend, `${field}.weekend`),
    readHolidays(holidays, `${field}.holidays`),
    readCalendar(calendar, `${field}.calendar`, source),
    `${field}.calendar`,
  );
}

/** Reads days off alone, for a caller that counts no hours. */
export function readWorkingDays(value: unknown, field: string, source: CalendarSource | undefined): WorkingDays {
  return readDays(expectObject(value, field, DAY_KEYS), field, source);
}

/** Reads a request's `business_days`, if it has one. */
export function readBusiness(value: unknown, source: CalendarSource | undefined): Business | undefined {
  if (value === undefined) return undefined;
  const given = expectObject(value, "business_days", KEYS);
  const days = readDays(given, "business_days", source);
  const hours = given.hours === undefined ? undefined : readHours(given.hours, "business_days.hours", days);
  const rules: BusinessRules = { weekend: days.weekend, holidays: [...((given.holidays ?? []) as string[])] };
  if (days.calendar) rules.calendar = days.calendar.code;
  if (hours) rules.hours = [...(given.hours as string[])];
  return { days, hours, hasHolidays: days.calendar !== undefined || rules.holidays.length > 0, rules };
}
