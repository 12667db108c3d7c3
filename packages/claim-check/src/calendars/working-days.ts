import { type EpochDay, fromEpochDay, weekdayOf } from "@time/instant";
import { unsupportedInput } from "@time/instant/internal";
import { CALENDAR_YEARS, type HolidayCalendar } from "./holiday-calendar.js";

// More days than years 0000 to 9999 hold. Counts past this lose their last digits, and are out of range regardless.
const TOO_MANY_DAYS = 4_000_000;

// A year of a calendar takes up to 20 ms to compute, the first time.
const MAX_YEARS_APART = 12;

/** A calendar of working days. Its sums take time for each holiday, but none for each day counted. */
export class WorkingDays {
  /** The listed holidays, which have no name, and the calendar's for the years met so far. */
  private readonly holidays = new Map<EpochDay, string | undefined>();
  private readonly yearsMet = new Set<number>();

  constructor(
    /** Each day once. */
    readonly weekend: number[],
    listed: readonly EpochDay[] = [],
    readonly calendar?: HolidayCalendar | undefined,
    /** Names the calendar in an error. */
    private readonly calendarField = "calendar",
  ) {
    for (const date of listed) this.holidays.set(date, undefined);
  }

  isWorkingDay(date: EpochDay): boolean {
    return !this.isWeekend(date) && this.holidaysWithin(date, date).length === 0;
  }

  /** The working day that is so many after `date`, or before it. `date` itself is never counted. */
  addDays(date: EpochDay, days: number): EpochDay {
    if (Math.abs(days) > TOO_MANY_DAYS) return date + days;
    const step = Math.sign(days);
    let end = date;
    // Each holiday on the way moves the end one further, which may bring the next holiday into the way.
    for (let left = Math.abs(days); left > 0; ) {
      const next = end + step;
      end = this.addWeekdays(end, left, step);
      left = this.holidaysWithin(Math.min(next, end), Math.max(next, end)).length;
    }
    return end;
  }

  /** The working days met on the way from `from` to `to`, counting `to` but not `from`. Negative going back. */
  countBetween(from: EpochDay, to: EpochDay): number {
    return to >= from ? this.countWithin(from + 1, to) : 0 - this.countWithin(to, from - 1);
  }

  /** The holidays from `first` to `last` that would otherwise be working days, in no order. */
  holidaysWithin(first: EpochDay, last: EpochDay): EpochDay[] {
    if (this.calendar && first <= last) this.meetYears(this.calendar, first, last);
    const span = last - first + 1;
    const candidates =
      span < this.holidays.size ? Array.from({ length: span }, (_, index) => first + index) : [...this.holidays.keys()];
    return candidates.filter((day) => day >= first && day <= last && this.holidays.has(day) && !this.isWeekend(day));
  }

  /** The calendar's name for a holiday that `holidaysWithin` gave. */
  nameOf(date: EpochDay): string | undefined {
    return this.holidays.get(date);
  }

  private meetYears(calendar: HolidayCalendar, first: EpochDay, last: EpochDay): void {
    const from = fromEpochDay(first).year;
    const to = fromEpochDay(last).year;
    if (from < CALENDAR_YEARS.first || to > CALENDAR_YEARS.last) {
      const expected = `days in the years that ${calendar.code} covers, ${CALENDAR_YEARS.first} to ${CALENDAR_YEARS.last}`;
      const fix = "For other years, leave out the calendar and list the holidays.";
      throw unsupportedInput(this.calendarField, expected, from < CALENDAR_YEARS.first ? from : to, fix);
    }
    if (Math.max(to, ...this.yearsMet) - Math.min(from, ...this.yearsMet) > MAX_YEARS_APART + 1) {
      const expected = `days within ${MAX_YEARS_APART} years of each other`;
      throw unsupportedInput(this.calendarField, expected, calendar.code, "Count in parts, or list the holidays.");
    }
    // A holiday of several days, or a substitute day, can belong to the year before or after its date.
    for (let year = fromEpochDay(first - 14).year; year <= fromEpochDay(last + 7).year; year++) {
      if (this.yearsMet.has(year)) continue;
      this.yearsMet.add(year);
      for (const [date, name] of calendar.holidaysIn(year)) this.holidays.set(date, name);
    }
  }

  private countWithin(first: EpochDay, last: EpochDay): number {
    const weeks = Math.floor((last - first + 1) / 7);
    let count = weeks * (7 - this.weekend.length);
    for (let date = first + weeks * 7; date <= last; date++) if (!this.isWeekend(date)) count++;
    return count - this.holidaysWithin(first, last).length;
  }

  private addWeekdays(date: EpochDay, count: number, step: number): EpochDay {
    const perWeek = 7 - this.weekend.length;
    // At least one day is left to walk, so that a count of whole weeks from a weekend still ends on a weekday.
    const weeks = Math.floor((count - 1) / perWeek);
    let end = date + weeks * 7 * step;
    for (let left = count - weeks * perWeek; left > 0; ) {
      end += step;
      if (!this.isWeekend(end)) left--;
    }
    return end;
  }

  private isWeekend(date: EpochDay): boolean {
    return this.weekend.includes(weekdayOf(date));
  }
}
