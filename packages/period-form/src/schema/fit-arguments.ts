import { type Arguments, valueAt, withValue } from "../arguments/path.js";
import type { Slot } from "../arguments/slot.js";
import { allows, branchesOf, type JsonSchema, type Member, membersAlong, type Strictness } from "./json-schema.js";

/** Arguments in which `fill` has given a value, where it has one, to each gap on the way to these slots. */
function withGapsFilled(
  args: Arguments,
  slots: readonly Slot[],
  root: JsonSchema,
  fill: (member: Member) => unknown,
): Arguments {
  let filled = args;
  for (const slot of slots) {
    for (const [depth, member] of membersAlong(slot.path, root).entries()) {
      const path = slot.path.slice(0, depth + 1);
      const given = valueAt(filled, path);
      const value = given === undefined ? fill(member) : given;
      if (value !== given) filled = withValue(filled, path, value);
      if (value == null) break;
    }
  }
  return filled;
}

/** The arguments as the tool will have them, once its schema's defaults apply to these slots. */
export function withDefaults(args: Arguments, slots: readonly Slot[], root: JsonSchema): Arguments {
  return withGapsFilled(
    args,
    slots,
    root,
    ({ schema }) => branchesOf(schema, root).find((one) => "default" in one)?.default,
  );
}

/** Puts back, with no value, what rewriting removed and the schema requires. */
export function withRequired(args: Arguments, slots: readonly Slot[], root: JsonSchema): Arguments {
  return withGapsFilled(args, slots, root, ({ schema, required }) =>
    required ? [null, {}].find((empty) => allows(schema, empty, root)) : undefined,
  );
}

/** Whether the schema takes what the arguments have in a slot, or that they have nothing there. */
export function fitsSlot(args: Arguments, { path }: Slot, root: JsonSchema, strictness: Strictness = "all"): boolean {
  for (const [depth, { schema, required }] of membersAlong(path, root).entries()) {
    const value = valueAt(args, path.slice(0, depth + 1));
    if (value === undefined) return !required;
    if (value === null || depth === path.length - 1) return allows(schema, value, root, strictness);
  }
  return true;
}
