import type { Arguments } from "../arguments/path.js";
import { valueAt } from "../arguments/path.js";
import { slotAt } from "../arguments/slot.js";
import { withDefaults } from "./fit-arguments.js";
import type { JsonSchema } from "./json-schema.js";

/** The values with which a tool reads a range, by name or pointer. A list means any of its items, and `null` no value. */
export type When = Readonly<Record<string, unknown>>;

/** An argument whose value is not one with which the tool reads a range. */
export interface UnmetCondition {
  readonly argument: string;
  readonly wanted: unknown;
  readonly found: unknown;
}

// A table's cell is text, whatever type the argument had.
const spelled = (value: unknown): string => (typeof value === "string" ? value : JSON.stringify(value ?? null));

/** Why a call reads no range, if it reads none. An argument that is left out has its default in `schema`, or no value. */
export function unmetCondition(args: Arguments, when: When = {}, schema: JsonSchema = {}): UnmetCondition | undefined {
  for (const [argument, wanted] of Object.entries(when)) {
    const slot = slotAt({ argument });
    const found = valueAt(withDefaults(args, [slot], schema), slot.path);
    if (![wanted, ...[wanted].flat()].map(spelled).includes(spelled(found))) return { argument, wanted, found };
  }
  return undefined;
}
