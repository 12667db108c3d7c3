import { expectObject, invalidInput, isRecord } from "@time/instant/internal";
import { type Layout, type Period, type Slot, sourceOf, writtenSlots } from "@time/period-form";
import {
  branchesOf,
  editBranches,
  expectFit,
  type JsonSchema,
  membersAlong,
  withoutPath,
  withRefsKept,
} from "@time/period-form/schema";
import { type Binding, defineBinding } from "./binding.js";
import { wordedTimes } from "./worded-times.js";
import { looksStrict, withText, withWords } from "./words-schema.js";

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

function withWindow(schema: JsonSchema, period: Period, name: string, isStrict: boolean, field: string): JsonSchema {
  const rest = sourceOf(period)
    .layouts.flatMap((layout) => hiddenSlots(layout, schema))
    .reduce((left, { path }) => withoutPath(left, path, schema), schema);
  const listing = branchesOf(rest, schema)
    .map(({ properties }) => properties)
    .filter(isRecord);
  if (listing.some((properties) => Object.hasOwn(properties, name))) {
    const fix = 'Set it to another name, such as "time_window".';
    throw invalidInput(`${field}.windowArgument`, "a name that the tool has no other use for", name, fix);
  }
  const add = (branch: JsonSchema) => withText(branch, name, WINDOW_GUIDE, isStrict);
  return listing.length === 0 ? add(rest) : editBranches(rest, schema, (one) => (one.properties ? add(one) : one));
}

/**
 * The schema to show the model. In `window` mode it has one text in place of the period's arguments, and one beside
 * those of each other time. It throws a `TimeError` if the binding does not fit the tool's schema, and `field` names the
 * binding there. Unless `isStrict` says, a schema is taken to be for strict mode if it could be.
 *
 * @example bindSchema(tool.inputSchema, { period }, `tools.${tool.name}`)
 */
export function bindSchema(schema: JsonSchema, binding: Binding, field = "binding", isStrict?: boolean): JsonSchema {
  const defined = defineBinding(binding, field);
  const { mode, period, when, windowArgument } = defined;
  expectObject(schema, "schema");
  if (period) expectFit(schema, { period, when }, field);
  const strict = isStrict ?? looksStrict(schema);
  const shown = wordedTimes(defined, schema).reduce(
    (edited, worded, index) => withWords(edited, worded, schema, strict, `${field}.times.${index}`),
    period && mode === "window" ? withWindow(schema, period, windowArgument, strict, field) : schema,
  );
  return shown === schema ? schema : withRefsKept(shown, shown, schema);
}
