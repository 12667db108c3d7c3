import { type Duration, daysOf, elapsedOf, monthsOf, negateDuration, scanDuration } from "@time/duration";
import {
  addMonths,
  addTime,
  atOffset,
  dateOf,
  type EpochDay,
  isWritableDay,
  SEC_PER_DAY,
  type Timestamp,
  wallTimeOf,
} from "@time/instant";
import { inZone, startOfDay, stepCalendar } from "@time/zone";
import { NO_ZONE } from "../date-math/context.js";
import type { Interval } from "../interval/interval.js";
import { type Clock, HALF_DAY_SEC, onDay, onlyInstantAt, scanClock } from "./clock.js";
import { readPoint } from "./point.js";
import { type Scope, settle } from "./scope.js";
import { dayAfter, readSpan } from "./span.js";

/** One end of a window: an instant, or the start of a day. Days stay days until the last, so that they add whole. */
export type Bound = Timestamp | EpochDay;

const JOINER = /\.\.| to |(?<= \d\d?(?::\d\d)?(?:[ap]m)?)-(?=\d\d?(?::\d\d)?(?:[ap]m)?$)/;
const DATE_MATH = /now[+-]|now\/.\b/;
const OFFSET = /\d(z|[+-]\d\d:\d\d)$/i;
const CLOCK_WITH_HALF = /\d[ap]m$/;

export function instantOf(bound: Bound, scope: Scope): Timestamp {
  if (typeof bound !== "number") return bound;
  // A day past the years that can be written is left for `settle` to refuse, with no call on the zone.
  return isWritableDay(bound) ? startOfDay(bound, scope.zone) : atOffset({ wallSec: bound * SEC_PER_DAY, nano: 0 }, 0);
}

/** Where a span or a point starts. */
export function readStart(text: string, scope: Scope, end?: Clock): Bound | undefined {
  return readSpan(text, scope)?.firstDay ?? readPoint(text, scope, end);
}

function readEnd(text: string, scope: Scope): Bound | undefined {
  const span = readSpan(text, scope);
  return span ? dayAfter(span) : readPoint(text, scope);
}

/** An ISO 8601 duration with no sign. Tidying leaves the letter after a fraction as it was. */
export function readDuration(text: string): Duration | undefined {
  const duration = text[0] === "P" ? scanDuration(text.toUpperCase()) : undefined;
  return typeof duration === "object" ? duration : undefined;
}

/** Moves a bound by a duration: its months and days on the calendar, and then its time. */
export function move(bound: Bound, duration: Duration, scope: Scope): Timestamp {
  const { sec, nano } = elapsedOf(duration);
  const stepped =
    typeof bound === "number"
      ? instantOf(addMonths(bound, monthsOf(duration)) + daysOf(duration), scope)
      : stepCalendar(settle(bound, scope), monthsOf(duration), daysOf(duration), scope.zone);
  return addTime(stepped, sec, nano);
}

/** As in ISO 8601, a clock time after `14:00Z` is on that same clock, and not on the zone's. */
function onClockOf(start: Bound, text: string, scope: Scope): Scope {
  if (typeof start === "number" || !OFFSET.test(text)) return scope;
  const offsetSec = start.offsetSec ?? 0;
  const isZones = scope.zone !== NO_ZONE && scope.zone.offsetAt(start.epochSec) === offsetSec;
  return isZones ? scope : { ...scope, zone: { name: "", offsetAt: () => offsetSec } };
}

function untilClock(startText: string, end: Clock, given: Scope): Interval | undefined {
  const start = readStart(startText, given, end);
  if (start === undefined) return undefined;
  const scope = onClockOf(start, startText, given);
  const from = settle(instantOf(start, scope), scope);
  const wall = wallTimeOf(inZone(from, scope.zone));
  const sameDay = onDay(dateOf(wall), end);
  if ((sameDay.wallSec - wall.wallSec || sameDay.nano - wall.nano) >= 0) {
    return { from, to: onlyInstantAt(sameDay, scope) };
  }
  // "2pm-4:30" hardly means until 04:30 the next morning, and to read it as 4:30pm would be a guess.
  const couldBePm = end.style === "either" && sameDay.wallSec + HALF_DAY_SEC > wall.wallSec;
  if (couldBePm && CLOCK_WITH_HALF.test(startText)) return undefined;
  return { from, to: onlyInstantAt(onDay(dateOf(wall) + 1, end), scope) };
}

function join(startText: string, endText: string, scope: Scope): Interval | undefined {
  const clock = scanClock(endText);
  if (clock) return untilClock(startText, clock, scope);
  const start = readStart(startText, scope);
  const end = start === undefined ? start : readEnd(endText, scope);
  if (start === undefined || end === undefined) return undefined;
  return { from: instantOf(start, scope), to: instantOf(end, scope) };
}

function joinBySlash(startText: string, endText: string, scope: Scope): Interval | undefined {
  const after = readDuration(endText);
  const duration = after ?? readDuration(startText);
  if (!duration) return join(startText, endText, scope);
  const bound = after ? readStart(startText, scope) : readEnd(endText, scope);
  if (bound === undefined) return undefined;
  const fixed = instantOf(bound, scope);
  if (after) return { from: fixed, to: move(bound, duration, scope) };
  return { from: move(bound, negateDuration(duration), scope), to: fixed };
}

/**
 *     X..Y  |  X to Y  |  X/Y  |  X/duration  |  duration/Y  |  day clock-clock
 *
 * X and Y are spans or points, and Y may be a clock time alone.
 */
export function readBetween(text: string, scope: Scope): Interval | undefined {
  const joiner = JOINER.exec(text);
  if (joiner) return join(text.slice(0, joiner.index), text.slice(joiner.index + joiner[0].length), scope);
  const slash = text.indexOf("/");
  if (slash < 0 || DATE_MATH.test(text)) return undefined;
  return joinBySlash(text.slice(0, slash), text.slice(slash + 1), scope);
}
