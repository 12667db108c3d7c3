import { isRecord } from "@time/instant/internal";
import { pathOf, valueAt } from "../arguments/path.js";

/** A JSON Schema, of any draft. */
export type JsonSchema = Record<string, unknown>;

/** One argument of a tool, or a value inside one, as its schema has it. */
export interface Member {
  readonly schema: JsonSchema;
  readonly required: boolean;
}

/** The keywords that hold a list of schemas. */
export const COMBINATORS: readonly string[] = ["allOf", "anyOf", "oneOf"];

/** A value if it is a list, else an empty one. */
export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** What a `$ref` within the same document points at. */
export function referredTo({ $ref }: JsonSchema, root: JsonSchema): JsonSchema | undefined {
  if (typeof $ref !== "string" || !$ref.startsWith("#/")) return undefined;
  return valueAt(root, pathOf($ref.slice(1))) as JsonSchema | undefined;
}

/** A schema, and every schema that it refers to or combines. */
export function branchesOf(schema: unknown, root: JsonSchema): JsonSchema[] {
  // A set's loop also visits what is added to it, each once, so a cycle of references ends.
  const branches = new Set([schema]);
  for (const branch of branches) {
    if (!isRecord(branch)) continue;
    branches.add(referredTo(branch, root));
    for (const next of COMBINATORS.flatMap((key) => listOf(branch[key]))) branches.add(next);
  }
  return [...branches].filter(isRecord);
}

/** The member at a key or an index, or `undefined` if the schema lists its contents and that is not among them. */
function memberOf(parent: JsonSchema, key: string, root: JsonSchema): Member | undefined {
  const listing = branchesOf(parent, root).filter((one) => one.properties ?? one.prefixItems ?? one.items);
  if (listing.length === 0) {
    return allows(parent, {}, root) || allows(parent, [], root) ? { schema: {}, required: false } : undefined;
  }
  const anyOf = listing
    .map(({ properties, prefixItems, items }) => {
      const listed = properties ?? prefixItems;
      return listed || Array.isArray(items) ? valueAt(listed ?? items, [key]) : items;
    })
    .filter(Boolean);
  const required = listing.every((one) => listOf(one.required).includes(key));
  return anyOf.length > 0 ? { schema: { anyOf }, required } : undefined;
}

/** The member at each step of a path. It stops short where the schema has none. */
export function membersAlong(path: readonly string[], root: JsonSchema): Member[] {
  const members: Member[] = [];
  for (const key of path) {
    const member = memberOf(members.at(-1)?.schema ?? root, key, root);
    if (member === undefined) break;
    members.push(member);
  }
  return members;
}

function hasType(value: unknown, type: unknown): boolean {
  if (type === "integer") return Number.isInteger(value);
  return type === (value === null ? "null" : Array.isArray(value) ? "array" : typeof value);
}

function matches(text: string, pattern: string): boolean {
  try {
    // Many a pattern escapes punctuation needlessly, as in \-, which the flag "u" does not allow.
    const strict = pattern.replace(/\\([ -/:-@[-`{-~])/g, (_, mark) => `\\x${mark.charCodeAt(0).toString(16)}`);
    return new RegExp(strict, "u").test(text);
  } catch {
    // Servers in other languages publish patterns in their own dialects, which say nothing to us.
    return true;
  }
}

/** How much of a schema is held to: its `type`; also its `enum`, `const` and `pattern`; or also its bounds and `format`. */
export type Strictness = "type" | "spelling" | "all";

/** What tells the formats of time apart. Many tools that say `date-time` also take one with no offset. */
const FORMATS: Readonly<Record<string, RegExp>> = {
  date: /^\d{4}-\d\d-\d\d$/,
  "date-time": /^\d{4}-\d\d-\d\d[Tt ]\d\d:/,
  time: /^\d\d:\d\d/,
  duration: /^P/,
};

function isWithinLimits(value: unknown, schema: JsonSchema): boolean {
  const limit = (keyword: string): number => (typeof schema[keyword] === "number" ? schema[keyword] : Number.NaN);
  if (typeof value === "string") {
    const format = valueAt(FORMATS, [`${schema.format}`]) as RegExp | undefined;
    return !(value.length > limit("maxLength") || value.length < limit("minLength") || format?.test(value) === false);
  }
  if (typeof value !== "number") return true;
  // Draft 4 makes a bound exclusive with a flag beside it.
  const over = limit(schema.exclusiveMaximum === true ? "maximum" : "exclusiveMaximum");
  const under = limit(schema.exclusiveMinimum === true ? "minimum" : "exclusiveMinimum");
  const isOffStep = Number.isInteger(schema.multipleOf) && value % limit("multipleOf") !== 0;
  return !(value > limit("maximum") || value >= over || value < limit("minimum") || value <= under || isOffStep);
}

/** Whether a value passes a schema. */
export function allows(
  schema: unknown,
  value: unknown,
  root: JsonSchema,
  strictness: Strictness = "all",
  seen: unknown[] = [],
): boolean {
  if (!isRecord(schema) || seen.includes(schema)) return schema !== false;
  if (value === null && schema.nullable) return true;
  const passes = (branch: unknown): boolean => allows(branch, value, root, strictness, [...seen, schema]);
  const { type, pattern } = schema;
  const choices = "const" in schema ? [schema.const] : schema.enum;
  const isListed = !choices || listOf(choices).includes(value);
  return (
    (!type || [type].flat().some((name) => hasType(value, name))) &&
    (strictness !== "all" || isWithinLimits(value, schema)) &&
    (strictness === "type" || (isListed && (typeof value !== "string" || !pattern || matches(value, `${pattern}`)))) &&
    [referredTo(schema, root), ...listOf(schema.allOf)].every(passes) &&
    [schema.anyOf, schema.oneOf].every((branches) => !branches || listOf(branches).some(passes))
  );
}
