import type { DurationText } from "@time/duration";
import { atOffset, compareInstants, type EpochDay, isWritableDay, SEC_PER_DAY, type Timestamp } from "@time/instant";
import { dayOf, startOfDay } from "@time/zone";
import { type Scope, settle } from "./scope.js";
import type { Note, SpanUnit, When } from "./tree.js";

/** One end of a time: an instant, or the start of a day. Days stay days until the last, so that they add whole. */
export type End = Timestamp | EpochDay;

/** One thing that a node can mean. A point has the same `from` and `to`, and an open end is `null`. */
export interface Meaning<Ends = End | null> {
  readonly from: Ends;
  readonly to: Ends;
  /** The finest unit said. */
  readonly unit: SpanUnit | "h" | "m" | "s";
  readonly notes: readonly Note[];
  /** What kind of window it is, in words. */
  readonly label?: string | undefined;
  /** Set for a fixed length up to now. */
  readonly lookback?: DurationText | undefined;
}

/** A meaning with both of its ends. */
export type Closed = Meaning<End>;

/** A meaning that is whole days. */
export type Days = Meaning<EpochDay>;

/** Gives the meanings of a node's children. Passing it down keeps the evaluators free of circles. */
export type Evaluate = (when: When, scope: Scope) => Meaning[];

/** How many times as near one year's occurrence must be for the other to be ruled out. */
export const CLEARLY_NEARER = 3;

export const NO_NOTES: readonly Note[] = [];

export const pointAt = (at: Timestamp, unit: Meaning["unit"], notes: readonly Note[] = NO_NOTES): Closed => ({
  from: at,
  to: at,
  unit,
  notes,
});

export const isPoint = ({ from, to }: Meaning): boolean => from === to && typeof from === "object";

export const isClosed = (meaning: Meaning): meaning is Closed => meaning.from !== null && meaning.to !== null;

export const isDays = (meaning: Meaning): meaning is Days =>
  typeof meaning.from === "number" && typeof meaning.to === "number";

export const withNotes = <Some extends Meaning>(meaning: Some, notes: readonly Note[]): Some =>
  notes.length === 0 ? meaning : { ...meaning, notes: [...meaning.notes, ...notes] };

/** Equal for meanings that differ only in which occurrence of a recurring time they are. */
export function variantOf({ notes }: Meaning): string {
  let variant = "";
  for (const { option } of notes) if (option !== undefined) variant += `${option} `;
  return variant;
}

/** Meanings in groups with one key, each in its own order. */
export function groupsOf<Some extends Meaning>(meanings: readonly Some[], keyOf: (one: Some) => string): Some[][] {
  const groups = new Map<string, Some[]>();
  for (const meaning of meanings) {
    const key = keyOf(meaning);
    groups.set(key, [...(groups.get(key) ?? []), meaning]);
  }
  return [...groups.values()];
}

export function instantOf(end: End, scope: Scope): Timestamp {
  if (typeof end !== "number") return end;
  // A day past the years that can be written is left for `settle` to refuse, with no call on the zone.
  return isWritableDay(end) ? startOfDay(end, scope.zone) : atOffset({ wallSec: end * SEC_PER_DAY, nano: 0 }, 0);
}

export const dateOfEnd = (end: End, scope: Scope): EpochDay =>
  typeof end === "number" ? end : dayOf(settle(end, scope), scope.zone);

export function compareEnds(a: End, b: End, scope: Scope): number {
  if (typeof a === "number" && typeof b === "number") return a - b;
  return compareInstants(instantOf(a, scope), instantOf(b, scope));
}
