import { isRecord } from "@time/instant/internal";
import { branchesOf, COMBINATORS, type JsonSchema, listOf, referredTo } from "./json-schema.js";

/** Keywords that can demand or show an argument. The tool's own validator still holds the real calls to them. */
const SIDE_RULES = /^(dependen.*|if|then|else|not|examples)$/;

type Edit = (branch: JsonSchema) => JsonSchema;

/** A copy with each branch edited. A `$ref` is written out, as other arguments may share what it points at. */
export function editBranches(schema: JsonSchema, root: JsonSchema, edit: Edit, seen: unknown[] = []): JsonSchema {
  if (!isRecord(schema) || seen.includes(schema.$ref)) return schema;
  const target = referredTo(schema, root);
  const { $ref, ...rest } = schema;
  if (target) return editBranches({ ...target, ...rest }, root, edit, [...seen, $ref]);
  const copy = { ...schema };
  for (const key of COMBINATORS) {
    if (copy[key]) copy[key] = listOf(copy[key]).map((one) => editBranches(one as JsonSchema, root, edit, seen));
  }
  const { oneOf, ...others } = copy;
  // Branches that an edit has made alike would all pass, where only one may.
  const isBlurred = !copy.anyOf && JSON.stringify(oneOf) !== JSON.stringify(schema.oneOf);
  return edit(isBlurred ? { ...others, anyOf: oneOf } : copy);
}

/** A copy in which the objects at a path are edited. In the path, `*` is every item of a list. */
export function editAt(
  schema: JsonSchema,
  [key, ...rest]: readonly string[],
  root: JsonSchema,
  edit: Edit,
): JsonSchema {
  return editBranches(schema, root, (branch) => {
    const { properties, items } = branch;
    if (key === undefined) return isRecord(properties) ? edit(branch) : branch;
    if (key === "*" && isRecord(items)) return { ...branch, items: editAt(items, rest, root, edit) };
    if (!isRecord(properties) || !isRecord(properties[key])) return branch;
    return { ...branch, properties: { ...properties, [key]: editAt(properties[key], rest, root, edit) } };
  });
}

/** A copy of part of `edited`, with each `$ref` written out whose target is no longer what it was in `root`. */
export function withRefsKept<Part>(part: Part, edited: JsonSchema, root: JsonSchema, seen: unknown[] = []): Part {
  const keep = (inner: unknown, refs = seen) => withRefsKept(inner, edited, root, refs);
  if (!isRecord(part)) return Array.isArray(part) ? (part.map((item) => keep(item)) as Part) : part;
  const target = referredTo(part, root);
  const { $ref, ...rest } = part;
  return (
    target === referredTo(part, edited) || seen.includes($ref)
      ? Object.fromEntries(Object.entries(part).map(([key, inner]) => [key, keep(inner)]))
      : keep({ ...target, ...rest }, [...seen, $ref])
  ) as Part;
}

/** Whether a schema lists its contents, and none are left. */
function isEmptied(schema: JsonSchema, root: JsonSchema): boolean {
  const contents = branchesOf(schema, root).flatMap(({ properties, items }) => properties ?? items ?? []);
  return contents.length > 0 && contents.every((listed) => Object.keys(listed).length === 0);
}

/** A copy without the value at a path, and without the objects and lists that held nothing else. */
export function withoutPath(schema: JsonSchema, [key = "", ...rest]: readonly string[], root: JsonSchema): JsonSchema {
  function remainderOf(child: unknown): JsonSchema | undefined {
    const left = rest.length > 0 ? withoutPath(child as JsonSchema, rest, root) : undefined;
    return left && !isEmptied(left, root) ? left : undefined;
  }
  return editBranches(schema, root, (branch) => {
    const { items, prefixItems, required } = branch;
    if (items ?? prefixItems) return { ...branch, items: (isRecord(items) && remainderOf(items)) || {} };
    const properties: JsonSchema = { ...(branch.properties as JsonSchema) };
    const left = Object.hasOwn(properties, key) && remainderOf(properties[key]);
    if (left) return { ...branch, properties: { ...properties, [key]: left } };
    delete properties[key];
    const kept = Object.entries(branch).filter(
      ([keyword, rule]) => !(SIDE_RULES.test(keyword) && JSON.stringify(rule)?.includes(JSON.stringify(key))),
    );
    return {
      ...Object.fromEntries(kept),
      ...(isRecord(branch.properties) && { properties }),
      ...(Array.isArray(required) && { required: required.filter((name) => name !== key) }),
    };
  });
}
