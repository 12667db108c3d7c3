import { DAY_MS, HOUR_MS, MINUTE_MS, type Ms, type Setting } from "./calendar.js";
import { isPoint, type Target } from "./said.js";
import { type Placed, type SentTime, timesOf } from "./sent.js";

/** `open` is no mistake, but no confirmation either. */
export type Agreement = "fits" | "within" | "open" | "off";

/** How each time of a call agrees with one reading. */
export type Fit = ReadonlyMap<SentTime, Agreement>;

/** What the request says beside the reading. */
export interface Hints {
  /** The lengths that were said. */
  readonly lengths: readonly number[];
  /** The words ask for some time inside the reading, as "between 2 and 4" can. */
  readonly wantsASlot: boolean;
}

const TICK_MS = 1000;
const LEAST_DRIFT_MS = 90_000;
const MOST_DRIFT_MS = 10 * MINUTE_MS;
const LONGEST_TURN_MS = 20 * MINUTE_MS;
const LEAST_MARGIN_MS = 3 * HOUR_MS;

const likeliest = (time: SentTime): Ms => time.options[0] as Ms;

/** How far the model's idea of now may be from the record's. */
export function driftOf({ from, to, isRelative }: Target, now: Ms): number {
  const reach = Math.max(Math.abs(from - now), Math.abs(to - now));
  return isRelative ? Math.min(MOST_DRIFT_MS, Math.max(LEAST_DRIFT_MS, reach / 20)) : TICK_MS;
}

/** The agreement that holds whichever option is the true one. */
function underAll(time: SentTime, agree: (ms: Ms) => Agreement): Agreement {
  const [first, ...others] = time.options.map(agree) as [Agreement, ...Agreement[]];
  return others.every((other) => other === first) ? first : "open";
}

const isNear = (a: Ms, b: Ms, byMs: number): boolean => Math.abs(a - b) <= byMs;

/** A slow turn's clock is read some minutes after the words that count from it were said. */
const isFromEarlierNow = (ms: Ms, meant: Ms, { isRelative }: Target): boolean =>
  isRelative && ms < meant && meant - ms <= LONGEST_TURN_MS;

/** A rolling window's far end may be cut to its day or its hour, and a month taken as 30 days. */
function isRoundedOff(ms: Ms, edge: Ms, target: Target, { person, now }: Setting): boolean {
  const length = target.to - target.from;
  if (!target.isRelative || length < 6 * HOUR_MS) return isFromEarlierNow(ms, edge, target);
  const by30Days = now + Math.round((edge - now) / (30.4 * DAY_MS)) * 30 * DAY_MS;
  const inDays = length >= DAY_MS ? [person.floorToDay(edge), person.ceilToDay(edge)] : [];
  const inMonths = length >= 28 * DAY_MS ? [by30Days, person.floorToDay(by30Days)] : [];
  const byHour = person.instantOf(Math.floor(person.wallOf(edge) / HOUR_MS) * HOUR_MS);
  return (
    isFromEarlierNow(ms, edge, target) ||
    [byHour, ...inDays, ...inMonths].some((rounded) => isNear(ms, rounded, MINUTE_MS))
  );
}

function agreeAtStart(time: SentTime, target: Target, setting: Setting): Agreement {
  const { now, person } = setting;
  const best = time.floor?.(target.from) ?? target.from;
  return underAll(time, (ms) => {
    if (isNear(ms, best, driftOf(target, now)) || isNear(ms, target.from, driftOf(target, now))) return "fits";
    // Of a span that has begun, a calendar has only the rest to offer.
    const isTheRest =
      target.from < now &&
      now < target.to - MOST_DRIFT_MS &&
      (isNear(ms, now, MOST_DRIFT_MS) || ms === person.floorToDay(now));
    const isGenerous = time.form === "count" && ms < best && !target.isRelative;
    return isTheRest ||
      isGenerous ||
      isNear(ms, best, time.leewayMs ?? 0) ||
      isRoundedOff(ms, target.from, target, setting)
      ? "open"
      : "off";
  });
}

