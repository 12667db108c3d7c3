import type { Duration } from "@time/duration";
import { addMonths, atOffset, type Rollover, type Timestamp, wallTimeOf, withOffset } from "@time/instant";
import type { Calculation } from "../calculate/calculation.js";
import { carryOut } from "../calculate/plan.js";
import { WorkingDays } from "../calendars/working-days.js";
import { localDateOf, type Outcome } from "../v1/calculate.js";
import type { Claim, Claimed } from "../v1/judge.js";

// Each function here redoes a calculation with one thing wrong, or answers `undefined` where that cannot happen.

/** What a mistaken calculation gives. */
export type Replayed = Outcome | undefined;

/** Changes some parts of the duration. */
export function withParts({ plan }: Calculation, parts: Partial<Duration>): Replayed {
  return carryOut({ ...plan, duration: { ...plan.duration, ...parts } });
}

/** Follows another rule for a day that the month lacks. */
export function withRollover({ plan, steps }: Calculation, rollover: Rollover): Replayed {
  if (rollover === plan.frame.rollover || steps.months === 0) return undefined;
  return carryOut({ ...plan, frame: { ...plan.frame, rollover } }, steps);
}

/** Counts the months or the years as so many days each. */
export function withUnitAsDays(calculation: Calculation, unit: "months" | "years", daysEach: number): Replayed {
  const { [unit]: count, days } = calculation.plan.duration;
  return count ? withParts(calculation, { [unit]: 0, days: Number(days) + Number(count) * daysEach }) : undefined;
}

/** Adds the count of one unit to that of another. */
export function withUnitAs(calculation: Calculation, unit: "months" | "minutes", other: typeof unit): Replayed {
  const { [unit]: count, [other]: otherCount } = calculation.plan.duration;
  return count ? withParts(calculation, { [unit]: 0, [other]: Number(otherCount) + Number(count) }) : undefined;
}

/** Exchanges the months and the minutes. */
export function withMonthsAndMinutesExchanged(calculation: Calculation): Replayed {
  const { months, minutes } = calculation.plan.duration;
  return months && minutes ? withParts(calculation, { months: minutes, minutes: months }) : undefined;
}

/** Moves by the days first, and then by the months. */
export function withDaysFirst({ plan, steps }: Calculation): Replayed {
  if (steps.months === 0 || steps.days === 0) return undefined;
  const startDate = localDateOf(plan.frame.start);
  const date = addMonths(startDate + steps.days, steps.months, plan.frame.rollover);
  return date === undefined ? undefined : carryOut(plan, { ...steps, months: 0, days: date - startDate });
}

/** Lands some calendar days from the right date. */
export function withDateOff({ plan, steps }: Calculation, days: number): Replayed {
  return carryOut(plan, { ...steps, days: steps.days + days });
}

/** Skips the weekend alone. */
export function withHolidaysCounted({ plan, daysOff }: Calculation): Replayed {
  if (!plan.workingDays || !daysOff) return undefined;
  const workingDays = new WorkingDays(plan.workingDays.weekend);
  return carryOut({ ...plan, workingDays, workingHours: plan.workingHours?.on(workingDays) });
}

/** Takes the start's day as day 1. That is done with dates and with working days, which are counted off one by one. */
export function withStartDayCounted(calculation: Calculation): Replayed {
  const { frame, duration, anchor, workingDays } = calculation.plan;
  const counts = workingDays
    ? anchor !== "start" || workingDays.isWorkingDay(localDateOf(frame.start))
    : calculation.isDate;
  return counts && (duration.days || duration.weeks)
    ? withParts(calculation, { days: Number(duration.days) - 1 })
    : undefined;
}

/** Keeps the start's offset, whatever the zone does. */
export function withStartOffset({ plan, steps }: Calculation): Replayed {
  const { start, rollover } = plan.frame;
  return plan.zone && carryOut({ ...plan, frame: { start, rollover }, zone: undefined }, steps);
}

/** Whether the claimed result has an offset other than the start's. */
export function statesNewOffset({ plan }: Calculation, claim: Claim): boolean {
  const { offsetSec } = plan.frame.start;
  return (claim.result.time?.offsetSec ?? offsetSec) !== offsetSec;
}

/** Writes the instants of a replay as the right calculation would, which matters when wall clocks are compared. */
export function shownLocally({ plan }: Calculation, replayed: Replayed): Replayed {
  if (!replayed || replayed.stop) return undefined;
  const { clock, start } = plan.frame;
  const show = (time: Timestamp): Timestamp => (clock ? clock.show(time) : withOffset(time, start.offsetSec));
  return { calendar_result: show(replayed.calendar_result), result: show(replayed.result) };
}

/** Moves the zone's wall clock, and not the instant, by the hours, minutes and seconds. */
export function withWallClockMoved(calculation: Calculation): Replayed {
  const { calendar_result } = calculation.outcome;
  const wall = withStartOffset(calculation)?.result;
  const result = wall && calculation.plan.frame.clock?.place(wall);
  return calendar_result && typeof result === "object" ? { calendar_result, result } : undefined;
}

/** Steps from the start's date in UTC, where that is another date. */
export function withUtcDate(calculation: Calculation): Replayed {
  const { plan } = calculation;
  const frame = { start: withOffset(plan.frame.start, 0), rollover: plan.frame.rollover };
  if (localDateOf(frame.start) === localDateOf(plan.frame.start)) return undefined;
  return shownLocally(calculation, carryOut({ ...plan, frame, zone: undefined }));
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
