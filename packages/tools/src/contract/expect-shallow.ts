import { invalidInput } from "@time/instant/internal";
import { LIMITS } from "./limits.js";

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => isDeeperThan(levels - 1, inner));
}

/** A free-form value that is safe to copy into an answer: `JSON.parse` reads depths that `JSON.stringify` cannot write. */
export function expectShallow<Value>(value: Value, field: string): Value {
  if (!isDeeperThan(LIMITS.maxDepth, value)) return value;
  throw invalidInput(field, `at most ${LIMITS.maxDepth} levels of nesting`, value, "Leave the deep part out.");
}
