import type { TimeRange } from "@time/range";
import { toUtcRange } from "@time/range/interval";
import { findZone } from "@time/zone";
import type { Arguments } from "../arguments/path.js";
import { withSlot } from "../arguments/slot.js";
import type { PeriodForm } from "../declaration/form.js";
import { layoutOf } from "../declaration/layout.js";
import { type CallContext, ParsedContext } from "../plan/context.js";
import type { BoundAs } from "../spellings/bound-spelling.js";
import { scanBound } from "../spellings/spellings.js";
import { isSpelled, readForm, readingZoneOf, textAt } from "./read-form.js";

/** The range that a call's arguments name in one form, in UTC, else `undefined`. No arguments make it throw. */
export function readBack(args: Arguments, form: PeriodForm, context: CallContext): TimeRange | undefined {
  const read = readForm(args, layoutOf(form), new ParsedContext(context));
  return "problem" in read ? undefined : toUtcRange(read);
}

/** The first argument with a wall time that a clock change skips, else `undefined`. */
export function wallGapArgument(args: Arguments, form: PeriodForm, context?: CallContext): string | undefined {
  const layout = layoutOf(form);
  const zone = readingZoneOf(args, layout, new ParsedContext(context));
  const skipped = [layout.from, layout.to].find(
    (end) => end && zone && scanBound(textAt(args, layout, end) ?? "", end, zone) === "dst-gap",
  );
  return skipped?.slot.argument;
}

/** Whether a form needs a zone, and neither the call nor the app gives the one that it is read in. */
export function readBackLacksZone(args: Arguments, form: PeriodForm, context?: CallContext): boolean {
  const layout = layoutOf(form);
  return layout.needsZone && readingZoneOf(args, layout, new ParsedContext(context)) === undefined;
}

/** Whether a value has the spelling and the JSON type of a bound. */
export function isBoundValue(value: unknown, as: BoundAs): boolean {
  return parsesUnderForm(value, { kind: "since", argument: "value", as }, "value");
}

/** Whether a form takes this value for this argument. It is true for an argument that the form does not name. */
export function parsesUnderForm(value: unknown, form: PeriodForm, argument: string): boolean {
  const layout = layoutOf(form);
  if (layout.zoneSlot?.argument === argument) return findZone(value) !== undefined;
  const slot = layout.slots.find((one) => one.argument === argument);
  if (slot === undefined) return true;
  const args = withSlot({}, { ...slot, qualifier: undefined }, value);
  const ends = layout.from ? [layout.from, layout.to].filter((end) => end?.slot.argument === argument) : [undefined];
  return ends.every((end) => isSpelled(args, layout, end));
}
