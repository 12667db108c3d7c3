import { compareInstants, parseInstant } from "@time/instant";
import { expectObject } from "@time/instant/internal";
import { type Interval, sameInterval, subtract, toInterval, toUtcRange } from "@time/range/interval";
import { describeRange } from "@time/range/resolve";
import type { Turn } from "../binding/turn.js";
import type { Receipt } from "../choose/receipt.js";

/** The half-open span that a store has data for. An end that is left out is open, and `null` is no data at all. */
export type HeldSpan = { readonly from?: string | null; readonly to?: string | null } | null;

const ADVICE = "so a lack of results there does not mean that nothing happened";

function outside(part: Interval, span: HeldSpan, field: string): Interval[] {
  if (span === null) return [part];
  const given = expectObject(span, field, ["from", "to"]);
  const endOf = (key: "from" | "to") => (given[key] == null ? part[key] : parseInstant(given[key], `${field}.${key}`));
  const [from, to] = [endOf("from"), endOf("to")];
  return compareInstants(from, to) < 0 ? subtract(part, { from, to }) : [part];
}

/** A receipt that also says how much of the window the results hold. A span that is `undefined` is not known. */
export function withCoverage(
  receipt: Receipt,
  spans: readonly (HeldSpan | undefined)[],
  { zone }: Turn,
  field: string,
): Receipt {
  const { asked, pending } = receipt;
  if (asked === null || !spans.every((span) => span !== undefined)) return receipt;
  // No store can hold what is still to come, and the receipt has said so.
  const [due] = pending ? subtract(toInterval(asked), toInterval(pending)) : [toInterval(asked)];
  if (due === undefined) return receipt;
  const gaps = spans.reduce((left, span) => left.flatMap((part) => outside(part, span, field)), [due]);
  const coverage = gaps[0] === undefined ? "covered" : sameInterval(gaps[0], due) ? "not-held" : "partly-held";
  const notHeld = gaps.map(toUtcRange);
  const words = notHeld.map((range) => describeRange(range, zone)).join(" and ");
  const detail = words ? `The tool has no data for ${words}, ${ADVICE}.` : "The tool has data for all of the window.";
  return { ...receipt, coverage, notHeld, text: `${receipt.text} Coverage: ${coverage}. ${detail}` };
}
