import { type DurationText, negateDuration } from "@time/duration";
import { compareInstants } from "@time/instant";
import { type Interval, runsForward } from "../interval/interval.js";
import { type Amount, describeAmount, fromNow, isFixed, scanAmount, UNIT_NAMES, UNITS_BY_NAME } from "./amount.js";
import { type Bound, instantOf, move, readBetween, readDuration, readStart } from "./between.js";
import { describeTimestamp } from "./describe.js";
import { readPoint } from "./point.js";
import { nowOf, refusal, type Scope, settle } from "./scope.js";
import { dayAfter, readSpan, spanFromToday } from "./span.js";

/** How an expression was read. A look-back's `to` is now, without the millisecond that its range adds. */
export interface Reading extends Interval {
  /** What kind of window it is, in words. Two ends that were both written out need none. */
  readonly label: string | undefined;
  readonly lookback: DurationText | undefined;
}

const COMPACT = /^-?(\d+ ?[smhdw])$/;
const ROLLING = /^(last|past|next) (.+)$/;
const UP_TO_NOW = /^since (.+)$|^([a-z]+) to date$/;

function reading(start: Bound, end: Bound, scope: Scope, label?: string, lookback?: DurationText): Reading {
  const from = settle(instantOf(start, scope), scope);
  const to = settle(instantOf(end, scope), scope);
  const read = { from, to, label, lookback };
  if (runsForward(read)) return read;
  const [starts, ends] = [from, to].map((time) => describeTimestamp(time, scope.zone));
  const isSkippedDay = typeof end === "number";
  const fix =
    compareInstants(from, to) > 0
      ? `It starts on ${starts}, but ends on ${ends}. Put the earlier time first.`
      : isSkippedDay
        ? `${scope.zone.name} skipped that day. Name another.`
        : `It is empty: it starts and ends on ${starts}. Put the earlier time first, or move one end.`;
  throw refusal(scope, "a window that ends after it starts", fix);
}

function upToNow(start: Bound | undefined, scope: Scope): Reading | undefined {
  return start === undefined ? start : reading(start, nowOf(scope), scope, "Up to now");
}

function lastAmount(amount: Amount | undefined, scope: Scope): Reading | undefined {
  if (!amount) return undefined;
  const lookback = isFixed(amount.unit) ? amount.count + amount.unit : undefined;
  return reading(fromNow(amount, -1, scope), nowOf(scope), scope, `The past ${describeAmount(amount)}`, lookback);
}

type Reader = (text: string, scope: Scope) => Reading | undefined;

const readCompact: Reader = (text, scope) => {
  const length = COMPACT.exec(text)?.[1];
  return length === undefined ? length : lastAmount(scanAmount(length), scope);
};

const readWholeSpan: Reader = (text, scope) => {
  const span = readSpan(text, scope);
  return span && reading(span.firstDay, dayAfter(span), scope, `One calendar ${UNIT_NAMES[span.unit]}`);
};

const readRolling: Reader = (text, scope) => {
  const match = ROLLING.exec(text);
  if (!match) return undefined;
  const unit = UNITS_BY_NAME.get(match[2]);
  const amount = unit ? { count: 1, unit } : scanAmount(match[2] as string);
  if (!amount || match[1] !== "next") return lastAmount(amount, scope);
  return reading(nowOf(scope), fromNow(amount, 1, scope), scope, `The coming ${describeAmount(amount)}`);
};

const readUpToNow: Reader = (text, scope) => {
  const match = UP_TO_NOW.exec(text);
  if (!match) return undefined;
  return upToNow(match[1] ? readStart(match[1], scope) : spanFromToday(match[2] as string, 0, scope)?.firstDay, scope);
};

const readTwoEnds: Reader = (text, scope) => {
  const ends = readBetween(text, scope);
  return ends && reading(ends.from, ends.to, scope);
};

const readBackFromNow: Reader = (text, scope) => {
  const duration = readDuration(text);
  if (duration) return upToNow(move(nowOf(scope), negateDuration(duration), scope), scope);
  const point = text.startsWith("now") ? readPoint(text, scope) : undefined;
  return point && compareInstants(settle(point, scope), nowOf(scope)) < 0 ? upToNow(point, scope) : undefined;
};

// A span comes before a rolling window, so that "last week" is the calendar's and "last hour" is not.
const READERS = [readCompact, readWholeSpan, readRolling, readUpToNow, readTwoEnds, readBackFromNow];

/** Reads a tidied expression. It answers `undefined` outside the grammar, and throws for a window that cannot be. */
export function readWindow(text: string, scope: Scope): Reading | undefined {
  for (const read of READERS) {
    const window = read(text, scope);
    if (window) return window;
  }
  return undefined;
}
