// Schemas are written out in place, with no `$ref`: one would point elsewhere once it stands in an OpenAPI document.
import type { JsonSchema, Properties } from "./tool.js";

/** Any text. */
export const text = (description: string): JsonSchema => ({ type: "string", description });

/** True or false. */
export const flag = (description: string): JsonSchema => ({ type: "boolean", description });

/** One of these names. */
export const choice = (names: readonly string[], description: string): JsonSchema => ({
  type: "string",
  enum: names,
  description,
});

/** A list of such items. */
export const list = (items: JsonSchema, description: string): JsonSchema => ({ type: "array", items, description });

/** An object with these properties, in this order, and no others. All are required, unless `required` lists fewer. */
export function closedObject(
  properties: Properties,
  required: readonly string[] = Object.keys(properties),
  description?: string,
): JsonSchema {
  return { type: "object", ...(description && { description }), additionalProperties: false, required, properties };
}

/** An object with all of `required`, any of `optional`, and nothing else. */
export const object = (required: Properties, optional: Properties = {}, description?: string): JsonSchema =>
  closedObject({ ...required, ...optional }, Object.keys(required), description);

/** The same, or `null`. */
export function orNull(schema: JsonSchema): JsonSchema {
  const nullable = { ...schema, type: [schema.type as string, "null"] };
  return Array.isArray(schema.enum) ? { ...nullable, enum: [null, ...schema.enum] } : nullable;
}

/** An object with any keys. */
export const callArguments = (description: string): JsonSchema => ({
  type: "object",
  additionalProperties: true,
  description,
});