function agreeAtEnd(time: SentTime, target: Target, setting: Setting): Agreement {
  const { now, person } = setting;
  const best = time.ceil?.(target.to) ?? target.to;
  const [today, tomorrow] = [person.floorToDay(now), person.startOf(person.dayOf(now) + 1)];
  const drift = Math.max(driftOf(target, now), MINUTE_MS);
  return underAll(time, (ms) => {
    if (isNear(ms, best, drift) || isNear(ms, target.to, drift)) return "fits";
    if (isNear(target.to, now, TICK_MS)) {
      const stopsAtAWholeDay = isNear(ms, today, MINUTE_MS) && today - target.from >= DAY_MS;
      if (stopsAtAWholeDay || (ms >= now - MOST_DRIFT_MS && ms <= tomorrow)) return "fits";
      // Nothing has happened there yet, but to be a week out is to have the wrong date.
      if (ms > now && ms < now + 6 * DAY_MS) return "open";
    }
    const isSoFar =
      target.from < now &&
      now < target.to &&
      ms >= today - MINUTE_MS &&
      ms > target.from &&
      ms <= tomorrow &&
      (ms >= now - MOST_DRIFT_MS || isNear(ms, today, MINUTE_MS));
    const isWorkWeek =
      target.reading.grain === "week" && ms > target.from + 4.5 * DAY_MS && ms <= target.from + 5 * DAY_MS + HOUR_MS;
    const isGenerous = time.form === "count" && ms > best && !target.isRelative;
    return isSoFar ||
      isWorkWeek ||
      isGenerous ||
      isNear(ms, best, time.leewayMs ?? 0) ||
      isRoundedOff(ms, target.to, target, setting)
      ? "open"
      : "off";
  });
}

/** Whether a time lies in a span. Near the edge of an approximate one, or deep in an open one, that is left open. */
function agreeInside(time: SentTime, target: Target, isEnd = false): Agreement {
  const [from, to] = [time.floor?.(target.from) ?? target.from, time.ceil?.(target.to) ?? target.to];
  const margin =
    target.reading.approximate && !target.isAside ? Math.max(LEAST_MARGIN_MS, (target.to - target.from) / 4 || 0) : 0;
  // A deadline is met on the dot, and an event may end where its day does.
  const mayTouchEnd =
    isEnd ||
    (time.form !== "date" && target.reading.grain !== "day" && to - from < DAY_MS) ||
    (from === Number.NEGATIVE_INFINITY && time.form !== "date");
  return underAll(time, (ms) => {
    if (ms < from || (mayTouchEnd ? ms > to : ms >= to)) {
      return margin > 0 && ms >= from - margin && ms <= to + margin ? "open" : "off";
    }
    const edge = Number.isFinite(from) ? from : to;
    return Number.isFinite(to - from) || isNear(ms, edge, DAY_MS) ? "within" : "open";
  });
}

const finite = (target: Target, time: SentTime): SentTime =>
  Number.isFinite(target.to - target.from)
    ? time
    : {
        ...time,
        floor: (ms) => (Number.isFinite(ms) ? (time.floor?.(ms) ?? ms) : ms),
        ceil: (ms) => (Number.isFinite(ms) ? (time.ceil?.(ms) ?? ms) : ms),
      };

function agreeAtPoint(time: SentTime, target: Target, setting: Setting): Agreement {
  if (!isPoint(target)) {
    // Some tools keep only the date of an instant that they are sent.
    const isDateInUtc =
      Number.isFinite(target.from) &&
      likeliest(time) === setting.person.wallOf(target.from) &&
      likeliest(time) % DAY_MS === 0;
    const inside = agreeInside(finite(target, time), target);
    return inside === "off" && isDateInUtc ? "open" : inside;
  }
  const best = time.floor?.(target.from) ?? target.from;
  const margin = target.reading.approximate
    ? Math.max(HOUR_MS, target.isRelative ? Math.abs(target.from - setting.now) : 0)
    : 0;
  return underAll(time, (ms) =>
    isNear(ms, best, driftOf(target, setting.now))
      ? "fits"
      : isNear(ms, best, margin) || isFromEarlierNow(ms, best, target)
        ? "open"
        : "off",
  );
}

