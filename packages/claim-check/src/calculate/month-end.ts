import { addMonths, type EpochDay, fromEpochDay } from "@time/instant";
import { expectOneOf } from "@time/instant/internal";

/** Where a count begins: at the start, or on the last day of its month. */
export type Anchor = "start" | "month_end";

const ANCHORS = ["start", "month_end"] as const;

/** Reads a request's `anchor`. */
export function readAnchor(value: unknown, fallback: Anchor = "start"): Anchor {
  return expectOneOf(value, "anchor", ANCHORS, fallback);
}

/** The last day of the month that is so many from this date's. */
export function monthEndAfter(date: EpochDay, months: number): EpochDay {
  return addMonths(date - fromEpochDay(date).day + 1, months + 1) - 1;
}
