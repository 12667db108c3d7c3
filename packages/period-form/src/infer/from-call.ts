import { expectObject, isRecord } from "@time/instant/internal";
import type { Arguments } from "../arguments/path.js";
import type { JsonSchema } from "../schema/json-schema.js";
import { INFER_LIMITS } from "./clues.js";
import type { Inference } from "./facts.js";
import { inferTimeArguments } from "./infer.js";

/** The schema that a value shows, of as many of its parts as `budget` has left. */
function schemaShownBy(value: unknown, budget: { left: number }, depth = 0): JsonSchema {
  if (typeof value === "string" || typeof value === "number") return { type: typeof value, examples: [value] };
  const inner = (part: unknown) => schemaShownBy(part, budget, depth + 1);
  const fits = () => depth < INFER_LIMITS.maxDepth && --budget.left > 0;
  if (Array.isArray(value))
    return { type: "array", ...(fits() && { items: { anyOf: value.slice(0, 20).map(inner) } }) };
  if (!isRecord(value)) return { type: "boolean" };
  const members = Object.entries(value).filter(([, part]) => part !== null && fits());
  return { type: "object", properties: Object.fromEntries(members.map(([key, part]) => [key, inner(part)])) };
}

/**
 * What one call shows of its tool's time arguments, where the schema is not known. A value's spelling is then the one
 * that was sent, which need not be the one that the tool takes.
 *
 * @example inferFromCall("create_event", { start: "2026-10-10T15:00:00Z", duration_minutes: 30 })
 */
export function inferFromCall(name: string, args: Arguments): Inference {
  const inputSchema = schemaShownBy(expectObject(args, "arguments"), { left: INFER_LIMITS.maxArguments });
  return inferTimeArguments({ name, inputSchema });
}
