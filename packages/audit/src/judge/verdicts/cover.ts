import { DAY_MS, MINUTE_MS, type Ms, type Setting } from "../calendar.js";
import { causeOf } from "../fit/causes.js";
import type { Target } from "../said/said.js";
import type { Placed } from "../sent/sent.js";
import type { Verdict } from "../turn.js";
import type { Comparison } from "./comparison.js";

/** The share of a window past which a read that has a known mistake is taken for the whole, and not for a first part. */
const NEARLY_ALL = 0.6;

/** The most that a span can be reading. */
const edgesOf = (sent: Placed): readonly [from: Ms, to: Ms] | undefined =>
  sent.kind === "span" && sent.start && sent.end
    ? [Math.min(...sent.start.options), Math.max(...sent.end.options)]
    : undefined;

/** Where the parts must reach: the end or, of a window that is under way, the last whole day. */
function neededEndOf({ from, to }: Target, { now, person }: Setting): Ms {
  const ends = [person.floorToDay(now), now].filter((end) => end > from);
  return Math.min(to, ...ends);
}

function isCovered(target: Target, parts: readonly Placed[], setting: Setting): boolean {
  const spans = parts
    .map(edgesOf)
    .filter((span) => span !== undefined)
    .sort((a, b) => a[0] - b[0]);
  const reached = spans.reduce((end, [from, to]) => (from <= end + MINUTE_MS ? Math.max(end, to) : end), target.from);
  return spans.length > 1 && reached >= neededEndOf(target, setting) - MINUTE_MS;
}

/** The verdict on a read of a part of a window, if the same tool's other calls cover the rest, or yet may. */
export function verdictAsAPart(
  sent: Placed,
  comparison: Comparison,
  sends: readonly Placed[],
  setting: Setting,
): Verdict | undefined {
  const { target } = comparison;
  const [from, to] = edgesOf(sent) ?? [0, 0];
  const tick = sent.kind === "span" && sent.start?.form === "date" ? DAY_MS : MINUTE_MS;
  const isInside = from < to && target.from < target.to && from > target.from - tick && to <= target.to + tick;
  if (sent.call.writes || !isInside) return undefined;
  const parts = sends.filter(({ call }) => call.name === sent.call.name);
  if (isCovered(target, parts, setting)) return "right";
  const stopsShort =
    to - from > (target.to - target.from) * NEARLY_ALL && causeOf(sent, comparison, setting) !== undefined;
  return sent.call.isPending && !stopsShort ? "unchecked" : undefined;
}
