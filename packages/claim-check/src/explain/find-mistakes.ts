import type { Timestamp } from "@time/instant";
import { unlessRefused } from "@time/instant/internal";
import type { Calculation } from "../calculate/calculation.js";
import type { ClaimedField, StatedClaim } from "../read/claim.js";
import { comparisonOf } from "../read/compare-modes.js";
import { MISTAKES, type Mistake } from "./mistakes.js";
import type { Replayed } from "./replays.js";

function givesField(time: Timestamp, claimed: ClaimedField | undefined, anyOffset: boolean): boolean {
  if (claimed?.time === undefined) return claimed === undefined;
  const compare = anyOffset && claimed.compare === "exact" ? "instant" : claimed.compare;
  return comparisonOf(compare, claimed.cutSec)(claimed.time, time) === undefined;
}

function gives(outcome: Replayed, claim: StatedClaim, anyOffset: boolean): boolean {
  if (outcome === undefined || outcome.stop) return false;
  return (
    givesField(outcome.result, claim.result, anyOffset) &&
    givesField(outcome.calendar_result, claim.calendar_result, anyOffset)
  );
}

/** The mistakes, one for each cause, whose replay gives every field of a wrong claim. */
export function findMistakes(calculation: Calculation, claim: StatedClaim): Mistake[] {
  // A mistake is known by the instant that it gives, in whatever offset that is written. But where the claim's
  // instants are right, so would be those of any mistake that changes nothing: then the offsets must match too.
  const anyOffset = !gives(calculation.outcome, claim, true);
  const found: Mistake[] = [];
  for (const mistake of MISTAKES) {
    if (mistake.cause === found.at(-1)?.cause) continue;
    // A skipped holiday explains a count that is one short better than the start does.
    if (mistake.cause === "start_day_counted" && found.some(({ cause }) => cause === "holidays_ignored")) continue;
    // A mistake can lead out of a calendar's years, where the request itself does not go.
    const replayed = unlessRefused(() => mistake.replay(calculation, claim));
    if (gives(replayed, claim, anyOffset)) found.push(mistake);
  }
  return found;
}
