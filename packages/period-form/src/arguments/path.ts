import { isRecord } from "@time/instant/internal";

/** A tool call's arguments. */
export type Arguments = Record<string, unknown>;

/** The keys and indexes that lead to a value. */
export type Path = readonly string[];

/** Whether a key names an item of a list. */
export const isIndex = (key: string): boolean => /^\d+$/.test(key);

/** The path of an argument's name or, if it starts with `/`, of a JSON Pointer. */
export function pathOf(argument: string): string[] {
  if (argument[0] !== "/") return [argument];
  return argument
    .slice(1)
    .split("/")
    .map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
}

/** A key as it stands in a JSON Pointer. */
export const pointerSegment = (key: string): string => key.replaceAll("~", "~0").replaceAll("/", "~1");

/** The reverse of `pathOf`: a name where that is enough, else a JSON Pointer. */
export function argumentOf(path: Path): string {
  if (path.length === 1 && path[0]?.[0] !== "/") return path.join();
  return path.map((key) => `/${pointerSegment(key)}`).join("");
}

const childOf = (parent: unknown, key: string): unknown =>
  typeof parent === "object" && parent !== null && Object.hasOwn(parent, key) ? (parent as Arguments)[key] : undefined;

/** The value at the end of a path. */
export const valueAt = (value: unknown, path: Path): unknown => path.reduce(childOf, value);

/** New arguments with the value at a path set or, for `undefined`, removed. Only the containers on it are copied. */
export function withValue(args: Arguments, path: Path, value: unknown): Arguments {
  function update(old: unknown, depth: number): unknown {
    const key = path[depth];
    if (key === undefined) return value;
    const oldChild = childOf(old, key);
    const child = update(oldChild, depth + 1);
    if (child === oldChild) return old;
    if (depth > 0 && isIndex(key) && !isRecord(old)) return withItem(Array.isArray(old) ? old : [], Number(key), child);
    const copy = { ...(isRecord(old) && old), [key]: child };
    if (child !== undefined) return copy;
    delete copy[key];
    // An object that held nothing else goes too: a tool might take an empty filter for a value.
    return depth > 0 && Object.keys(copy).length === 0 ? undefined : copy;
  }
  return update(args, 0) as Arguments;
}

/** Later items keep their positions, so a gap before one is `null`. */
function withItem(list: readonly unknown[], index: number, item: unknown): unknown[] | undefined {
  const copy = [...list];
  copy[index] = item;
  if (item === undefined && index === copy.length - 1) copy.pop();
  return copy.length === 0 ? undefined : Array.from(copy, (one) => one ?? null);
}
