import { compareInstants, elapsedBetween, SEC_PER_DAY, type Timestamp, wallTimeOf } from "@time/instant";
import { expectOneOf } from "@time/instant/internal";
import { localDateOf } from "../v1/calculate.js";
import { type Comparison, compareExactly } from "../v1/judge.js";

/** What of a claim must match: its instant and offset, its instant, its local date and time, or its local date. */
export type Compare = "exact" | "instant" | "wall" | "date";

const byInstant: Comparison = (claimed, actual) =>
  compareInstants(claimed, actual) === 0 ? undefined : elapsedBetween(actual, claimed);

const wallAsUtc = (time: Timestamp): Timestamp => ({
  epochSec: wallTimeOf(time).wallSec,
  nano: time.nano,
  offsetSec: 0,
});

const COMPARISONS: Readonly<Record<Compare, Comparison>> = {
  exact: compareExactly,
  instant: byInstant,
  wall: (claimed, actual) => byInstant(wallAsUtc(claimed), wallAsUtc(actual)),
  date: (claimed, actual) => {
    const days = localDateOf(claimed) - localDateOf(actual);
    return days === 0 ? undefined : { sec: days * SEC_PER_DAY, nano: 0 };
  },
};

const COMPARES = /* @__PURE__ */ Object.keys(COMPARISONS) as Compare[];

/** How to compare, having first cut the right time to a whole number of `cutSec`, if that is not 0. */
export function comparisonOf(compare: Compare, cutSec: number): Comparison {
  const comparison = COMPARISONS[compare];
  if (cutSec === 0) return comparison;
  return (claimed, { epochSec, offsetSec }) =>
    comparison(claimed, { epochSec: Math.floor(epochSec / cutSec) * cutSec, nano: 0, offsetSec });
}

/** Reads a request's `compare`, if it has one. */
export function readCompare(value: unknown): Compare | undefined {
  return value === undefined ? undefined : expectOneOf(value, "compare", COMPARES);
}
