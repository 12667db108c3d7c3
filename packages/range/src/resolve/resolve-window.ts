import type { DurationText } from "@time/duration";
import { invalidInput, isRecord } from "@time/instant/internal";
import { MAX_EXPRESSION_CHARS } from "../date-math/scan-date-math.js";
import { describeInterval, describeInZone } from "../describe/describe.js";
import { endOfNow } from "../interval/edge.js";
import { type TimeRange, toInterval, toRange } from "../interval/interval.js";
import { UNIT_NAMES } from "../readings/lengths.js";
import { isDays } from "../readings/meaning.js";
import { type ResolveContext, type Scope, scopeOf, settle } from "../readings/scope.js";
import { isCalendarUnit } from "../readings/shape.js";
import { spanAround } from "../readings/spans.js";
import { readWindow, type Window } from "./read-window.js";

const FIELD = "window";

/** What a window expression means. */
export interface ResolvedWindow {
  readonly range: TimeRange;
  /** Set when the window is a fixed length up to now, such as `24h`. The range then holds now itself. */
  readonly lookback?: DurationText;
  /** The reading in plain words, with weekdays and the zone. */
  readonly description: string;
}

/** What kind of window it is. Two ends that were both written out need no word for it. */
function labelOf({ label, notes, source, unit }: Window, scope: Scope): string | undefined {
  if (label) return label;
  if (notes.some((note) => note.isApproximate)) return "Roughly";
  if (!isDays(source) || !isCalendarUnit(unit)) return undefined;
  const whole = spanAround(unit, source.from, 0, scope);
  const isWhole = unit === "w" ? source.to - source.from === 7 : whole.from === source.from && whole.to === source.to;
  return isWhole ? `One calendar ${UNIT_NAMES[unit]}` : undefined;
}

/**
 * Reads a window as people write one, into a half-open range in the zone's offsets. A `{from, to}` is checked, and
 * keeps its own offsets. Text that is not understood in full, or that the context leaves with several readings, is a
 * `TimeError` with `choices`.
 *
 * @example resolveWindow("yesterday 2-4pm", { now: "2026-10-09T15:40Z", zone: "Europe/Berlin" }).range
 * // { from: "2026-10-08T14:00:00+02:00", to: "2026-10-08T16:00:00+02:00" }
 */
export function resolveWindow(window: string | TimeRange, context?: ResolveContext): ResolvedWindow {
  const scope = scopeOf(FIELD, window as string, context);
  if (isRecord(window)) {
    const interval = toInterval(window, FIELD);
    return { range: toRange(interval), description: describeInZone(interval, scope.zone) };
  }
  if (typeof window !== "string" || window.length > MAX_EXPRESSION_CHARS) {
    const expected = `an expression of at most ${MAX_EXPRESSION_CHARS} characters, or {from, to}`;
    throw invalidInput(FIELD, expected, window, 'Write it like "yesterday" or "24h".');
  }

  const read = readWindow(scope);
  const { from, to, lookback } = read;
  const label = labelOf(read, scope);
  const ends = describeInterval(read, scope.zone);
  const description = label ? `${label}: ${ends}` : ends;
  if (!lookback) return { range: toRange(read), description };
  return { range: toRange({ from, to: settle(endOfNow(to), scope) }), lookback, description };
}
