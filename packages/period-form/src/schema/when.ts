import { isRecord } from "@time/instant/internal";
import { type Arguments, valueAt } from "../arguments/path.js";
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

/** The texts of a condition `{includes}`, of which the value must hold one. */
export const partsOf = (wanted: unknown): unknown[] | undefined =>
  isRecord(wanted) && Array.isArray(wanted.includes) ? wanted.includes : undefined;

/** Why a call reads no range, if it reads none. An argument that is left out has its default in `schema`, or no value. */
export function unmetCondition(args: Arguments, when: When = {}, schema: JsonSchema = {}): UnmetCondition | undefined {
  for (const [argument, wanted] of Object.entries(when)) {
    const slot = slotAt({ argument });
    const found = valueAt(withDefaults(args, [slot], schema), slot.path);
    const parts = partsOf(wanted);
    const isMet = parts
      ? parts.some((part) => spelled(found).includes(String(part)))
      : [wanted, ...[wanted].flat()].map(spelled).includes(spelled(found));
    if (!isMet) return { argument, wanted, found };
  }
  return undefined;
}
