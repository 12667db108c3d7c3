import { type WeekdayName, weekdayNameOf } from "@time/instant";
import { expectObject } from "@time/instant/internal";
import type { DaysOff } from "../calendars/days-off.js";
import type { CalendarSource } from "../calendars/holiday-calendar.js";
import { type Compare, readCompare } from "../read/compare-modes.js";
import { localDateOf, type Stop } from "../v1/calculate.js";
import { CALCULATION_KEYS, type CalculationRequest, type Rules, runCalculation, writeResult } from "./calculation.js";

/** A request to `duration-apply`: a check's request, without its claim. */
export interface ApplyRequest extends CalculationRequest {
  /** Changes nothing here. It is accepted so that one request can be both computed and checked. */
  compare?: Compare | undefined;
}

/** The answer of `duration-apply`. When the rules give no result, `reason` says why. */
export type ApplyAnswer = DaysOff &
  (
    | { calendar_result: string; result: string; weekday: WeekdayName; reason: null; rules: Rules }
    | { calendar_result: null; result: null; weekday: null; reason: Stop; rules: Rules }
  );

const KEYS = [...CALCULATION_KEYS, "compare"];

/** `applyDuration`, with a source of holiday calendars. */
export function applyWith(source: CalendarSource | undefined, request: ApplyRequest): ApplyAnswer {
  const given = expectObject(request, "", KEYS);
  readCompare(given.compare);
  const calculation = runCalculation(given, source);
  const { outcome, rules, daysOff } = calculation;
  if (outcome.stop) return { calendar_result: null, result: null, weekday: null, reason: outcome.stop, rules };
  const answer = {
    calendar_result: writeResult(calculation, outcome.calendar_result),
    result: writeResult(calculation, outcome.result),
    weekday: weekdayNameOf(localDateOf(outcome.result)),
    reason: null,
    rules,
  };
  return daysOff ? Object.assign(answer, daysOff) : answer;
}

/**
 * Adds a duration to a time or a date, or subtracts it. A bad request throws a `TimeError`.
 *
 * @example applyDuration({ start: "2024-01-31T10:00:00Z", duration: "P1M" }).result // "2024-02-29T10:00:00Z"
 */
export function applyDuration(request: ApplyRequest): ApplyAnswer {
  return applyWith(undefined, request);
}
