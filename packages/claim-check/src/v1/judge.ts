import { type Elapsed, elapsedBetween, formatNanoseconds, type Timestamp, writeTimestamp } from "@time/instant";
import type { Outcome, Stop } from "./calculate.js";

/** The first claimed field that is wrong. */
export interface Discrepancy {
  field: "calendar_result" | "result";
  /** The text as it was sent. */
  claimed: string;
  /** The right timestamp, or `null` when the rules give none. */
  actual: string | null;
  /** Claimed minus actual, in decimal. */
  difference_nanoseconds: string | null;
  /** The date, such as `2024-02-31`, that `rollover: "reject"` refused. */
  invalid_local_date: string | null;
}

/** Why a claim is not valid. */
export type Reason =
  | Stop
  | "calendar_instant_mismatch"
  | "calendar_offset_mismatch"
  | "instant_mismatch"
  | "offset_mismatch"
  | "claim_not_a_time"
  | "weekday_mismatch";

/** One field of a claim. */
export interface Claimed {
  readonly text: string;
  /** `undefined` for well-shaped text that names no time. */
  readonly time: Timestamp | undefined;
}

/** A claim, read. */
export interface Claim {
  readonly calendar_result: Claimed | undefined;
  readonly result: Claimed;
}

/** What is wrong with a claim. */
export interface Fault {
  readonly reason: Reason;
  readonly discrepancy: Discrepancy;
  /** Claimed minus actual, when both are times. */
  readonly gap: Elapsed | undefined;
}

/** Claimed minus actual, or `undefined` when the two agree. A gap of zero means that only the offsets differ. */
export type Comparison = (claimed: Timestamp, actual: Timestamp) => Elapsed | undefined;

/** The instant and the offset must both match. */
export const compareExactly: Comparison = (claimed, actual) => {
  const gap = elapsedBetween(actual, claimed);
  return gap.sec || gap.nano || claimed.offsetSec !== actual.offsetSec ? gap : undefined;
};

// Written out, since text that is joined for each answer must be copied again to be counted or printed.
const MISMATCHES = {
  calendar_result: { instant: "calendar_instant_mismatch", offset: "calendar_offset_mismatch" },
  result: { instant: "instant_mismatch", offset: "offset_mismatch" },
} as const;

/** What is wrong with one field of a claim, if anything is. */
export function judgeField(
  field: keyof Claim,
  { text, time }: Claimed,
  outcome: Outcome,
  compare: Comparison,
): Fault | undefined {
  const actual = outcome[field];
  const gap = actual && time && compare(time, actual);
  if (actual && time && !gap) return undefined;

  let reason: Reason = actual ? "claim_not_a_time" : (outcome.stop as Stop);
  if (gap) reason = MISMATCHES[field][gap.sec || gap.nano ? "instant" : "offset"];
  const discrepancy = {
    field,
    claimed: text,
    actual: actual ? writeTimestamp(actual) : null,
    difference_nanoseconds: gap ? formatNanoseconds(gap) : null,
    invalid_local_date: outcome.missingDate ?? null,
  };
  return { reason, discrepancy, gap };
}

/** The first thing wrong with a claim, in the order of the calculation's steps, or `undefined` if it is valid. */
export function judge(claim: Claim, outcome: Outcome, compare: Comparison): Fault | undefined {
  const first = claim.calendar_result && judgeField("calendar_result", claim.calendar_result, outcome, compare);
  return first ?? judgeField("result", claim.result, outcome, compare);
}
