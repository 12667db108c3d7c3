import { formatDuration } from "@time/duration";
import { formatTimestamp, type InstantText } from "@time/instant";
import { type Candidate, candidatesOf } from "./candidates.js";
import { ambiguity, MOST_READINGS, narrow, onlyOf } from "./choose.js";
import { durationOf, UNIT_NAMES, unitOf } from "./lengths.js";
import { isPoint } from "./meaning.js";
import { refusal, type Scope } from "./scope.js";
import { coreOf } from "./shape.js";
import type { Assumption, When } from "./tree.js";

/** The finest unit that the words name. */
export type Grain = "second" | "minute" | "hour" | "day" | "week" | "month" | "quarter" | "year";

interface ReadingFacts {
  readonly grain: Grain;
  /** What the words leave unsaid, and this reading fills in. */
  readonly assumed: readonly Assumption[];
  /** Its edges are a convention, as those of "this morning" are. */
  readonly approximate: boolean;
}

/** One moment. With a `grain` of a day, as for "in 3 days", its time of day is that of now. */
export interface PointReading extends ReadingFacts {
  readonly at: InstantText;
}

/** A half-open stretch of time. An open end is `null`. */
export interface SpanReading extends ReadingFacts {
  readonly from: InstantText | null;
  readonly to: InstantText | null;
}

/** A length, in ISO 8601. */
export interface LengthReading extends ReadingFacts {
  readonly duration: string;
}

/** One thing that words can mean. */
export type Reading = PointReading | SpanReading | LengthReading;

const GRAINS = { ...UNIT_NAMES, H: "quarter", weekend: "day" } as const;

function toReading(one: Candidate): Reading {
  const grain = GRAINS[one.unit];
  const assumed: Assumption[] = [];
  for (const { about } of one.notes) if (!assumed.includes(about)) assumed.push(about);
  const approximate = one.notes.some((note) => note.isApproximate);
  const from = one.from && formatTimestamp(one.from);
  if (from && isPoint(one)) return { at: from, grain, assumed, approximate };
  return { from, to: one.to && formatTimestamp(one.to), grain, assumed, approximate };
}

function lengthReading(when: When, scope: Scope): LengthReading | undefined {
  const core = coreOf(when);
  if (core.type !== "length") return undefined;
  const { length } = core;
  if (length.isWorking)
    throw refusal(scope, "a fixed length", 'Business days need a start, as in "in 3 business days".');
  if (length.amounts.some(({ count }) => count > Number.MAX_SAFE_INTEGER))
    throw refusal(scope, "a count of at most 15 digits", "Shorten it.");
  const approximate = length.isVague === true || when.type === "noted";
  return { duration: formatDuration(durationOf(length)), grain: GRAINS[unitOf(length)], assumed: [], approximate };
}

/** A tree's readings, the likeliest first. It throws if there is none. */
export function readingsOf(when: When, scope: Scope): Reading[] {
  const length = lengthReading(when, scope);
  // `15h` is a length, and may also be a time.
  const times =
    length && when.type !== "either" ? [] : candidatesOf(when, scope).slice(0, MOST_READINGS).map(toReading);
  return length ? [length, ...times].slice(0, MOST_READINGS) : times;
}

/** A tree's one reading, or else an error that has the choices. */
export function onlyReadingOf(when: When, scope: Scope): Reading {
  const length = lengthReading(when, scope);
  if (length) return length;
  const left = narrow(candidatesOf(when, scope), when, scope);
  const only = onlyOf(left);
  if (!only) throw ambiguity(left, scope);
  return toReading(only);
}
