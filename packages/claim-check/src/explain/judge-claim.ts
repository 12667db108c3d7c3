import { dateOf, weekdayOf } from "@time/instant";
import { type Calculation, writeResult } from "../calculate/calculation.js";
import type { StatedClaim } from "../read/claim.js";
import { comparisonOf } from "../read/compare-modes.js";
import { type Fault, judgeField } from "../v1/judge.js";

type Field = keyof StatedClaim;

function judgeTime(field: Field, claim: StatedClaim, calculation: Calculation): Fault | undefined {
  const claimed = claim[field];
  const fault =
    claimed && judgeField(field, claimed, calculation.outcome, comparisonOf(claimed.compare, claimed.cutSec));
  const actual = calculation.outcome[field];
  if (fault && actual && calculation.isDate) fault.discrepancy.actual = writeResult(calculation, actual);
  return fault;
}

function judgeWeekday(field: Field, claim: StatedClaim, calculation: Calculation): Fault | undefined {
  const written = claim[field]?.written;
  const actual = calculation.outcome[field];
  if (!actual || written?.weekday === undefined || written.weekday === weekdayOf(dateOf(written.wall)))
    return undefined;
  const discrepancy = {
    field,
    claimed: written.text,
    actual: writeResult(calculation, actual),
    difference_nanoseconds: "0",
    invalid_local_date: null,
  };
  return { reason: "weekday_mismatch", discrepancy, gap: undefined };
}

/** The first thing wrong with a claim: its times, in the order of the steps, and then the weekdays that it names. */
export function judgeClaim(claim: StatedClaim, calculation: Calculation): Fault | undefined {
  return (
    judgeTime("calendar_result", claim, calculation) ??
    judgeTime("result", claim, calculation) ??
    judgeWeekday("calendar_result", claim, calculation) ??
    judgeWeekday("result", claim, calculation)
  );
}
