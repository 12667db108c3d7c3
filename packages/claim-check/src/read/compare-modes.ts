import {
  compareInstants,
  elapsedBetween,
  type ScannedTime,
  SEC_PER_DAY,
  type TimeError,
  type Timestamp,
  wallTimeOf,
} from "@time/instant";
import { dateError, expectOneOf, timestampError, wallTimeError } from "@time/instant/internal";
import { localDateOf } from "../v1/calculate.js";
import { type Comparison, compareExactly } from "../v1/judge.js";

/** What of a claim must match: its instant and offset, its instant, its local date and time, or its local date. */
export type Compare = "exact" | "instant" | "wall" | "date";

interface CompareMode {
  readonly compare: Comparison;
  /** Whether a claim of this shape says enough. */
  accepts(claim: ScannedTime): boolean;
  /** The error for text that is no time of any shape. */
  shapeError(text: unknown, field: string): TimeError;
}

const isTimestamp = (claim: ScannedTime): boolean => claim.unit === "second" && claim.offsetSec !== undefined;

const compareByInstant: Comparison = (claimed, actual) =>
  compareInstants(claimed, actual) === 0 ? undefined : elapsedBetween(actual, claimed);

const wallAsUtc = (time: Timestamp): Timestamp => ({
  epochSec: wallTimeOf(time).wallSec,
  nano: time.nano,
  offsetSec: 0,
});

const compareByWall: Comparison = (claimed, actual) => compareByInstant(wallAsUtc(claimed), wallAsUtc(actual));

const compareByDate: Comparison = (claimed, actual) => {
  const days = localDateOf(claimed) - localDateOf(actual);
  return days === 0 ? undefined : { sec: days * SEC_PER_DAY, nano: 0 };
};

export const COMPARE_MODES: Readonly<Record<Compare, CompareMode>> = {
  exact: { compare: compareExactly, accepts: isTimestamp, shapeError: timestampError },
  instant: { compare: compareByInstant, accepts: isTimestamp, shapeError: timestampError },
  wall: { compare: compareByWall, accepts: (claim) => claim.unit !== "day", shapeError: wallTimeError },
  date: { compare: compareByDate, accepts: () => true, shapeError: dateError },
};

const COMPARES = ["exact", "instant", "wall", "date"] as const;

/** Reads a request's `compare`. */
export function readCompare(value: unknown): Compare {
  return expectOneOf(value, "compare", COMPARES, "exact");
}
