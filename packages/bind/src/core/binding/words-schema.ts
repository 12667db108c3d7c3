import { invalidInput } from "@time/instant/internal";
import { allows, branchesOf, editAt, type JsonSchema, listOf, membersAlong } from "@time/period-form/schema";
import { slotsOfTime, wantedBy } from "@time/period-form/times";
import type { WordedTime } from "./worded-times.js";

/** Strict mode has no optional arguments: each is required, and may be null. */
export function looksStrict(schema: JsonSchema): boolean {
  return branchesOf(schema, schema).some(
    ({ properties, required, additionalProperties }) =>
      additionalProperties === false && Object.keys(properties ?? {}).every((key) => listOf(required).includes(key)),
  );
}

/** A copy of an object's schema with one more argument, which is text and may be left out. */
export function withText(branch: JsonSchema, name: string, description: string, isStrict: boolean): JsonSchema {
  const text = { type: isStrict ? ["string", "null"] : "string", description };
  return {
    ...branch,
    properties: { ...(branch.properties as JsonSchema), [name]: text },
    ...(isStrict && { required: [...listOf(branch.required), name] }),
  };
}

function withOptional(object: JsonSchema, key: string, root: JsonSchema, isStrict: boolean): JsonSchema {
  const [properties, required] = [object.properties as JsonSchema, listOf(object.required)];
  if (!required.includes(key)) return object;
  if (!isStrict) return { ...object, required: required.filter((name) => name !== key) };
  if (allows(properties[key], null, root)) return object;
  const { description, ...own } = properties[key] as JsonSchema;
  const nullable = { anyOf: [own, { type: "null" }], ...(description !== undefined && { description }) };
  return { ...object, properties: { ...properties, [key]: nullable } };
}

/** A copy in which a time may be named in words. Its own arguments stay, and may then be left out. */
export function withWords(
  schema: JsonSchema,
  { time, scope, name }: WordedTime,
  root: JsonSchema,
  isStrict: boolean,
  field: string,
): JsonSchema {
  const slots = slotsOfTime(time);
  const unlisted = slots.find(({ path }) => membersAlong(path, root).length < path.length);
  if (unlisted)
    throw invalidInput(field, "an argument that is in the tool's schema", unlisted.argument, "Check its spelling.");
  if (name === undefined) return schema;

  const own = slots.filter(({ path }) => scope.every((key, depth) => path[depth] === key));
  const labels = own.filter(({ isZone }) => !isZone).map(({ path }) => `"${path.slice(scope.length).join(".")}"`);
  const guide =
    `Use this in place of ${labels.join(" and ")}: ${wantedBy(time)}, in words. ` +
    "It is resolved on the user's clock, so do not work out dates or offsets.";
  const loosened = own
    .flatMap(({ path }) => path.map((_, depth) => path.slice(0, depth + 1)).slice(scope.length))
    .reduce(
      (edited, path) =>
        editAt(edited, path.slice(0, -1), root, (object) =>
          withOptional(object, path.at(-1) as string, root, isStrict),
        ),
      schema,
    );
  return editAt(loosened, scope, root, (object) => withText(object, name, guide, isStrict));
}
