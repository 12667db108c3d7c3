/** In seconds, as a clock time is. */
export const HOUR = 3600;
export const HALF_DAY: number = 12 * HOUR;

/** Stands in for an unsaid year, since every day of every month is in it. */
export const A_LEAP_YEAR = 2000;
