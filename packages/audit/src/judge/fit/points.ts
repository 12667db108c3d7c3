import { DAY_MS, HOUR_MS, MINUTE_MS, type Setting } from "../calendar.js";
import { hasLooseEdges, isPoint, type Target } from "../said/said.js";
import { ceilOf, floorOf, likeliest, type SentTime } from "../sent/sent.js";
import { type Agreement, driftOf, isFromEarlierNow, isNear, underAll } from "./agreement.js";

const LEAST_MARGIN_MS = 3 * HOUR_MS;

/** Whether a time lies in a span. Near the edge of an approximate one, or deep in an open one, that is left open. */
export function agreeInside(time: SentTime, target: Target, isEnd = false): Agreement {
  const [from, to] = [floorOf(time, target.from), ceilOf(time, target.to)];
  const margin = hasLooseEdges(target) ? Math.max(LEAST_MARGIN_MS, (target.to - target.from) / 4) : 0;
  // A deadline is met on the dot, and so is the end of "between 2 and 4".
  const isDeadline = !Number.isFinite(from) || (target.reading.grain !== "day" && to - from < DAY_MS);
  const mayTouchEnd = isEnd || (isDeadline && time.form !== "date");
  return underAll(time, (ms) => {
    if (ms < from || ms > to || (ms === to && !mayTouchEnd)) {
      return margin > 0 && ms >= from - margin && ms <= to + margin ? "open" : "off";
    }
    return Number.isFinite(to - from) || isNear(ms, Number.isFinite(from) ? from : to, DAY_MS) ? "within" : "open";
  });
}

/** Some tools keep only the date of an instant that they are sent. */
const isDateAtUtcMidnight = (time: SentTime, { from }: Target, { person }: Setting): boolean =>
  likeliest(time) % DAY_MS === 0 && Number.isFinite(from) && likeliest(time) === person.wallOf(from);

/** How one time agrees with a point, or with a span that it should lie in. */
export function agreeAtPoint(time: SentTime, target: Target, setting: Setting): Agreement {
  if (!isPoint(target)) {
    const inside = agreeInside(time, target);
    return inside === "off" && isDateAtUtcMidnight(time, target, setting) ? "open" : inside;
  }
  const best = floorOf(time, target.from);
  const reach = target.isRelative ? Math.abs(target.from - setting.now) : 0;
  const margin = target.reading.approximate ? Math.max(HOUR_MS, reach) : 0;
  return underAll(time, (ms) => {
    if (isNear(ms, best, driftOf(target, setting.now))) return "fits";
    const addedNothing = isNear(ms, setting.now, MINUTE_MS);
    const isMerelyLate = isFromEarlierNow(ms, best, target) && !addedNothing;
    return isNear(ms, best, margin) || isMerelyLate ? "open" : "off";
  });
}
