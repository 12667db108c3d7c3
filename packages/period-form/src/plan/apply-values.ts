import { expectObject } from "@time/instant/internal";
import { liftQualifiers, searchesIn } from "../arguments/lift-qualifiers.js";
import { type Arguments, valueAt, withValue } from "../arguments/path.js";
import { readSlot, type Slot, slotAt, withSlot } from "../arguments/slot.js";
import { fromUrlKeys, hasUrlKeys, toUrlKeys } from "../arguments/url-keys.js";
import { type Layout, writtenSlots } from "../declaration/layout.js";
import type { Period } from "../declaration/period.js";
import { sourceOf } from "../declaration/source.js";
import { DIALECTS } from "../dialects/dialects.js";

function mergeSlots(args: Arguments, values: Arguments, layouts: readonly Layout[], slots: readonly Slot[]): Arguments {
  // An `object` form that is not used goes whole: whatever else is in it, the tool might take for a window.
  const unused = layouts.map((layout) => layout.slots[0]).filter((slot) => readSlot(values, slot) === undefined);
  const merged = { ...args };
  // Each edit copies its object, so they are made on the period's own arguments, of which there are few.
  const keys = slots.map(({ path }) => path[0] as string);
  const own = Object.fromEntries(keys.filter((key) => Object.hasOwn(args, key)).map((key) => [key, args[key]]));
  const cleared = [...slots, ...unused].reduce((rest, slot) => withSlot(rest, slot, undefined), own);
  for (const key of keys) if (!Object.hasOwn(cleared, key)) delete merged[key];
  const written = slots.reduce((done, slot) => {
    const value = readSlot(values, slot);
    // Forms may share a slot, and writing a qualifier twice would change the order of the words.
    return value === undefined || readSlot(done, slot) !== undefined ? done : withSlot(done, slot, value);
  }, cleared);
  return Object.assign(merged, written);
}

/** A search text whose qualifiers cannot be taken out stays whole, with the window after it. */
function mergeAroundSearches(
  args: Arguments,
  values: Arguments,
  layouts: readonly Layout[],
  slots: readonly Slot[],
): Arguments {
  const searches = searchesIn(args, slots).map((search) => ({ ...search, lifted: liftQualifiers(search) }));
  const plain = searches.reduce((all, { slot, lifted = "" }) => withValue(all, slot.path, lifted), args);
  return searches.reduce(
    (merged, { slot, text, lifted }) => {
      if (lifted !== undefined) return merged;
      const whole = /\bOR\b/.test(text) ? `(${text})` : text;
      return withValue(merged, slot.path, `${whole} ${valueAt(merged, slot.path) ?? ""}`.trim());
    },
    mergeSlots(plain, values, layouts, slots),
  );
}

/**
 * New arguments with a conversion's `values` merged in. Sibling keys and the other words of a search text stay.
 * What the period's other forms left, and its overrides, are removed, since they could override the window.
 *
 * @example applyValues({ q: "up", window: "1h" }, { start: 0, end: 60 }, period) // { q: "up", start: 0, end: 60 }
 */
export function applyValues(args: Arguments, values: Arguments, period: Period): Arguments {
  const { layouts, habits } = sourceOf(period);
  expectObject(values, "values");
  expectObject(args, "arguments");
  const dialect = habits.dialect && DIALECTS[habits.dialect];
  if (dialect?.merge) return dialect.merge(args, values, layouts[0]?.slots[0] as Slot);
  const slots = [...layouts.flatMap(writtenSlots), ...(habits.overrides ?? []).map((override) => slotAt(override))];
  const cleared = dialect?.clear?.(args) ?? args;
  const written = (habits.overrides ?? []).reduce(
    (all, one) => (one.setTo ? withSlot(all, slotAt(one), one.setTo) : all),
    values,
  );
  if (!habits.urlEncoded || !hasUrlKeys(args, slots)) return mergeAroundSearches(cleared, written, layouts, slots);
  return toUrlKeys(mergeAroundSearches(fromUrlKeys(cleared, slots), written, layouts, slots), slots);
}
