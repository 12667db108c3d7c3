import type { Duration } from "@time/duration";
import { addMonths, atOffset, type Rollover, type Timestamp, wallTimeOf, withOffset } from "@time/instant";
import { type Calculation, stepsFrom } from "../calculate/calculation.js";
import { calculate, localDateOf, type Outcome } from "../v1/calculate.js";
import type { Claim, Claimed } from "../v1/judge.js";

// Each function here redoes a calculation with one thing wrong, or answers `undefined` where that cannot happen.

/** What a mistaken calculation gives. */
export type Replayed = Outcome | undefined;

/** Changes some parts of the duration. */
export function withParts({ frame, duration, workingDays }: Calculation, parts: Partial<Duration>): Replayed {
  return calculate(frame, stepsFrom(frame, { ...duration, ...parts }, workingDays));
}

/** Follows another rule for a day that the month lacks. */
export function withRollover({ frame, steps }: Calculation, rollover: Rollover): Replayed {
  return rollover === frame.rollover || steps.months === 0 ? undefined : calculate({ ...frame, rollover }, steps);
}

/** Counts the months or the years as so many days each. */
export function withUnitAsDays(calculation: Calculation, unit: "months" | "years", daysEach: number): Replayed {
  const { [unit]: count, days } = calculation.duration;
  return count ? withParts(calculation, { [unit]: 0, days: Number(days) + Number(count) * daysEach }) : undefined;
}

/** Adds the count of one unit to that of another. */
export function withUnitAs(calculation: Calculation, unit: "months" | "minutes", other: typeof unit): Replayed {
  const { [unit]: count, [other]: otherCount } = calculation.duration;
  return count ? withParts(calculation, { [unit]: 0, [other]: Number(otherCount) + Number(count) }) : undefined;
}

/** Exchanges the months and the minutes. */
export function withMonthsAndMinutesExchanged(calculation: Calculation): Replayed {
  const { months, minutes } = calculation.duration;
  return months && minutes ? withParts(calculation, { months: minutes, minutes: months }) : undefined;
}

/** Moves by the days first, and then by the months. */
export function withDaysFirst({ frame, steps }: Calculation): Replayed {
  if (steps.months === 0 || steps.days === 0) return undefined;
  const startDate = localDateOf(frame.start);
  const date = addMonths(startDate + steps.days, steps.months, frame.rollover);
  return date === undefined ? undefined : calculate(frame, { ...steps, months: 0, days: date - startDate });
}

/** Lands some calendar days from the right date. */
export function withDateOff({ frame, steps }: Calculation, days: number): Replayed {
  return calculate(frame, { ...steps, days: steps.days + days });
}

/** Counts weekends and holidays too. */
export function withEveryDayCounted({ frame, duration, workingDays }: Calculation): Replayed {
  return workingDays && calculate(frame, stepsFrom(frame, duration, undefined));
}

/** Keeps the start's offset, whatever the zone does. */
export function withStartOffset({ frame: { start, rollover, clock }, steps }: Calculation): Replayed {
  return clock && calculate({ start, rollover }, steps);
}

/** Whether the claimed result has an offset other than the start's. */
export function statesNewOffset({ frame: { start } }: Calculation, claim: Claim): boolean {
  return (claim.result.time?.offsetSec ?? start.offsetSec) !== start.offsetSec;
}

/** Writes the instants of a replay as the right calculation would, which matters when wall clocks are compared. */
export function shownLocally({ frame: { clock, start } }: Calculation, replayed: Replayed): Replayed {
  if (!replayed || replayed.stop) return undefined;
  const show = (time: Timestamp): Timestamp => (clock ? clock.show(time) : withOffset(time, start.offsetSec));
  return { calendar_result: show(replayed.calendar_result), result: show(replayed.result) };
}

/** Moves the zone's wall clock, and not the instant, by the hours, minutes and seconds. */
export function withWallClockMoved(calculation: Calculation): Replayed {
  const { calendar_result } = calculation.outcome;
  const wall = withStartOffset(calculation)?.result;
  const result = wall && calculation.frame.clock?.place(wall);
  return calendar_result && typeof result === "object" ? { calendar_result, result } : undefined;
}

/** Steps from the start's date in UTC, where that is another date. */
export function withUtcDate(calculation: Calculation): Replayed {
  const { frame, duration, workingDays } = calculation;
  const inUtc = { start: withOffset(frame.start, 0), rollover: frame.rollover };
  if (localDateOf(inUtc.start) === localDateOf(frame.start)) return undefined;
  return shownLocally(calculation, calculate(inUtc, stepsFrom(inUtc, duration, workingDays)));
}

function relabel(time: Timestamp, claimed: Claimed | undefined): Timestamp {
  return claimed?.time ? atOffset(wallTimeOf(time), claimed.time.offsetSec) : time;
}

/** Puts the claim's offsets after the right wall clocks. */
export function withClaimedOffsets({ outcome }: Calculation, claim: Claim): Replayed {
  if (outcome.stop) return undefined;
  return {
    calendar_result: relabel(outcome.calendar_result, claim.calendar_result),
    result: relabel(outcome.result, claim.result),
  };
}
