import { jsonSchema, type Schema } from "ai";
import type { BoundOutput } from "../core/run/options.js";

/** What a schema makes of a value. It throws what the schema has against it. */
export async function parseWith(schema: Schema, value: unknown): Promise<unknown> {
  const result = (await schema.validate?.(value)) ?? { success: true, value };
  if (!result.success) throw result.error;
  return result.value;
}

/** The SDK checks stored messages against a tool's output schema, which applies to each of `outputs`. */
export function boundOutputSchema(own: Schema): Schema {
  return jsonSchema(
    { type: "object", required: ["inputs", "outputs", "ranges", "receipt"] },
    {
      async validate(value) {
        try {
          await Promise.all((value as BoundOutput<unknown, unknown>).outputs.map((output) => parseWith(own, output)));
          return { success: true, value };
        } catch (error) {
          return { success: false, error: error as Error };
        }
      },
    },
  );
}
