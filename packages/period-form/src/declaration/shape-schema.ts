import type { Shape } from "./rules.js";

/** The keys of any member of a union, each of which needs its words. */
export type KeyOf<Union> = Union extends unknown ? keyof Union : never;

/** One object for several kinds. A branch for each would be five times as long, and a model pays for every word of it. */
export function mergedShape(kinds: readonly Shape[]): Shape {
  const properties: Record<string, Shape> = {};
  for (const [key, shape] of kinds.flatMap((kind) => Object.entries(kind.properties ?? {}))) {
    properties[key] = shape.enum ? { enum: [...new Set([...(properties[key]?.enum ?? []), ...shape.enum])] } : shape;
  }
  return { type: "object", properties, required: ["kind"] };
}

/** A rule's shape as a JSON Schema, with the words for each key. */
export function schemaOf(
  { items, properties, ...shape }: Shape,
  words: Readonly<Record<string, string>>,
  description?: string,
): Record<string, unknown> {
  const members = Object.entries(properties ?? {}).map(([key, one]) => [key, schemaOf(one, words, words[key])]);
  return {
    ...(shape.enum?.every((one) => typeof one === "string") && { type: "string" }),
    ...shape,
    ...(description && { description }),
    ...(items && { items: schemaOf(items, words), minItems: 1 }),
    ...(properties && { properties: Object.fromEntries(members), additionalProperties: false }),
  };
}
