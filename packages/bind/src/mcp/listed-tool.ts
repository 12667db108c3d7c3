import { isRecord } from "@time/instant/internal";
import type { Arguments } from "@time/period-form";
import type { JsonSchema } from "@time/period-form/schema";
import { Binder } from "../core/run/binder.js";

/** A tool as a server lists it. */
export interface ListedTool {
  readonly name: string;
  readonly description?: string;
  readonly inputSchema: JsonSchema;
  readonly outputSchema?: unknown;
  readonly annotations?: unknown;
}

/** Whether an entry of a tool list has what binding needs. */
export function isListedTool(entry: unknown): entry is ListedTool {
  return isRecord(entry) && typeof entry.name === "string" && isRecord(entry.inputSchema);
}

/** The pipeline of a server's tool. Unless the options say, it is safe to repeat if it is marked as read-only. */
export function binderOf<Context, Result>(
  tool: ListedTool,
  options: ConstructorParameters<typeof Binder<Context, Arguments, Result>>[1],
): Binder<Context, Arguments, Result> {
  const isReadOnly = isRecord(tool.annotations) && tool.annotations.readOnlyHint === true;
  const wrapped = {
    field: `tools.${tool.name}`,
    schema: tool.inputSchema,
    name: tool.name,
    description: tool.description,
    // A host that checks a call against this schema must go on taking those that name nothing in words.
    isStrict: options.period === undefined ? false : undefined,
    hasOutputSchema: Boolean(tool.outputSchema),
    ownOutputOf: (result: { isError?: boolean }) => (result.isError ? [] : [result]),
  };
  return new Binder(wrapped, {
    readsOnly: isReadOnly || undefined,
    ...options,
    safeToRepeat: options.safeToRepeat ?? isReadOnly,
  });
}
