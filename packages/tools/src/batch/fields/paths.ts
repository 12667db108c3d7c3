import { isRecord } from "@time/instant/internal";
import { jsonRow } from "../read/row.js";

/** The keys that lead to a value. A number is a place in a list. */
export type Path = readonly (string | number)[];

/** A request that is still being made from its row. */
export type Draft = Record<string, unknown>;

type Container = Record<string | number, unknown>;

const isContainer = (value: unknown): value is Container => typeof value === "object" && value !== null;

/** The value at `path`, or `undefined`. */
export function valueAt(root: unknown, path: Path): unknown {
  let value = root;
  for (const key of path) value = isContainer(value) && Object.hasOwn(value, key) ? value[key] : undefined;
  return value;
}

/** A copy of `parent`, with `value` at `path` from `depth` on. What it needs is made, unless the value is nothing. */
function withValue(parent: unknown, path: Path, depth: number, value: unknown): unknown {
  const key = path[depth];
  if (key === undefined) return value;
  if (value === undefined && !isContainer(parent)) return parent;
  const isSameKind = typeof key === "number" ? Array.isArray(parent) : isRecord(parent);
  const copy = Object.assign(typeof key === "number" ? [] : {}, isSameKind && parent) as Container;
  copy[key] = withValue(valueAt(parent, [key]), path, depth + 1, value);
  return copy;
}

/** Puts `value` at `path`. Objects inside the request are copied first, as the row or other requests may share them. */
export function setValue(request: Draft, path: Path, value: unknown): void {
  const key = path[0] as string;
  request[key] = withValue(request[key], path, 1, value);
}

/**
 * What a dotted path names in a log's row, with `null` as nothing. As logs have them, a key may itself hold dots
 * (`gen_ai.tool.name`), and an object may stand as its JSON text.
 */
export function lookUp(row: unknown, path: string): unknown {
  const value = typeof row === "string" && /^\s*[{[]/.test(row) ? jsonRow(row, 0).value : row;
  if (!isContainer(value)) return undefined;
  if (Object.hasOwn(value, path)) return value[path] ?? undefined;
  for (let dot = path.indexOf("."); dot >= 0; dot = path.indexOf(".", dot + 1)) {
    const found = lookUp(valueAt(value, [path.slice(0, dot)]), path.slice(dot + 1));
    if (found !== undefined) return found;
  }
  return undefined;
}

/** A name with what people vary left out: letter case, spaces and punctuation between words. */
export function looseName(name: string): string {
  return name.toLowerCase().replace(/[\s_./[\]-]/g, "");
}
