import type { Arguments } from "@time/period-form";
import { countOf } from "../fit/agreement.js";
import { type Sent, valuesOf } from "../sent/sent.js";
import type { Verdict } from "../turn.js";
import type { Blame, Comparison } from "./comparison.js";

/** The verdict on some arguments. */
export interface Ruling {
  readonly values: Arguments;
  readonly verdict: Verdict;
  readonly reason: string;
}

/** What is decided of one time or span that a call sent. */
export interface Decision {
  readonly rulings: readonly Ruling[];
  readonly blame?: Blame | undefined;
}

/** One verdict for all of what was sent. */
export const whole = (sent: Sent, verdict: Verdict, reason: string): Decision => ({
  rulings: [{ values: valuesOf(sent), verdict, reason }],
});

/** A verdict for each time, by how it agrees with one reading. */
export function decisionOf({ fit }: Comparison, blame?: Blame): Decision {
  const rulings = [...fit].map(([{ values, unknown }, agreement]): Ruling => {
    if (agreement === "off") return { values, verdict: "wrong", reason: blame?.cause ?? "another-time" };
    if (agreement !== "open") return { values, verdict: "right", reason: agreement };
    return { values, verdict: "unchecked", reason: unknown ? `unknown-${unknown}` : "left-open" };
  });
  return { rulings, blame };
}

export const scoreOf = ({ fit }: Comparison): number => countOf(fit, "fits") * 3 + countOf(fit, "within") * 2;

/** The closest of the comparisons in which nothing is off. */
export const bestOf = (comparisons: readonly Comparison[]): Comparison | undefined =>
  comparisons.filter(({ fit }) => countOf(fit, "off") === 0).sort((a, b) => scoreOf(b) - scoreOf(a))[0];
