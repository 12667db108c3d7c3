import { expectObject } from "@time/instant/internal";
import type { Arguments } from "../arguments/path.js";
import { readSlot, withSlot } from "../arguments/slot.js";
import { writtenSlots } from "../declaration/layout.js";
import type { Period } from "../declaration/period.js";
import { sourceOf } from "../declaration/source.js";

/**
 * New arguments with a conversion's `values` merged in. Sibling keys and the other words of a search text stay.
 * What the period's other forms left is removed, since it could override the window.
 *
 * @example applyValues({ q: "up", window: "1h" }, { start: 0, end: 60 }, period) // { q: "up", start: 0, end: 60 }
 */
export function applyValues(args: Arguments, values: Arguments, period: Period): Arguments {
  const { layouts } = sourceOf(period);
  const slots = layouts.flatMap(writtenSlots);
  expectObject(values, "values");
  // An `object` form that is not used goes whole: whatever else is in it, the tool might take for a window.
  const unused = layouts.map((layout) => layout.slots[0]).filter((slot) => readSlot(values, slot) === undefined);
  const merged = { ...expectObject(args, "arguments") };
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
