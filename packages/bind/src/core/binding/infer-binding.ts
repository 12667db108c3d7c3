import { isTimeError } from "@time/instant";
import { type DeclaredTimes, declareTimes, type ToolDescription } from "@time/period-form/infer";
import type { Binding } from "./binding.js";

/** A time argument that inference leaves to the model, and why. */
export type LeftArgument = DeclaredTimes["left"][number];

type Declaring = Partial<Record<"period" | "times", unknown>> & Pick<Binding, "readsOnly" | "safeToRepeat">;

/** The times of a binding that declares nothing, from its tool's schema. A preset or a declaration wins. */
export function inferredFor(binding: Declaring, tool: ToolDescription): DeclaredTimes | undefined {
  if (binding.period !== undefined || binding.times !== undefined) return undefined;
  try {
    return declareTimes(tool, { readsOnly: binding.readsOnly ?? (binding.safeToRepeat || undefined) });
  } catch (error) {
    if (!isTimeError(error)) throw error;
    // A schema past the limits of inference must not take a set's other tools with it.
    const why = `inference takes only ${error.expected ?? "a JSON Schema"}`;
    return { times: [], left: [{ argument: "every argument", reason: "unsupported", why }] };
  }
}

/** What was left, as a list of clauses. */
export const describeLeft = (left: readonly LeftArgument[]): string =>
  left.map(({ argument, why }) => `${argument}, as ${why}`).join("; ");
