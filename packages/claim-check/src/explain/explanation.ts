import { describeElapsed } from "@time/duration";
import { addMonths, dateOf, formatWallTime, onDate, WEEKDAY_NAMES, wallTimeOf, weekdayNameOf } from "@time/instant";
import type { Calculation, CalculationRequest } from "../calculate/calculation.js";
import type { BusinessRules } from "../read/business-days.js";
import type { ClaimedField } from "../read/claim.js";
import { localDateOf } from "../v1/calculate.js";
import type { Fault } from "../v1/judge.js";
import type { Mistake } from "./mistakes.js";

function countedIn({ hours, calendar }: BusinessRules): string {
  return `working ${hours ? `hours ${hours.join(" to ")}` : "days"}${calendar ? ` of ${calendar}` : ""}`;
}

/** The calculation in words: "2026-03-07T12:00:00-05:00 plus P1D in America/New_York". */
export function describeCalculation(request: CalculationRequest, { rules }: Calculation): string {
  const sum = `${request.start} ${rules.direction === "add" ? "plus" : "minus"} ${request.duration}`;
  const notes = [rules.anchor && "from the month's end", rules.business_days && countedIn(rules.business_days)];
  const days = rules.anchor || rules.business_days ? ` (${notes.filter(Boolean).join(", ")})` : "";
  if (request.zone !== undefined) return `${sum}${days} in ${request.zone}`;
  return `${sum}${days}${rules.offset_policy === "utc" ? " in UTC" : ""}`;
}

function landingTime({ plan, steps }: Calculation): string {
  const { start, rollover } = plan.frame;
  const date = addMonths(localDateOf(start), steps.months, rollover) as number;
  return formatWallTime(onDate(wallTimeOf(start), date + steps.days));
}

const NOT_A_TIME: Readonly<Record<string, string>> = {
  month: "there is no such month",
  day: "that month has no such day",
  clock: "a day has no such time",
  offset: "there is no such UTC offset",
};

function describeMismatch({ reason, gap }: Fault, { written, compare }: ClaimedField): string {
  if (reason === "weekday_mismatch") {
    return `calls a ${weekdayNameOf(dateOf(written.wall))} ${WEEKDAY_NAMES[(written.weekday as number) - 1]}`;
  }
  if (!gap) return `does not exist: ${NOT_A_TIME[written.flaw ?? ""]}`;
  if (gap.sec === 0 && gap.nano === 0) return "is that instant written with another UTC offset";
  const size = `${describeElapsed(gap)} too ${gap.sec < 0 ? "early" : "late"}`;
  return compare === "wall" ? `shows a local time ${size}` : `is ${size}`;
}

function describeFault(sum: string, fault: Fault, calculation: Calculation, claimedField: ClaimedField): string {
  const { field, claimed, actual, invalid_local_date } = fault.discrepancy;
  switch (fault.reason) {
    case "day_overflow_rejected":
      return `${sum} has no result: it lands on ${invalid_local_date}, which does not exist, and rollover is "reject" ("clamp" takes the month's last day).`;
    case "skipped_time_rejected":
      return `${sum} has no result: it lands on ${landingTime(calculation)}, which the clocks skip, and disambiguation is "reject" ("earlier" or "later" picks a time).`;
    case "ambiguous_time_rejected":
      return `${sum} has no result: it lands on ${landingTime(calculation)}, which the clocks show twice, and disambiguation is "reject" ("earlier" or "later" picks one).`;
    case "result_out_of_range":
      return `${sum} has no result: it falls outside the years 0000 to 9999.`;
    default: {
      const step = field === "result" ? "" : " before any hours, minutes and seconds are applied";
      return `${sum} is ${actual}${step}, but the claimed ${claimed} ${describeMismatch(fault, claimedField)}.`;
    }
  }
}

/** One sentence on what is wrong with a claim, and one more on the mistakes that would give it, if any do. */
export function explainFault(
  sum: string,
  fault: Fault,
  mistakes: readonly Mistake[],
  calculation: Calculation,
  claimedField: ClaimedField,
): string {
  const verdict = describeFault(sum, fault, calculation, claimedField);
  if (mistakes.length === 0) return verdict;
  return `${verdict} The claim is what you get by ${mistakes.map(({ words }) => words).join(", or by ")}.`;
}
