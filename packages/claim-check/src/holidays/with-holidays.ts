import type { EpochDay } from "@time/instant";
import { type ApplyAnswer, type ApplyRequest, applyWith } from "../calculate/apply-duration.js";
import { type BetweenAnswer, type BetweenRequest, betweenWith } from "../calculate/duration-between.js";
import { type ExplainAnswer, type ExplainRequest, explainWith } from "../explain/explain-duration-application.js";
import { type DaysOffRequest, readWorkingDays } from "../read/business-days.js";
import { publicHolidays } from "./public-holidays.js";

/**
 * The main entry's `applyDuration`, which here knows `business_days.calendar`.
 *
 * @example
 * applyDuration({ start: "2026-11-25", duration: "P1D", business_days: { calendar: "US" } }).result // "2026-11-27"
 */
export function applyDuration(request: ApplyRequest): ApplyAnswer {
  return applyWith(publicHolidays, request);
}

/** The main entry's `durationBetween`, which here knows `business_days.calendar`. */
export function durationBetween(request: BetweenRequest): BetweenAnswer {
  return betweenWith(publicHolidays, request);
}

/** The main entry's `explainDurationApplication`, which here knows `business_days.calendar`. */
export function explainDurationApplication(request: ExplainRequest): ExplainAnswer {
  return explainWith(publicHolidays, request);
}

/**
 * Working days for the context of a window, such as "the last 5 business days". `field` names them in a `TimeError`.
 *
 * @example resolveWindow("last 5 business days", { now, zone, businessDays: workingDays({ calendar: "US" }) })
 */
export function workingDays(daysOff: DaysOffRequest, field = "businessDays"): { isWorkingDay(day: EpochDay): boolean } {
  const days = readWorkingDays(daysOff, field, publicHolidays);
  return { isWorkingDay: (day) => days.isWorkingDay(day) };
}
