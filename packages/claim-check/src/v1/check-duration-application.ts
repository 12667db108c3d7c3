import { parseUnsignedDuration, stepsOf } from "@time/duration";
import { parseTimestamp, type Rollover, type Timestamp, withOffset } from "@time/instant";
import { expectObject, expectOneOf, expectWithin } from "@time/instant/internal";
import { calculate } from "./calculate.js";
import { compareExactly, type Discrepancy, judge } from "./judge.js";
import { CLAIM_KEYS, DIRECTIONS, type Direction, type DurationClaim, ROLLOVERS } from "./request.js";

/** A request to `duration-application-check` 1.0.0. Every rule must be stated. */
export interface CheckRequest {
  /** An RFC 3339 timestamp. */
  start: string;
  /** An ISO 8601 duration with no sign, such as `P1DT12H`. */
  duration: string;
  direction: Direction;
  /** Whether dates are stepped, and results written, in the start's own offset or in UTC. */
  offset_policy: "keep_start_offset" | "utc";
  rollover: Rollover;
  claim: DurationClaim;
}

/** Why `checkDurationApplication` finds a claim not valid. */
export type CheckReason =
  | "day_overflow_rejected"
  | "result_out_of_range"
  | "calendar_instant_mismatch"
  | "calendar_offset_mismatch"
  | "instant_mismatch"
  | "offset_mismatch";

/** The answer of `duration-application-check` 1.0.0. */
export interface CheckAnswer {
  valid: boolean;
  reason: CheckReason | null;
  first_discrepancy: Discrepancy | null;
  /** The standards and the version of the rules that gave this answer. */
  reference_version: string;
}

const MAX_TIMESTAMP_CHARS = 64;
const KEYS = ["start", "duration", "direction", "offset_policy", "rollover", "claim"];
const OFFSET_POLICIES = ["keep_start_offset", "utc"] as const;

function readTimestamp(text: unknown, field: string): Timestamp {
  expectWithin(MAX_TIMESTAMP_CHARS, text, field);
  return parseTimestamp(text, field);
}

/**
 * Checks that a claimed timestamp is the start plus or minus the duration, in a fixed offset. A wrong claim is an
 * answer; a bad request throws a `TimeError`.
 *
 * @example
 * checkDurationApplication({
 *   start: "2024-01-31T10:00:00Z", duration: "P1M", direction: "add", offset_policy: "utc", rollover: "clamp",
 *   claim: { result: "2024-02-29T10:00:00Z" },
 * }).valid // true
 */
export function checkDurationApplication(request: CheckRequest): CheckAnswer {
  const given = expectObject(request, "", KEYS);
  const direction = expectOneOf(given.direction, "direction", DIRECTIONS);
  const policy = expectOneOf(given.offset_policy, "offset_policy", OFFSET_POLICIES);
  const rollover = expectOneOf(given.rollover, "rollover", ROLLOVERS);
  const { calendar_result, result } = expectObject(given.claim, "claim", CLAIM_KEYS);
  const start = readTimestamp(given.start, "start");
  const duration = parseUnsignedDuration(given.duration);
  const claim = {
    calendar_result:
      calendar_result === undefined
        ? undefined
        : { text: calendar_result as string, time: readTimestamp(calendar_result, "claim.calendar_result") },
    result: { text: result as string, time: readTimestamp(result, "claim.result") },
  };

  const outcome = calculate(
    { start: policy === "utc" ? withOffset(start, 0) : start, rollover },
    stepsOf(duration, direction === "add" ? 1 : -1),
  );
  const fault = judge(claim, outcome, compareExactly);
  return {
    valid: fault === undefined,
    // The other reasons need a zone, or a claim that names no time.
    reason: fault ? (fault.reason as CheckReason) : null,
    first_discrepancy: fault ? fault.discrepancy : null,
    reference_version:
      "ISO 8601-1:2019 durations (designator format) + RFC 3339 (2002) timestamps; r66-duration-claim-verifiers@1.0.0",
  };
}
