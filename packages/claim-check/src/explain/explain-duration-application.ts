import { formatTimestamp } from "@time/instant";
import { expectObject } from "@time/instant/internal";
import { CALCULATION_KEYS, type CalculationRequest, type Rules, runCalculation } from "../calculate/calculation.js";
import { COMPARE_MODES, type Compare, readCompare } from "../read/compare-modes.js";
import { readClaim } from "../read/read-claim.js";
import { type Discrepancy, judge, type Reason } from "../v1/judge.js";
import type { DurationClaim } from "../v1/request.js";
import { describeCalculation, explainFault } from "./explanation.js";
import { findMistakes } from "./find-mistakes.js";
import type { Cause } from "./mistakes.js";

/** A request to `duration-application-check` 2.0.0. */
export interface ExplainRequest extends CalculationRequest {
  /** The default is `exact`. */
  compare?: Compare | undefined;
  claim: DurationClaim;
}

/** The answer of `duration-application-check` 2.0.0. */
export interface ExplainAnswer {
  valid: boolean;
  reason: Reason | null;
  first_discrepancy: Discrepancy | null;
  /** The right timestamps, or `null` when the rules give no result. */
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
  const given = expectObject(request, "", KEYS);
  const compare = readCompare(given.compare);
  const calculation = runCalculation(given);
  const claim = readClaim(given.claim, compare);

  const { outcome, rules } = calculation;
  const fault = judge(claim, outcome, COMPARE_MODES[compare].compare);
  const mistakes = fault ? findMistakes(calculation, claim, compare) : [];
  const expected = outcome.stop
    ? null
    : { calendar_result: formatTimestamp(outcome.calendar_result), result: formatTimestamp(outcome.result) };
  const sum = describeCalculation(request, calculation);
  return {
    valid: fault === undefined,
    reason: fault ? fault.reason : null,
    first_discrepancy: fault ? fault.discrepancy : null,
    expected,
    likely_causes: mistakes.map(({ cause }) => cause),
    explanation: fault
      ? explainFault(sum, fault, mistakes, calculation, compare)
      : `The claim is right: ${sum} is ${expected?.result}.`,
    rules: Object.assign(rules, { compare }),
    reference_version: REFERENCE_VERSION,
  };
}
