import type { DurationText } from "@time/duration";
import { invalidInput, isRecord } from "@time/instant/internal";
import { parseZone } from "@time/zone";
import { parseWeekStart } from "../date-math/calendar-unit.js";
import { NO_ZONE, type ResolveContext } from "../date-math/context.js";
import { MAX_EXPRESSION_CHARS } from "../date-math/scan-date-math.js";
import { endOfNow, parseNow } from "../interval/edge.js";
import { type TimeRange, toInterval, toRange } from "../interval/interval.js";
import { describeInterval, describeInZone } from "./describe.js";
import { readWindow } from "./read-window.js";
import { FIELD, settle } from "./scope.js";
import { notAWindow } from "./suggest.js";
import { tidy } from "./tidy.js";

/** What a window expression means. */
export interface ResolvedWindow {
  readonly range: TimeRange;
  /** Set when the window is a fixed length up to now, such as `24h`. The range then holds now itself. */
  readonly lookback?: DurationText;
  /** The reading in plain words, with weekdays and the zone. */
  readonly description: string;
}

/**
 * Reads a window as people write one, into a half-open range in the zone's offsets. A `{from, to}` is checked, and
 * keeps its own offsets. Text that is not understood in full is a `TimeError` that offers the nearest spellings.
 *
 * @example resolveWindow("yesterday 2-4pm", { now: "2026-10-09T15:40Z", zone: "Europe/Berlin" }).range
 * // { from: "2026-10-08T14:00:00+02:00", to: "2026-10-08T16:00:00+02:00" }
 */
export function resolveWindow(window: string | TimeRange, context?: ResolveContext): ResolvedWindow {
  const now = context?.now === undefined ? undefined : parseNow(context.now);
  const zone = context?.zone === undefined ? NO_ZONE : parseZone(context.zone);
  const weekStart = parseWeekStart(context?.weekStart);
  if (isRecord(window)) {
    const interval = toInterval(window, FIELD);
    return { range: toRange(interval), description: describeInZone(interval, zone) };
  }
  if (typeof window !== "string" || window.length > MAX_EXPRESSION_CHARS) {
    const expected = `an expression of at most ${MAX_EXPRESSION_CHARS} characters, or {from, to}`;
    throw invalidInput(FIELD, expected, window, 'Write it like "yesterday" or "24h".');
  }

  const scope = { typed: window, now, zone, weekStart };
  const text = tidy(window);
  const reading = readWindow(text, scope);
  if (!reading) throw notAWindow(text, scope);
  const { from, to, label, lookback } = reading;
  const ends = describeInterval(reading, zone);
  const description = label ? `${label}: ${ends}` : ends;
  if (!lookback) return { range: toRange(reading), description };
  return { range: toRange({ from, to: settle(endOfNow(to), scope) }), lookback, description };
}
