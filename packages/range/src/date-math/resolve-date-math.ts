import { formatTimestamp, type InstantText } from "@time/instant";
import { invalidInput } from "@time/instant/internal";
import { parseZone } from "@time/zone";
import { parseNow } from "../interval/edge.js";
import { toRange } from "../interval/interval.js";
import { applyDateMath, takeSteps } from "./apply-date-math.js";
import { parseWeekStart } from "./calendar-unit.js";
import { type DateMathContext, expectWritable, NO_ZONE } from "./context.js";
import { scanDateMath } from "./scan-date-math.js";

const FIELD = "dateMath";

/**
 * What date math names: the whole unit if it rounds, else one instant as both `from` and `to`.
 *
 * @example resolveDateMath("now-1d/d", { now: "2026-10-09T15:40Z", zone: "UTC" }).from // "2026-10-08T00:00:00Z"
 */
export function resolveDateMath(text: string, context: DateMathContext): { from: InstantText; to: InstantText } {
  const math = scanDateMath(text);
  if (math === undefined) {
    const fix = 'Write "now", steps in s, m, h, d, w, M or y, and at most one of /d, /w, /M or /y, like "now-1d/d".';
    throw invalidInput(FIELD, "date math", text, fix);
  }
  const now = parseNow(context?.now);
  const weekStart = parseWeekStart(context.weekStart);
  if (context.zone === undefined && math.round === undefined) {
    const point = formatTimestamp(expectWritable(takeSteps(math.steps, now, NO_ZONE), text, FIELD));
    return { from: point, to: point };
  }
  const { from, to } = applyDateMath(math, now, parseZone(context.zone), weekStart);
  return toRange({ from: expectWritable(from, text, FIELD), to: expectWritable(to, text, FIELD) });
}
