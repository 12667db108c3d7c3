// Times and problems, in sentences.
import { describeElapsed, LENGTH_UNITS, parseUnsignedDuration, UNITS } from "@time/duration";
import { show } from "@time/instant/internal";
import { describeInstant, describeRange } from "@time/range/resolve";
import type { ZoneName } from "@time/zone";
import { slotAt } from "../arguments/slot.js";
import { nounOf } from "../spellings/spellings.js";
import type { CountedUnit, LengthField, PointField, TimeDeclaration } from "./declaration.js";
import { amountOf } from "./length-field.js";
import { valueIn } from "./point-field.js";
import type { Call, Fault, Time, TimeProblem } from "./time.js";

function describeLength(duration: string): string {
  const { months, ms } = amountOf(parseUnsignedDuration(duration, "duration"));
  const fixed = describeElapsed({ sec: Math.floor(ms / 1000), nano: Math.round((ms % 1000) * 1e6) });
  return months === 0 ? fixed : `${months} month${months === 1 ? "" : "s"}${ms ? ` ${fixed}` : ""}`;
}

/**
 * A time in words, with its weekday and on a zone's clock.
 *
 * @example describeTime({ at: "2026-10-10T13:00:00Z" }, "Europe/Berlin") // "Saturday 2026-10-10 15:00 (UTC+02:00, Europe/Berlin)"
 */
export function describeTime(time: Time, zone: ZoneName): string {
  if ("at" in time) return describeInstant(time.at, zone);
  if ("duration" in time) return describeLength(time.duration);
  const { from, to } = time;
  if (from === null) return `before ${describeInstant(to as string, zone)}`;
  if (to === null) return `from ${describeInstant(from, zone)} on`;
  return from === to ? describeInstant(from, zone) : describeRange({ from, to }, zone);
}

const WANTED: Record<TimeDeclaration["kind"], string> = {
  point: 'one moment or one day, such as "tomorrow at 3pm"',
  span: 'a stretch of time, such as "tomorrow 3-4pm" or "last week"',
  length: 'a length, such as "90 minutes"',
  delay: 'a length or a moment to come, such as "20 minutes" or "3pm"',
  lookback: 'a stretch that ends now, such as "last 3 days"',
  lookahead: 'a stretch that starts now, such as "next 48 hours"',
  month: 'one whole month, such as "last month" or "March 2026"',
  year: 'one whole year, such as "last year" or "2026"',
};

/** What kind of time a declaration takes, with an example, as a noun phrase. It holds no date of today's. */
export function wantedBy(time: TimeDeclaration): string {
  if (time.kind === "point" && time.as === "date" && !time.clock) return 'one day, such as "tomorrow" or "next friday"';
  if (time.kind !== "span") return WANTED[time.kind];
  if (time.length) return 'a start and how long, such as "tomorrow at 3pm for 30 minutes"';
  if (time.start && time.end) return WANTED.span;
  return time.start ? 'a start alone, such as "since monday"' : 'an end alone, such as "before friday"';
}

const UNIT_NAMES: Record<CountedUnit, string> = {
  ms: "millisecond",
  mo: "month",
  y: "year",
  s: UNITS.s.name,
  m: UNITS.m.name,
  h: UNITS.h.name,
  d: UNITS.d.name,
  w: UNITS.w.name,
};

function lengthSpelling({ as, unit = "s", units, fraction, minimum, maximum }: LengthField): string {
  if (as !== "count")
    return as === "iso"
      ? "an ISO 8601 duration"
      : `a whole number and one of ${[...(units ?? LENGTH_UNITS)].join(", ")}`;
  const limits = `${minimum === undefined ? "" : ` from ${minimum}`}${maximum === undefined ? "" : ` up to ${maximum}`}`;
  return `a ${fraction ? "" : "whole "}number of ${UNIT_NAMES[unit]}s${limits}`;
}

function pointSpelling(field: PointField): string {
  const clock = field.clock ? `, with a time as ${field.clock.pattern ?? "HH:mm"} in ${slotAt(field.clock).label}` : "";
  return nounOf(field) + clock;
}

/** How the values of one argument of a declaration are spelled. */
function spellingAt(time: TimeDeclaration, argument: string): string {
  if (time.kind === "point") return pointSpelling(time);
  if (time.kind === "span") {
    if (time.length?.argument === argument) return lengthSpelling(time.length);
    return pointSpelling((time.end?.argument === argument ? time.end : (time.start ?? time.end)) as PointField);
  }
  if ("as" in time) return lengthSpelling(time);
  if (time.kind === "year") return "a year";
  return time.yearArgument
    ? `a month from 1 to 12, with its year in "${time.yearArgument}"`
    : `a month as ${time.pattern ?? "YYYY-MM"}`;
}

interface Particulars {
  readonly label: string;
  readonly value: string;
  readonly takes: () => string;
  readonly wanted: string;
}

const EXPLANATIONS: Record<TimeProblem, (particulars: Particulars) => string> = {
  absent: ({ label }) => `The call has no time in ${label}.`,
  misspelled: ({ label, value, takes }) => `${label} is ${value}, but the tool takes ${takes()}.`,
  "no-zone": ({ label }) => `The zone that ${label} needs is not known. Give an IANA zone, like "Europe/Berlin".`,
  "dst-gap": ({ label, value }) => `${label} is ${value}, which a clock change skips. Ask which time is meant.`,
  "dst-overlap": ({ label }) =>
    `A clock change repeats that time, and ${label} cannot say which of the two is meant. Ask for a time before or after the change.`,
  reversed: () => "The start is at or after the end. Give both.",
  "wrong-kind": ({ wanted }) => `The tool takes ${wanted}.`,
  "needs-clock": ({ label }) => `That is a whole day, and ${label} takes a time of day. Ask for one.`,
  "needs-day": ({ label }) =>
    `${label} takes whole days of the tool's calendar, so a time of day would be lost. Name whole days, if those are what is meant.`,
  "needs-start": () => "The tool needs a start too. Say when it starts.",
  "needs-end": () =>
    'That does not say where it ends. Give an end or a length or, for a bound alone, say "since" or "before".',
  rough: ({ wanted }) => `Those words name no exact time. Ask for one: the tool takes ${wanted}.`,
  inexact: ({ label, takes }) =>
    `${label} takes ${takes()}, which cannot name that time exactly. Ask for one that it can.`,
  "out-of-range": ({ label, takes }) => `That is out of the reach of ${label}, which takes ${takes()}.`,
};

/** Every reason why a time may not be written or read. */
export const TIME_PROBLEMS: readonly TimeProblem[] = /* @__PURE__ */ Object.freeze(
  /* @__PURE__ */ Object.keys(EXPLANATIONS) as TimeProblem[],
);

/** A fault, in whole sentences. */
export function explainFault({ problem, argument }: Fault, time: TimeDeclaration, call: Call): string {
  const value = show(valueIn(call, argument));
  return EXPLANATIONS[problem]({
    label: slotAt({ argument }).label,
    value,
    takes: () => spellingAt(time, argument),
    wanted: wantedBy(time),
  });
}