/** A read may look around a moment, from it or up to it. */
function fitAround(
  start: SentTime | undefined,
  end: SentTime | undefined,
  target: Target,
  setting: Setting,
): Agreement[] {
  const { person, now } = setting;
  const at = target.from;
  const slack = driftOf(target, now);
  const sideOf = (time: SentTime | undefined, sign: 1 | -1, dayEdge: Ms): Agreement => {
    if (!time) return "open";
    if (agreeAtPoint(time, target, setting) === "fits") return "fits";
    return underAll(time, (ms) => {
      if (sign * (ms - at) < -slack) return "off";
      // A short read that starts whole hours early may as well have the wrong offset.
      const isShifted = sign < 0 && end && likeliest(end) - at <= slack;
      if (sign * (ms - dayEdge) <= 0) return isShifted ? "open" : "within";
      return (start && end) || time.form === "count" ? "open" : "off";
    });
  };
  return [sideOf(start, -1, person.floorToDay(at)), sideOf(end, 1, person.ceilToDay(at + 1))];
}

function fitToPoint(
  { start, end, call }: Extract<Placed, { kind: "span" }>,
  target: Target,
  hints: Hints,
  setting: Setting,
): Agreement[] {
  const first = start && agreeAtPoint(start, target, setting);
  if (!call.writes) return fitAround(start, end, target, setting);
  if (!start || !end) return [first ?? "open", end ? agreeAtPoint(end, target, setting) : "open"];
  const length = likeliest(end) - likeliest(start);
  const hasItsLength = hints.lengths.some((said) => isNear(said, length, MINUTE_MS));
  const isClear = hints.lengths.length === 1 && start.form !== "date" && (hints.lengths[0] as number) < DAY_MS;
  return [
    first as Agreement,
    length < 0 || (isClear && !hasItsLength) ? "off" : hasItsLength && first === "fits" ? "fits" : "open",
  ];
}

function fitToSpan(
  sent: Extract<Placed, { kind: "span" }>,
  target: Target,
  hints: Hints,
  setting: Setting,
): Agreement[] {
  const { start, end, call } = sent;
  const isEmpty = start && end && Math.max(...end.options) === Math.min(...start.options);
  if (isEmpty && !call.writes && start.form === "count") return ["off", "off"];
  const inside = [
    start ? agreeInside(finite(target, start), target) : "open",
    end ? agreeInside(finite(target, end), target, true) : "open",
  ] as const;
  if (target.reading.approximate && !target.isAside) {
    const overlaps =
      (!start || Math.min(...start.options) < target.to) && (!end || Math.max(...end.options) > target.from);
    return overlaps ? inside.map((side) => (side === "off" ? "open" : side)) : [...inside];
  }
  const edges = [
    start && Number.isFinite(target.from) ? agreeAtStart(start, target, setting) : "open",
    end && Number.isFinite(target.to) ? agreeAtEnd(end, target, setting) : "open",
  ] as const;
  if (!edges.includes("off") || inside.includes("off") || target.isAside) return [...edges];
  const length = start && end ? likeliest(end) - likeliest(start) : 0;
  if (length < 0 || (length === 0 && start && end)) return [...edges];
  const isShort =
    (start ?? end)?.form !== "date" && (start ?? end)?.form !== "count" && length < DAY_MS - 1.5 * HOUR_MS;
  const isDayOrMore = target.to - target.from >= DAY_MS - HOUR_MS;
  const isSlot =
    isShort &&
    (call.writes
      ? isDayOrMore || hints.wantsASlot
      : target.to - target.from <= DAY_MS + HOUR_MS && isDayOrMore && !target.isRelative);
  const hasItsLength = hints.lengths.some((said) => isNear(said, length, MINUTE_MS));
  const isAllInside =
    start && end && edges.every((edge) => edge === "off") && isDayOrMore && Number.isFinite(target.to - target.from);
  return isSlot || hasItsLength || isAllInside ? [...inside] : [...edges];
}

/** How what a call sent agrees with one reading of what was said. */
export function fitOf(sent: Placed, target: Target, hints: Hints, setting: Setting): Fit {
  const [first, second] =
    sent.kind === "point"
      ? [agreeAtPoint(sent.at, target, setting)]
      : (isPoint(target) ? fitToPoint : fitToSpan)(sent, target, hints, setting);
  const atMost = (agreement: Agreement | undefined): Agreement =>
    target.isStretch && agreement !== "off" ? "open" : (agreement as Agreement);
  return new Map(
    timesOf(sent).map((time) => [time, atMost(sent.kind === "span" && time === sent.end ? second : first)]),
  );
}

export const countOf = (fit: Fit, ...agreements: Agreement[]): number =>
  [...fit.values()].filter((one) => agreements.includes(one)).length;
