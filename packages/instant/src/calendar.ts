/** A date, as the count of days since 1970-01-01. */
export type EpochDay = number;

/** A date on the Gregorian calendar, whose leap-year rule is carried back to year 0000. `month` is 1 to 12. */
export interface CivilDate {
  readonly year: number;
  readonly month: number;
  readonly day: number;
}

/** What a step of months does when it lands on a day that the month lacks, such as 31 February. */
export type Rollover = "clamp" | "overflow" | "reject";

/** The seconds in 24 hours. */
export const SEC_PER_DAY = 86_400;

const FIRST_DAY = -719_528; // 0000-01-01
const LAST_DAY = 2_932_896; // 9999-12-31

// The two conversions count years from 1 March, so that a leap day is its year's last. Centuries and years are then
// even steps of quarter days, as in Neri and Schneider, "Euclidean affine functions and their application to calendar
// algorithms".
const MARCH_OF_YEAR_ZERO = -719_468;
const QUARTER_DAYS_PER_CENTURY = 146_097;
const QUARTER_DAYS_PER_YEAR = 1461;

function daysBeforeMonth(monthFromMarch: number): number {
  return ((153 * monthFromMarch + 2) / 5) | 0;
}

/** The day number of a date. A `month` or a `day` outside its range counts on into the next year or month, or back. */
export function toEpochDay(year: number, month: number, day: number): EpochDay {
  const months = year * 12 + month - 3;
  const years = Math.floor(months / 12);
  const centuries = Math.floor(years / 100);
  const leapDays = (years >> 2) - centuries + (centuries >> 2);
  return MARCH_OF_YEAR_ZERO + years * 365 + leapDays + daysBeforeMonth(months - years * 12) + day - 1;
}

/** The date of a day number. */
export function fromEpochDay(epochDay: EpochDay): CivilDate {
  const quarterDays = (epochDay - MARCH_OF_YEAR_ZERO) * 4 + 3;
  const centuries = Math.floor(quarterDays / QUARTER_DAYS_PER_CENTURY);
  const ofCentury = (quarterDays - centuries * QUARTER_DAYS_PER_CENTURY) | 3;
  const dayOfYear = (ofCentury % QUARTER_DAYS_PER_YEAR) >> 2;
  const monthFromMarch = ((5 * dayOfYear + 2) / 153) | 0;
  return {
    year: centuries * 100 + ((ofCentury / QUARTER_DAYS_PER_YEAR) | 0) + (monthFromMarch > 9 ? 1 : 0),
    month: ((monthFromMarch + 2) % 12) + 1,
    day: dayOfYear - daysBeforeMonth(monthFromMarch) + 1,
  };
}

/** Whether a year has a 29 February. */
export function isLeapYear(year: number): boolean {
  return year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
}

/** 28 to 31. */
export function daysInMonth(year: number, month: number): number {
  return toEpochDay(year, month + 1, 0) - toEpochDay(year, month, 0);
}

/** Whether a day is within years 0000 to 9999, the ones that RFC 3339 can write. */
export function isWritableDay(epochDay: EpochDay): boolean {
  return epochDay >= FIRST_DAY && epochDay <= LAST_DAY;
}

/**
 * Moves a date by whole months, in one step. If the month lacks that day, `clamp` takes its last day, `overflow`
 * counts the surplus into the next month, and `reject` answers `undefined`.
 *
 * @example formatDate(addMonths(parseDate("2024-01-31"), 1)) // "2024-02-29"
 */
export function addMonths(epochDay: EpochDay, months: number, rollover?: "clamp" | "overflow"): EpochDay;
export function addMonths(epochDay: EpochDay, months: number, rollover: Rollover): EpochDay | undefined;
export function addMonths(epochDay: EpochDay, months: number, rollover: Rollover = "clamp"): EpochDay | undefined {
  if (months === 0) return epochDay;
  const { year, month, day } = fromEpochDay(epochDay);
  const date = toEpochDay(year, month + months, day);
  const lastDate = toEpochDay(year, month + months + 1, 0);
  if (date <= lastDate || rollover === "overflow") return date;
  return rollover === "clamp" ? lastDate : undefined;
}
