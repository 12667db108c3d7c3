import { type Duration, formatDuration, parseUnsignedDuration } from "@time/duration";
import {
  compareInstants,
  type EpochDay,
  formatTimestamp,
  type InstantText,
  parseInstant,
  type Timestamp,
} from "@time/instant";
import { expectObject, invalidInput } from "@time/instant/internal";
import type { Grain } from "@time/range/english";
import { endOfNow } from "@time/range/interval";
import { dayOf, inZone, startOfDay, type Zone } from "@time/zone";
import type { Arguments } from "../arguments/path.js";
import type { ParsedContext } from "../plan/context.js";

/** A point, a half-open span whose open ends are `null`, or an ISO 8601 length. A `Reading` of words is one. */
export type Time =
  | { readonly at: InstantText; readonly grain?: Grain }
  | { readonly from: InstantText | null; readonly to: InstantText | null }
  | { readonly duration: string };

/** A time, read. It has just one of `at`, `span` and `length`. */
export interface ParsedTime {
  readonly at?: Timestamp;
  /** Only the day of `at` was said, as in "in 3 days". */
  readonly namesDay?: boolean;
  /** How long it is was left to convention, as in "tomorrow morning" or "a few minutes". */
  readonly isRough?: boolean;
  readonly span?: { readonly from: Timestamp | null; readonly to: Timestamp | null };
  readonly length?: Partial<Duration>;
}

/** One call, as a time is written to it or read from it. */
export interface Call {
  readonly args: Arguments;
  readonly context: ParsedContext;
  /** The person's zone or, where none was given, the offset that the time is written in. */
  readonly home: () => Zone;
}

/** Why a time cannot be written, or a call's arguments name none. */
export type TimeProblem =
  | "absent"
  | "misspelled"
  | "no-zone"
  | "dst-gap"
  | "dst-overlap"
  | "reversed"
  | "wrong-kind"
  | "needs-clock"
  | "needs-day"
  | "needs-start"
  | "needs-end"
  | "rough"
  | "inexact"
  | "out-of-range";

/** A problem, and the argument that it is in. */
export class Fault {
  constructor(
    readonly problem: TimeProblem,
    readonly argument: string,
  ) {}
}

/** The values of some arguments, where `undefined` removes one. */
export type Values = readonly (readonly [argument: string, value: unknown])[];

/** One kind of time: how it is written, and how it is read back. */
export interface TimeKind<Declaration> {
  write(time: ParsedTime, declaration: Declaration, call: Call): Values | Fault;
  read(declaration: Declaration, call: Call): ParsedTime | Fault;
}

/** Reads a time, and throws a `TimeError` on `field` if it is none. */
export function parseTime(time: Time, field: string): ParsedTime {
  const { at, from, to, duration, grain = "second", approximate } = expectObject(time, field);
  if (at !== undefined)
    return { at: parseInstant(at, `${field}.at`), namesDay: !/^(?:second|minute|hour)$/.test(String(grain)) };
  const isRough = approximate === true;
  if (duration !== undefined) return { length: parseUnsignedDuration(duration, `${field}.duration`), isRough };
  const span = {
    from: from == null ? null : parseInstant(from, `${field}.from`),
    to: to == null ? null : parseInstant(to, `${field}.to`),
  };
  if (span.from && span.to ? compareInstants(span.from, span.to) < 0 : (span.from ?? span.to)) return { span, isRough };
  throw invalidInput(
    field,
    '"at", "duration", or a "from" before a "to"',
    time,
    'Write it like {"at": "2026-10-09T15:00:00Z"}.',
  );
}

/** A time as text, on the person's clock if there is one. */
export function formatTime({ at, span, length }: ParsedTime, zone: Zone | undefined): Time {
  const text = (instant: Timestamp) => formatTimestamp(zone ? inZone(instant, zone) : instant);
  if (span) return { from: span.from && text(span.from), to: span.to && text(span.to) };
  return at ? { at: text(at) } : { duration: formatDuration(length ?? {}) };
}

/** Whether two timestamps are one instant. */
export const isSame = (a: Timestamp, b: Timestamp): boolean => compareInstants(a, b) === 0;

/** Whether an instant is now, or the end of the millisecond by which a look-back holds now. */
export const isNow = (instant: Timestamp, { givenNow }: ParsedContext): boolean =>
  givenNow !== undefined && (isSame(instant, givenNow) || isSame(instant, endOfNow(givenNow)));

/** Whether an instant is a day's first. */
export const startsDay = (instant: Timestamp, zone: Zone): boolean =>
  isSame(instant, startOfDay(dayOf(instant, zone), zone));

/** A day, as a span. */
export const wholeDay = (day: EpochDay, zone: Zone): ParsedTime => ({
  span: { from: startOfDay(day, zone), to: startOfDay(day + 1, zone) },
});

/** The person's day that a time names, if it names one day and no more. */
export function dayNamedBy({ at, namesDay, span }: ParsedTime, { home }: Call): EpochDay | undefined {
  if (at) return namesDay ? dayOf(at, home()) : undefined;
  if (!span?.from || !span.to || !startsDay(span.from, home())) return undefined;
  const day = dayOf(span.from, home());
  return isSame(span.to, startOfDay(day + 1, home())) ? day : undefined;
}

/** The instants that a time has: its point, or its ends that are not open. */
export const instantsOf = ({ at, span }: ParsedTime): Timestamp[] =>
  [at, span?.from, span?.to].filter((one) => one != null);
