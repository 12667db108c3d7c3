import { type EpochDay, parseDate, weekdayOf } from "@time/instant";
import { expectInteger, expectObject, invalidInput } from "@time/instant/internal";

/** The days that are not working days. */
export interface BusinessDays {
  /** ISO weekday numbers, from 1 for Monday to 7 for Sunday. The default is `[6, 7]`. */
  weekend?: readonly number[] | undefined;
  /** Dates, as `YYYY-MM-DD`, in any order. */
  holidays?: readonly string[] | undefined;
}

const MAX_HOLIDAYS = 10_000;

const KEYS = ["weekend", "holidays"];
const DEFAULT_WEEKEND = [6, 7];

// More days than years 0000 to 9999 hold. Counts past this lose their last digits, and are out of range regardless.
const TOO_MANY_DAYS = 4_000_000;

/** A calendar of working days. Its sums take time for each holiday, but none for each day counted. */
export class WorkingDays {
  private readonly daysPerWeek: number;
  /** In order, each once, and without those that fall on the weekend. */
  private readonly daysOff: EpochDay[];

  constructor(
    /** Each day once. */
    readonly weekend: number[],
    readonly holidays: string[],
  ) {
    this.daysPerWeek = 7 - weekend.length;
    const dates = holidays.map((text, index) => parseDate(text, `business_days.holidays.${index}`));
    this.daysOff = [...new Set(dates)].filter((date) => !this.isWeekend(date)).sort((a, b) => a - b);
  }

  /** The working day that is so many after `date`, or before it. `date` itself is never counted. */
  addDays(date: EpochDay, days: number): EpochDay {
    if (days === 0 || Math.abs(days) > TOO_MANY_DAYS) return date + days;
    const step = Math.sign(days);
    // At least one day is left to walk, so that a count of whole weeks from a weekend still ends on a weekday.
    const weeks = Math.trunc((days - step) / this.daysPerWeek);
    let end = date + weeks * 7;
    for (let left = Math.abs(days - weeks * this.daysPerWeek); left > 0; left--) end = this.nextWeekday(end, step);

    // Each holiday on the way moves the end one further, which may bring the next holiday into the way.
    for (const dayOff of step > 0 ? this.daysOff : this.daysOff.toReversed()) {
      if ((dayOff - date) * step > 0 && (end - dayOff) * step >= 0) end = this.nextWeekday(end, step);
    }
    return end;
  }

  /** The working days met on the way from `from` to `to`, counting `to` but not `from`. Negative going back. */
  countBetween(from: EpochDay, to: EpochDay): number {
    return to >= from ? this.countWithin(from + 1, to) : 0 - this.countWithin(to, from - 1);
  }

  private countWithin(first: EpochDay, last: EpochDay): number {
    const weeks = Math.floor((last - first + 1) / 7);
    let count = weeks * this.daysPerWeek;
    for (let date = first + weeks * 7; date <= last; date++) if (!this.isWeekend(date)) count++;
    return count - this.daysOff.filter((date) => date >= first && date <= last).length;
  }

  private nextWeekday(date: EpochDay, step: number): EpochDay {
    let next = date + step;
    while (this.isWeekend(next)) next += step;
    return next;
  }

  private isWeekend(date: EpochDay): boolean {
    return this.weekend.includes(weekdayOf(date));
  }
}

function readWeekend(value: unknown): number[] {
  const field = "business_days.weekend";
  if (!Array.isArray(value)) {
    throw invalidInput(field, "a list of ISO weekday numbers", value, "Write Saturday and Sunday as [6, 7].");
  }
  const weekend = new Set(Array.from(value, (day, index) => expectInteger(day, `${field}.${index}`, 1, 7)));
  if (weekend.size === 7) throw invalidInput(field, "at most 6 days off", 7, "Leave at least one working day.");
  return [...weekend];
}

function readHolidays(value: unknown): string[] {
  const field = "business_days.holidays";
  if (!Array.isArray(value)) throw invalidInput(field, "a list of dates", value, 'Write it like ["2026-12-25"].');
  if (value.length > MAX_HOLIDAYS) {
    throw invalidInput(field, `at most ${MAX_HOLIDAYS} dates`, value.length, "List only the years in question.");
  }
  return [...value];
}

/** Reads a request's `business_days`, if it has one. */
export function readWorkingDays(value: unknown): WorkingDays | undefined {
  if (value === undefined) return undefined;
  const { weekend = DEFAULT_WEEKEND, holidays = [] } = expectObject(value, "business_days", KEYS);
  return new WorkingDays(readWeekend(weekend), readHolidays(holidays));
}
