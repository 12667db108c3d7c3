import { expectObject, invalidInput } from "@time/instant/internal";
import {
  CALCULATION_KEYS,
  type CalculationRequest,
  type Rules,
  runCalculation,
  writeResult,
} from "../calculate/calculation.js";
import type { DaysOff } from "../calendars/days-off.js";
import type { CalendarSource } from "../calendars/holiday-calendar.js";
import { type ClaimedField, readClaim } from "../read/claim.js";
import { type Compare, readCompare } from "../read/compare-modes.js";
import type { Discrepancy, Reason } from "../v1/judge.js";
import type { DurationClaim } from "../v1/request.js";
import { describeCalculation, explainFault } from "./explanation.js";
import { findMistakes } from "./find-mistakes.js";
import { judgeClaim } from "./judge-claim.js";
import type { Cause } from "./mistakes.js";

/** A request to `duration-application-check` 2.0.0. */
export interface ExplainRequest extends CalculationRequest {
  /** The default is as much as the claim states. */
  compare?: Compare | undefined;
  claim: DurationClaim;
}

/** The answer of `duration-application-check` 2.0.0. */
export interface ExplainAnswer extends DaysOff {
  valid: boolean;
  reason: Reason | null;
  first_discrepancy: Discrepancy | null;
  /** The right times, or `null` when the rules give no result. */
  expected: { calendar_result: string; result: string } | null;
  /** Every single mistake that gives the claim. Empty for a valid claim, and when none does. */
  likely_causes: Cause[];
  /** One or two plain sentences. */
  explanation: string;
  rules: Rules & { compare: Compare };
  /** The standards and the version of the rules that gave this answer. */
  reference_version: string;
}

const REFERENCE_VERSION = "ISO 8601-1:2019 + RFC 3339 + RFC 9557; duration-application-check@2.0.0";
const KEYS = [...CALCULATION_KEYS, "compare", "claim"];

/** `explainDurationApplication`, with a source of holiday calendars. */
export function explainWith(source: CalendarSource | undefined, request: ExplainRequest): ExplainAnswer {
  const given = expectObject(request, "", KEYS);
  const asked = readCompare(given.compare);
  const calculation = runCalculation(given, source);
  const { plan, isDate, outcome, rules, daysOff } = calculation;
  if (isDate && asked && asked !== "date") {
    throw invalidInput("compare", '"date", as start is a date', asked, "Leave out compare, or give start a time.");
  }
  const claim = readClaim(given.claim, isDate ? "date" : asked, plan.zone);

  const fault = judgeClaim(claim, calculation);
  // Where the time is right, every mistake that changes nothing would give it.
  const mistakes = fault && fault.reason !== "weekday_mismatch" ? findMistakes(calculation, claim) : [];
  const expected = outcome.stop
    ? null
    : {
        calendar_result: writeResult(calculation, outcome.calendar_result),
        result: writeResult(calculation, outcome.result),
      };
  const sum = describeCalculation(request, calculation);
  const answer = {
    valid: fault === undefined,
    reason: fault ? fault.reason : null,
    first_discrepancy: fault ? fault.discrepancy : null,
    expected,
    likely_causes: mistakes.map(({ cause }) => cause),
    explanation: fault
      ? explainFault(sum, fault, mistakes, calculation, claim[fault.discrepancy.field] as ClaimedField)
      : `The claim is right: ${sum} is ${expected?.result}.`,
    rules: Object.assign(rules, { compare: claim.result.compare }),
    reference_version: REFERENCE_VERSION,
  };
  return daysOff ? Object.assign(answer, daysOff) : answer;
}

/**
 * Checks that a claimed timestamp is the start plus or minus the duration, in a zone or in working days if asked, and
 * says why it is not. A wrong claim is an answer; a bad request throws a `TimeError`.
 *
 * @example
 * explainDurationApplication({
 *   start: "2026-03-07T12:00:00-05:00", zone: "America/New_York", duration: "P1D",
 *   claim: { result: "2026-03-08T12:00:00-05:00" },
 * }).likely_causes // ["dst_ignored", "offset_relabelled"]
 */
export function explainDurationApplication(request: ExplainRequest): ExplainAnswer {
  return explainWith(undefined, request);
}
