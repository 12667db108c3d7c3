import type { Timestamp } from "@time/instant";
import type { Calculation } from "../calculate/calculation.js";
import { COMPARE_MODES, type Compare } from "../read/compare-modes.js";
import type { Claim, Claimed, Comparison } from "../v1/judge.js";
import { MISTAKES, type Mistake } from "./mistakes.js";
import type { Replayed } from "./replays.js";

function givesField(time: Timestamp, claimed: Claimed | undefined, compare: Comparison): boolean {
  return claimed === undefined || (claimed.time !== undefined && compare(claimed.time, time) === undefined);
}

function gives(outcome: Replayed, claim: Claim, compare: Comparison): boolean {
  if (outcome === undefined || outcome.stop) return false;
  return (
    givesField(outcome.result, claim.result, compare) &&
    givesField(outcome.calendar_result, claim.calendar_result, compare)
  );
}

/** The mistakes, one for each cause, whose replay gives every field of a wrong claim. */
export function findMistakes(calculation: Calculation, claim: Claim, mode: Compare): Mistake[] {
  // A mistake is known by the instant that it gives, in whatever offset that is written. But where the claim's
  // instants are right, so would be those of any mistake that changes nothing: then the offsets must match too.
  const byInstant = COMPARE_MODES.instant.compare;
  const wrongInstant = mode === "exact" && !gives(calculation.outcome, claim, byInstant);
  const compare = wrongInstant ? byInstant : COMPARE_MODES[mode].compare;

  const found: Mistake[] = [];
  for (const mistake of MISTAKES) {
    if (mistake.cause === found.at(-1)?.cause) continue;
    if (gives(mistake.replay(calculation, claim), claim, compare)) found.push(mistake);
  }
  return found;
}
