import { expectObject } from "@time/instant/internal";
import type { TimeRange } from "@time/range";
import { type Interval, toUtcRange } from "@time/range/interval";
import type { Arguments } from "../arguments/path.js";
import { readSlot, type Slot, slotsCollide } from "../arguments/slot.js";
import type { Layout } from "../declaration/layout.js";
import type { Period } from "../declaration/period.js";
import { definePeriod, type Source, sourceOf } from "../declaration/source.js";
import { Conflict } from "../dialects/dialect.js";
import { type CallContext, ParsedContext } from "../plan/context.js";
import { asSpelled } from "./as-spelled.js";
import { explainUnread } from "./explain-unread.js";
import { type ReadProblem, readForm, type Unread } from "./read-form.js";
import { asksInclusive, findConflict, restateCall, withInclusiveEdges, withOpenStart } from "./restate-call.js";

/** The range that a call reads and the index of the form that names it, or why it names none. */
export type CallReading =
  | { readonly form: number; readonly range: TimeRange; readonly problem?: never }
  | { readonly form: null; readonly range: null; readonly problem: ReadProblem; readonly message: string };

/** A call, read under one of its period's forms. */
export interface Read {
  readonly form: number;
  readonly layout: Layout;
  readonly interval: Interval;
  /** The call as the forms read it, where that is not as it was sent. */
  readonly restated?: Arguments;
}

/** Whether a slot has a value that this form does not read, or reads only one word of. */
function isLeftUnread(args: Arguments, slot: Slot, layout: Layout): boolean {
  const value = readSlot(args, slot);
  const isRepeated = slot.qualifier !== undefined && Array.isArray(value);
  return isRepeated || (value !== undefined && !layout.slots.some((one) => slotsCollide(one, slot)));
}

/** Reads a call under the first form that can, unless the tool might obey an earlier form's unreadable value. */
function readForms(args: Arguments, source: Source, context: ParsedContext, isOpen: boolean): Read | Unread {
  const { layouts, habits } = source;
  const isInclusive = asksInclusive(args, source);
  const failures: Unread[] = [];
  for (const [form, declared] of layouts.entries()) {
    const started = isOpen ? withOpenStart(args, declared, layouts) : declared;
    const edged = isInclusive ? withInclusiveEdges(started) : started;
    const layout = habits.also ? asSpelled(args, edged, habits.also, context) : edged;
    const read = readForm(args, layout, context);
    if ("problem" in read && read.problem === "absent") continue;
    const blocker = failures.find((failure) => failure.layout.slots.some((slot) => isLeftUnread(args, slot, layout)));
    if (!("problem" in read) && !blocker) return { form, layout, interval: read };
    if ("problem" in read && !blocker) failures.push(read);
  }
  // Of several forms in the same arguments, one that took the spelling knows best what is wrong.
  const layout = layouts[0] as Layout;
  const absent: Unread = { problem: "absent", layout, slot: layout.slots[0] };
  return failures.find(({ problem }) => problem !== "misspelled") ?? failures[0] ?? absent;
}

function overriddenBy({ label, effect }: Conflict, layout: Layout): Unread {
  const slot = { ...layout.slots[0], label };
  return { problem: "overridden", layout: { ...layout, slots: [slot] }, slot, effect };
}

/** Reads a call under a checked period: its forms, and all else that the tool would obey. */
export function readSource(args: Arguments, source: Source, context: ParsedContext): Read | Unread {
  const restated = restateCall(args, source, context);
  if (restated instanceof Conflict) return overriddenBy(restated, source.layouts[0] as Layout);
  const closed = readForms(restated, source, context, false);
  const mayBeOpen = source.habits.openStart && "problem" in closed && closed.problem === "misspelled";
  const open = mayBeOpen ? readForms(restated, source, context, true) : closed;
  const read = "problem" in open ? closed : open;
  const isUnread = "problem" in read;
  const conflict =
    (!isUnread || read.problem === "absent") && findConflict(restated, source, isUnread ? [] : read.layout.slots);
  if (conflict) return overriddenBy(conflict, read.layout);
  return restated === args ? read : { ...read, restated };
}

/**
 * What a call's arguments read, under a whole period. The first form that reads is taken. The call is unreadable if an
 * earlier form has a value that this one does not use and that cannot be read, since the tool might obey it.
 */
export function readCall(args: Arguments, period: Period, context: CallContext): CallReading {
  const source = sourceOf(definePeriod(period));
  const read = readSource(expectObject(args, "arguments"), source, new ParsedContext(context));
  if (!("problem" in read)) return { form: read.form, range: toUtcRange(read.interval) };
  return { form: null, range: null, problem: read.problem, message: explainUnread(read, args) };
}
