import { expectObject, invalidInput, isRecord } from "@time/instant/internal";
import { type Layout, type Slot, sourceOf, writtenSlots } from "@time/period-form";
import {
  branchesOf,
  editBranches,
  expectFit,
  type JsonSchema,
  listOf,
  membersAlong,
  withoutPath,
  withRefsKept,
} from "@time/period-form/schema";
import { type Binding, defineBinding } from "./binding.js";

/** It holds no date or clock, so a tool list stays true, and stays in a provider's prompt cache. */
export const WINDOW_GUIDE: string =
  "The time window to read, in words. It is resolved on the user's clock, so do not work out dates or offsets. " +
  'Examples: "last 24h", "today", "yesterday 2-4pm", "last friday", "last week", "past 3 months", "next 2 days", ' +
  '"since yesterday 09:00", "2024-03", "2024-03-01 to 2024-03-05". "last week" is the calendar week; ' +
  '"last 7d" ends now.';

/** The places of a form that the model no longer fills. A search text stays, for its other words. */
function hiddenSlots(layout: Layout, root: JsonSchema): Slot[] {
  const slots = writtenSlots(layout).filter(({ qualifier }) => qualifier === undefined);
  if (layout.form.kind !== "object") return slots;
  const [whole] = layout.slots;
  const listsKeys = branchesOf(membersAlong(whole.path, root).at(-1)?.schema, root).some((one) => one.properties);
  return listsKeys ? slots : [whole, ...slots];
}

/** Strict mode has no optional arguments: each is required, and may be null. */
function isStrictBranch({ properties, required, additionalProperties }: JsonSchema): boolean {
  return additionalProperties === false && Object.keys(properties ?? {}).every((key) => listOf(required).includes(key));
}

function withWindow(branch: JsonSchema, name: string, isStrict: boolean): JsonSchema {
  const window = { type: isStrict ? ["string", "null"] : "string", description: WINDOW_GUIDE };
  return {
    ...branch,
    properties: { ...(branch.properties as JsonSchema), [name]: window },
    ...(isStrict && { required: [...listOf(branch.required), name] }),
  };
}

/**
 * The schema to show the model: in `window` mode, the tool's own with one text in place of its period's arguments. It
 * throws a `TimeError` if the period does not fit the tool's schema. `field` names the binding there.
 *
 * @example bindSchema(tool.inputSchema, { period }, `tools.${tool.name}`)
 */
export function bindSchema(schema: JsonSchema, binding: Binding, field = "binding"): JsonSchema {
  const defined = defineBinding(binding, field);
  expectFit(expectObject(schema, "schema"), defined, field);
  const { mode, period, windowArgument } = defined;
  if (mode === "guard") return schema;

  const rest = sourceOf(period)
    .layouts.flatMap((layout) => hiddenSlots(layout, schema))
    .reduce((left, { path }) => withoutPath(left, path, schema), schema);
  const listing = branchesOf(rest, schema)
    .map(({ properties }) => properties)
    .filter(isRecord);
  if (listing.some((properties) => Object.hasOwn(properties, windowArgument))) {
    const fix = 'Set it to another name, such as "time_window".';
    throw invalidInput(`${field}.windowArgument`, "a name that the tool has no other use for", windowArgument, fix);
  }
  const isStrict = branchesOf(schema, schema).some(isStrictBranch);
  const add = (branch: JsonSchema) => withWindow(branch, windowArgument, isStrict);
  const shown =
    listing.length === 0 ? add(rest) : editBranches(rest, schema, (one) => (one.properties ? add(one) : one));
  return withRefsKept(shown, shown, schema);
}
