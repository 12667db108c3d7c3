import { CALENDAR_UNITS, type CalendarUnit } from "../date-math/calendar-unit.js";
import type { SaidLength, SpanUnit, When } from "./tree.js";

export const isCalendarUnit = (unit: string): unit is CalendarUnit => unit in CALENDAR_UNITS;

/** Whether a length is whole days, as "2 weeks" is and "36 hours" is not. */
export const isInDays = ({ amounts }: SaidLength): boolean => amounts.every(({ unit }) => isCalendarUnit(unit));

/** The node under any notes and zones. Of several options, the first stands for all. */
export function coreOf(when: When): When {
  if (when.type === "noted" || when.type === "zoned") return coreOf(when.of);
  return when.type === "either" ? coreOf(when.options[0] as When) : when;
}

/** The one whole unit that a node names, if it names one. */
export function sizeOf(tree: When): SpanUnit | undefined {
  const when = coreOf(tree);
  switch (when.type) {
    case "date":
      return when.day !== undefined ? "d" : when.month !== undefined ? "M" : "y";
    case "date-math":
      return when.math.round;
    case "iso-week":
      return "w";
    case "easter":
    case "weekday":
      return "d";
    case "cycle":
    case "around":
      return when.unit;
    case "occurrence":
    case "nearest":
      return sizeOf(when.of);
    case "within":
      return sizeOf(when.inner);
    case "nth":
      if (when.count > 1) return undefined;
      return typeof when.counted === "number" || when.counted === "working-day" ? "d" : when.counted;
    case "portion":
      return (when.portion === "start" || when.portion === "end") && sizeOf(when.of) !== "d" ? "d" : undefined;
    case "shift":
      return isInDays(when.length) && (when.from.type === "now" || sizeOf(when.from)) ? "d" : undefined;
    default:
      return undefined;
  }
}

/** The unit in which a node comes round again, as "March 3" does each year. */
export function cycleOf(tree: When): SpanUnit | undefined {
  const when = coreOf(tree);
  switch (when.type) {
    case "date":
      if (when.year !== undefined) return undefined;
      return when.month === undefined && when.day !== undefined ? "M" : "y";
    case "iso-week":
      return when.year === undefined ? "y" : undefined;
    case "easter":
      return "y";
    case "weekday":
      return when.which ? undefined : "w";
    case "time":
      return when.on ? cycleOf(when.on) : "d";
    case "within":
      return cycleOf(when.outer);
    case "shift":
      return cycleOf(when.from);
    case "range":
      return cycleOf(when.from) && cycleOf(when.to) ? widerCycleOf(when.from, when.to) : undefined;
    case "nth":
    case "portion":
    case "around":
      return cycleOf(when.of);
    default:
      return undefined;
  }
}

const CYCLES: readonly (SpanUnit | undefined)[] = ["d", "w", "M", "y", undefined];

/** How much a node says for itself: least for a clock time alone, and most for one that never comes round again. */
export const fixityOf = (when: When): number => CYCLES.indexOf(cycleOf(when));

const widerCycleOf = (a: When, b: When): SpanUnit | undefined => CYCLES[Math.max(fixityOf(a), fixityOf(b))];
