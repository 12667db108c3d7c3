// In a URL or a form, `created[gte]` is the key `gte` of the object `created`.
import { type Arguments, valueAt, withValue } from "./path.js";
import type { Slot } from "./slot.js";

const keyOf = ({ path }: Slot): string => path.reduce((key, segment) => `${key}[${segment}]`);

const isNested = ({ path }: Slot): boolean => path.length > 1;

/** Whether any of these slots is written as one key with brackets. */
export const hasUrlKeys = (args: Arguments, slots: readonly Slot[]): boolean =>
  slots.some((slot) => isNested(slot) && Object.hasOwn(args, keyOf(slot)));

function move(args: Arguments, from: readonly string[], to: readonly string[]): Arguments {
  const value = valueAt(args, from);
  return value === undefined ? args : withValue(withValue(args, from, undefined), to, value);
}

/** The arguments, with these slots in objects. */
export const fromUrlKeys = (args: Arguments, slots: readonly Slot[]): Arguments =>
  slots.filter(isNested).reduce((done, slot) => move(done, [keyOf(slot)], slot.path), args);

/** The arguments, with these slots as keys with brackets. */
export const toUrlKeys = (args: Arguments, slots: readonly Slot[]): Arguments =>
  slots.filter(isNested).reduce((done, slot) => move(done, slot.path, [keyOf(slot)]), args);
