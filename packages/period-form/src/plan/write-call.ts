import { addTime, compareInstants, elapsedBetween, type Timestamp, withOffset } from "@time/instant";
import { endOfNow, type Interval, later } from "@time/range/interval";
import { dayOf, parseZone, startOfDay, type Zone } from "@time/zone";
import type { Arguments } from "../arguments/path.js";
import { withSlot } from "../arguments/slot.js";
import { fits } from "../declaration/facts.js";
import { type ClosedLayout, type Layout, takesNumber } from "../declaration/layout.js";
import type { End, Move } from "../spellings/bound-spelling.js";
import { shortestLookback, writeLookback } from "../spellings/lookback-spelling.js";
import { toTick, writeBound } from "../spellings/spellings.js";
import type { ParsedContext } from "./context.js";
import { isReportable } from "./window.js";

/** A form's arguments, and the range that the tool reads when it gets them. */
export interface WrittenCall {
  readonly values: Arguments;
  readonly sent: Interval;
}

/** The zone of a form that is sent none, or `undefined` if it needs the app's and that is not known. */
export function unsentZoneOf(layout: Layout, context: ParsedContext): Zone | undefined {
  if (layout.zoneName !== undefined) return parseZone(layout.zoneName);
  if (layout.wallZone === "person") return context.zone;
  if (layout.needsZone) return context.appZone;
  return (layout.wallZone && context.appZone) || parseZone("UTC");
}

/** The zone that a form is written in. */
export function writingZoneOf(layout: Layout, context: ParsedContext): Zone | undefined {
  return layout.zoneSlot && !layout.zoneName ? context.zone : unsentZoneOf(layout, context);
}

/** The start of the day after the one that holds an instant. */
export const nextDayStart = (instant: Timestamp, zone: Zone): Timestamp => startOfDay(dayOf(instant, zone) + 1, zone);

/** Both ends of a range, moved outward. */
export function moveOutward(layout: ClosedLayout, { from, to }: Interval, zone: Zone, move: Move): Interval {
  return { from: move(from, -1, layout.from, zone), to: move(to, 1, layout.to, zone) };
}

/**
 * A window on a form's ticks. Both ends move outward, unless that alone would pass `maxSec`, as it does for `7d` at a
 * clock with milliseconds. Then the start gives way, by no more than the end gained.
 */
export function onTicks(layout: ClosedLayout, bounds: Interval, maxSec: number): Interval {
  const [from, to] = [toTick(bounds.from, -1, layout.from), toTick(bounds.to, 1, layout.to)];
  if (maxSec === Infinity || !fits(bounds, maxSec)) return { from, to };
  return { from: later(from, toTick(withOffset(addTime(to, -maxSec), from.offsetSec), 1, layout.from)), to };
}

/** Puts a text in its slot, as the JSON type that the form takes there. */
function place(values: Arguments | undefined, layout: Layout, end: End | undefined, text: string | undefined) {
  if (values === undefined || text === undefined) return undefined;
  const isNumber = takesNumber(layout, end);
  if (isNumber && !Number.isSafeInteger(Number(text))) return undefined;
  return withSlot(values, end?.slot ?? layout.slots[0], isNumber ? Number(text) : text);
}

function toCall(
  values: Arguments | undefined,
  sent: Interval,
  { zoneSlot }: Layout,
  zone: Zone,
): WrittenCall | undefined {
  if (values === undefined || !isReportable(sent)) return undefined;
  return { values: zoneSlot ? withSlot(values, zoneSlot, zone.name) : values, sent };
}

/** The call that reads just `sent`, whose ends are on the form's ticks, or `undefined` if it cannot be written. */
export function writeRange(layout: ClosedLayout, sent: Interval, zone: Zone): WrittenCall | undefined {
  const { form, from, to } = layout;
  const start = writeBound(sent.from, from, zone);
  const end = writeBound(sent.to, to, zone);
  if (start === undefined || end === undefined || (form.kind === "day" && start !== end)) return undefined;
  const values =
    form.kind === "joined"
      ? place({}, layout, from, start + form.joiner + end)
      : place(place({}, layout, from, start), layout, to, end);
  return toCall(values, sent, layout, zone);
}

/** The shortest call of a `lookback` or `since` form that reaches back to `start`, which is not after now. */
export function writeUpToNow(
  layout: Layout,
  start: Timestamp,
  context: ParsedContext,
  zone: Zone,
  move: Move,
): WrittenCall | undefined {
  const { form, from } = layout;
  const to = endOfNow(context.now);
  if (form.kind === "lookback") {
    const { sec, nano } = elapsedBetween(start, context.now);
    const length = shortestLookback(form, nano > 0 ? sec + 1 : sec);
    if (length === undefined) return undefined;
    const values = place({}, layout, undefined, writeLookback(form, length));
    return toCall(values, { from: addTime(context.now, -length.sec), to }, layout, zone);
  }
  const end = from as End;
  const moved = move(start, -1, end, zone);
  return toCall(place({}, layout, end, writeBound(moved, end, zone)), { from: moved, to }, layout, zone);
}

/** Whether a range ends more than a step before now (-1), within a step of it (0), or more than a step after (1). */
export function endsAgainstNow({ to }: Interval, context: ParsedContext, stepMs: number): -1 | 0 | 1 {
  const sec = Math.floor(stepMs / 1000);
  const nano = (stepMs % 1000) * 1_000_000;
  if (compareInstants(to, addTime(context.now, -sec, -nano)) < 0) return -1;
  return compareInstants(to, addTime(context.now, sec, nano)) > 0 ? 1 : 0;
}
