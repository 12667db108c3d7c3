import { DAY_MS, HOUR_MS, MINUTE_MS, type Ms, type Setting } from "../calendar.js";
import type { Target } from "../said/said.js";
import { ceilOf, floorOf, type SentTime } from "../sent/sent.js";
import { type Agreement, driftOf, isFromEarlierNow, isNear, MOST_DRIFT_MS, TICK_MS, underAll } from "./agreement.js";

const AVERAGE_MONTH_MS = 30.4 * DAY_MS;

/** A rolling window's far end may be cut to its hour or its day, and a month taken as 30 days. */
function isRoundedOff(ms: Ms, edge: Ms, target: Target, { person, now }: Setting): boolean {
  const length = target.to - target.from;
  if (!target.isRelative || length < 6 * HOUR_MS) return false;
  const roundings = [person.instantOf(Math.floor(person.wallOf(edge) / HOUR_MS) * HOUR_MS)];
  if (length >= DAY_MS) roundings.push(person.floorToDay(edge), person.ceilToDay(edge));
  if (length >= 28 * DAY_MS) {
    const by30Days = now + Math.round((edge - now) / AVERAGE_MONTH_MS) * 30 * DAY_MS;
    roundings.push(by30Days, person.floorToDay(by30Days));
  }
  return roundings.some((rounded) => isNear(ms, rounded, MINUTE_MS));
}

/** What is no mistake at either edge. `outward` is the sign of a wider read. */
function isTolerable(ms: Ms, time: SentTime, outward: 1 | -1, target: Target, setting: Setting): boolean {
  const edge = outward < 0 ? target.from : target.to;
  const best = outward < 0 ? floorOf(time, edge) : ceilOf(time, edge);
  // A tool that only counts from now cannot read a calendar's span exactly.
  const isGenerous = time.form === "count" && !target.isRelative && outward * (ms - best) > 0;
  if (isGenerous || isNear(ms, best, time.leewayMs ?? 0)) return true;
  return isFromEarlierNow(ms, edge, target) || isRoundedOff(ms, edge, target, setting);
}

const isUnderWay = ({ from, to }: Target, now: Ms): boolean => from < now && now < to - MOST_DRIFT_MS;

/** How the start of a span agrees with the start of a reading. */
export function agreeAtStart(time: SentTime, target: Target, setting: Setting): Agreement {
  const { now, person } = setting;
  const drift = driftOf(target, now);
  return underAll(time, (ms) => {
    if (isNear(ms, target.from, drift) || isNear(ms, floorOf(time, target.from), drift)) return "fits";
    // Of a span that has begun, a calendar has only the rest to offer.
    const isTheRest = isUnderWay(target, now) && (isNear(ms, now, MOST_DRIFT_MS) || ms === person.floorToDay(now));
    return isTheRest || isTolerable(ms, time, -1, target, setting) ? "open" : "off";
  });
}

/** Whether an end stands for now: it is now, later today, or the end of the last whole day. */
function endsNow(ms: Ms, { from }: Target, { now, person }: Setting): boolean {
  const today = person.floorToDay(now);
  if (isNear(ms, today, MINUTE_MS)) return today - from >= DAY_MS - HOUR_MS;
  return ms >= now - MOST_DRIFT_MS && ms <= person.ceilToDay(now + 1);
}

const endsTheWorkWeek = (ms: Ms, { from, reading }: Target): boolean =>
  reading.grain === "week" && ms > from + 4.5 * DAY_MS && ms <= from + 5 * DAY_MS + HOUR_MS;

/** How the end of a span agrees with the end of a reading. `23:59` is as good as midnight. */
export function agreeAtEnd(time: SentTime, target: Target, setting: Setting): Agreement {
  const { now } = setting;
  const drift = Math.max(driftOf(target, now), MINUTE_MS);
  return underAll(time, (ms) => {
    if (isNear(ms, target.to, drift) || isNear(ms, ceilOf(time, target.to), drift)) return "fits";
    if (isNear(target.to, now, TICK_MS)) {
      if (endsNow(ms, target, setting)) return "fits";
      // Nothing has happened there yet, but to be a week out is to have the wrong date.
      if (ms > now && ms < now + 6 * DAY_MS) return "open";
    }
    const isSoFar = isUnderWay(target, now) && endsNow(ms, target, setting);
    return isSoFar || endsTheWorkWeek(ms, target) || isTolerable(ms, time, 1, target, setting) ? "open" : "off";
  });
}
