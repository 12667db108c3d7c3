import type { InstantText } from "@time/instant";
import { isRecord } from "@time/instant/internal";
import type { Arguments } from "@time/period-form";
import { type Slot, valueAt, withSlot } from "@time/period-form";
import { editAt, type JsonSchema, listOf, withDefaults } from "@time/period-form/schema";
import { type ChosenCalls, type Refusal, refuse } from "../choose/choice.js";
import { chooseCalls } from "../choose/choose-calls.js";
import { type Setting, slotsOf } from "../choose/setting.js";

/** A tool's own validator. It answers what the tool gets for these arguments, or throws. */
export type Parse<Input> = (args: Arguments) => Input | PromiseLike<Input>;

/** Calls that have passed the tool's validator. */
export interface ParsedCalls<Input> extends ChosenCalls {
  /** What the validator made of each. */
  readonly inputs: Input[];
  readonly setting: Setting;
}

/** A copy in which the value at a path may be left out, and is then `value`. */
function withDefaultAt(schema: JsonSchema, path: readonly string[], value: unknown): JsonSchema {
  const key = path.at(-1) as string;
  return editAt(schema, path.slice(0, -1), schema, (object) => {
    const properties = object.properties as JsonSchema;
    if (!isRecord(properties[key])) return object;
    const required = listOf(object.required).filter((name) => name !== key);
    return { ...object, properties: { ...properties, [key]: { ...properties[key], default: value } }, required };
  });
}

/** The values that the tool will have, though the JSON Schema did not say so: a validator can fill or drop a null. */
function filledUnseen({ calls: [call], inputs: [input], setting }: ParsedCalls<unknown>): [Slot, unknown][] {
  const slots = slotsOf(setting.binding);
  const [expected, got] = [call, input].map((args) => isRecord(args) && withDefaults(args, slots, setting.schema));
  return slots
    .filter(({ path }) => valueAt(expected, path) == null && valueAt(got, path) != null)
    .map((slot) => [slot, valueAt(got, slot.path)]);
}

/** What a validator has against a call. The message of zod's error is its issues as JSON. */
function describeFault(error: unknown): string {
  const { issues, message = error } = Object(error);
  if (!Array.isArray(issues)) return `${message}`;
  return issues.map((issue) => [listOf(issue.path).join("."), issue.message].filter(Boolean).join(": ")).join("; ");
}

async function parseChoice<Input>(choice: ChosenCalls | Refusal, setting: Setting, parse: Parse<Input>) {
  if (choice.action === "refuse") return choice;
  try {
    return { ...choice, setting, inputs: await Promise.all(choice.calls.map(async (call) => parse(call))) };
  } catch (error) {
    const why = `Its arguments do not pass its schema: ${describeFault(error)}`;
    return refuse("invalid-arguments", why.replace(/\.?$/, "."), setting.turn);
  }
}

/** Chooses the calls for one call of the model's, and puts each through the tool's validator. */
export async function planCall<Input>(
  args: Arguments,
  toolNow: InstantText,
  setting: Setting,
  parse: Parse<Input>,
  onChoice: (choice: ChosenCalls | Refusal) => void,
): Promise<ParsedCalls<Input> | Refusal> {
  const choice = chooseCalls(args, toolNow, setting);
  onChoice(choice);
  const plan = await parseChoice(choice, setting, parse);
  const unseen = plan.action === "run" ? filledUnseen(plan) : [];
  if (plan.action === "refuse" || unseen.length === 0) return plan;

  // A strict-mode schema has no `default`, yet the validator still puts one in for a null, where it can win.
  const schema = unseen.reduce((known, [{ path }, value]) => withDefaultAt(known, path, value), setting.schema);
  const withoutNulls = unseen.reduce(
    (rest, [slot]) => (valueAt(rest, slot.path) === null ? withSlot(rest, slot, undefined) : rest),
    args,
  );
  const informed = { ...setting, schema };
  return parseChoice(chooseCalls(withoutNulls, toolNow, informed), informed, parse);
}
