import { type Elapsed, formatFraction, NANO_PER_SEC } from "@time/instant";

/** How many of a unit. It is a `bigint` only past 2^53, so that no count loses a digit. */
export type Count = number | bigint;

/** An ISO 8601 duration. No count is negative: `sign` applies to them all. */
export interface Duration {
  readonly sign: 1 | -1;
  readonly years: Count;
  readonly months: Count;
  readonly weeks: Count;
  readonly days: Count;
  readonly hours: Count;
  readonly minutes: Count;
  readonly seconds: Count;
  /** 0 to 999,999,999. */
  readonly nano: number;
}

/** The three moves that a duration makes, in their order. Each has the sign of the move, `nano` too. */
export interface Steps {
  readonly months: number;
  readonly days: number;
  readonly sec: number;
  readonly nano: number;
}

/** Measures in floating point, which is exact far past the 10,000 years that a timestamp can move. */
export function stepsOf(duration: Duration, sign: 1 | -1): Steps {
  return {
    months: sign * (Number(duration.years) * 12 + Number(duration.months)),
    days: sign * (Number(duration.weeks) * 7 + Number(duration.days)),
    sec: sign * (Number(duration.hours) * 3600 + Number(duration.minutes) * 60 + Number(duration.seconds)),
    nano: sign * duration.nano,
  };
}

// In these three, adding zero turns -0 into 0.

/** 12 × years + months, with the duration's sign. */
export function monthsOf(duration: Duration): number {
  return stepsOf(duration, duration.sign).months + 0;
}

/** 7 × weeks + days, with the duration's sign. These are calendar days, which need not be 24 hours long. */
export function daysOf(duration: Duration): number {
  return stepsOf(duration, duration.sign).days + 0;
}

/** The hours, minutes and seconds as one exact length, with the duration's sign. */
export function elapsedOf(duration: Duration): Elapsed {
  const { sec, nano } = stepsOf(duration, duration.sign);
  return nano < 0 ? { sec: sec - 1, nano: nano + NANO_PER_SEC } : { sec: sec + 0, nano: nano + 0 };
}

/** The same duration in the other direction. */
export function negateDuration(duration: Duration): Duration {
  // Spreading takes several times as long.
  const { years, months, weeks, days, hours, minutes, seconds, nano } = duration;
  return { sign: duration.sign === 1 ? -1 : 1, years, months, weeks, days, hours, minutes, seconds, nano };
}

const part = (count: Count | undefined, designator: string): string => (count ? `${count}${designator}` : "");

/**
 * Writes a duration, leaving out the parts that are zero or not given. Nothing at all is `PT0S`.
 *
 * @example formatDuration({ days: 1, minutes: 90 }) // "P1DT90M"
 */
export function formatDuration(duration: Partial<Duration>): string {
  const { years, months, weeks, days, hours, minutes, seconds = 0, nano = 0 } = duration;
  const date = part(years, "Y") + part(months, "M") + part(weeks, "W") + part(days, "D");
  const time = part(hours, "H") + part(minutes, "M") + (seconds || nano ? `${seconds}${formatFraction(nano)}S` : "");
  if (date === "" && time === "") return "PT0S";
  return `${duration.sign === -1 ? "-" : ""}P${date}${time && `T${time}`}`;
}
