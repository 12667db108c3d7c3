import { liftQualifiers, searchesIn } from "../arguments/lift-qualifiers.js";
import { type Arguments, withValue } from "../arguments/path.js";
import { readSlot, type Slot, slotAt, slotsCollide, withSlot } from "../arguments/slot.js";
import { fromUrlKeys } from "../arguments/url-keys.js";
import type { Override } from "../declaration/habits.js";
import { type Layout, writtenSlots } from "../declaration/layout.js";
import type { Source } from "../declaration/source.js";
import { Conflict } from "../dialects/dialect.js";
import { DIALECTS } from "../dialects/dialects.js";
import type { ParsedContext } from "../plan/context.js";

const UNSET: readonly unknown[] = [undefined, false, 0, "", "false", "0"];

const isSet = (args: Arguments, override: Override): boolean => !UNSET.includes(readSlot(args, slotAt(override)));

function withAliasMoved(args: Arguments, override: Override): Arguments {
  const { argument, qualifier, aliasOf } = override;
  const value = aliasOf && readSlot(args, slotAt(override));
  if (!aliasOf || value === undefined || Array.isArray(value)) return args;
  const meant = slotAt(qualifier ? { argument, qualifier: aliasOf } : { argument: aliasOf });
  return readSlot(args, meant) === undefined
    ? withSlot(withSlot(args, slotAt(override), undefined), meant, value)
    : args;
}

function withQualifiersLifted(args: Arguments, slots: readonly Slot[]): Arguments | Conflict {
  let lifted = args;
  for (const search of searchesIn(args, slots)) {
    const text = liftQualifiers(search);
    if (text === undefined)
      return new Conflict("a time in the search text", "is negated, or holds for only a part of it");
    lifted = withValue(lifted, search.slot.path, text);
  }
  return lifted;
}

/** A call with its window in the places that the forms name, wherever else the tool would also take it from. */
export function restateCall(
  args: Arguments,
  { layouts, habits }: Source,
  context: ParsedContext,
): Arguments | Conflict {
  const { urlEncoded, dialect, overrides = [] } = habits;
  const nested = urlEncoded ? fromUrlKeys(args, layouts.flatMap(writtenSlots)) : args;
  const slot = layouts[0]?.slots[0] as Slot;
  const restated = dialect ? DIALECTS[dialect].restate(nested, { slot, now: () => context.now }) : nested;
  if (restated instanceof Conflict) return restated;
  const lifted = withQualifiersLifted(restated, [
    ...layouts.flatMap(writtenSlots),
    ...overrides.map((one) => slotAt(one)),
  ]);
  return lifted instanceof Conflict ? lifted : overrides.reduce(withAliasMoved, lifted);
}

/** Whether the call asks for both edges to be inclusive. */
export const asksInclusive = (args: Arguments, { habits }: Source): boolean =>
  habits.overrides?.some((override) => override.inclusive && isSet(args, override)) ?? false;

/** The first override in a call that the form which reads it, if one does, leaves unread. */
export function findConflict(args: Arguments, { habits }: Source, used: readonly Slot[]): Conflict | undefined {
  const found = habits.overrides?.find(
    (override) =>
      !override.inclusive &&
      !override.setTo &&
      isSet(args, override) &&
      !used.some((slot) => slotsCollide(slot, slotAt(override))),
  );
  return found && new Conflict(slotAt(found).label);
}

/** A layout in which the tool reads the values at both ends. */
export function withInclusiveEdges(layout: Layout): Layout {
  const { from, to } = layout;
  return { ...layout, from: from && { ...from, early: false }, to: to && { ...to, early: true } };
}

/** A layout that reads from 1970, if the call has its end and no form's start. */
export function withOpenStart(args: Arguments, layout: Layout, layouts: readonly Layout[]): Layout {
  const { from, to } = layout;
  if (!from || !to || slotsCollide(from.slot, to.slot)) return layout;
  const hasStart = layouts.some(
    ({ slots: [slot] }) => !slotsCollide(slot, to.slot) && readSlot(args, slot) !== undefined,
  );
  return hasStart ? layout : { ...layout, from: { ...from, syntax: () => ({ isOpen: true, shifts: [] }) } };
}
