import { type Path, valueAt, withValue } from "@time/period-form";
import { tryJson } from "@time/period-form/json";

/** A request that is still being made from its row. */
export type Draft = Record<string, unknown>;

/** Puts `value` at `path`. Objects inside the request are copied first, as the row or other requests may share them. */
export function setValue(request: Draft, path: Path, value: unknown): void {
  const key = path[0] as string;
  request[key] = path.length === 1 ? value : withValue({ [key]: request[key] }, path, value)[key];
}

/**
 * What a dotted path names in a log's row, with `null` as nothing. As logs have them, a key may itself hold dots
 * (`gen_ai.tool.name`), and an object may stand as its JSON text. `open` gets each value on the way.
 */
export function lookUp(row: unknown, path: string, open: (value: unknown) => unknown = (value) => value): unknown {
  const value = open(typeof row === "string" && /^\s*[{[]/.test(row) ? tryJson(row) : row);
  if (typeof value !== "object" || value === null) return undefined;
  if (Object.hasOwn(value, path)) return (value as Draft)[path] ?? undefined;
  for (let dot = path.indexOf("."); dot >= 0; dot = path.indexOf(".", dot + 1)) {
    const found = lookUp(valueAt(value, [path.slice(0, dot)]), path.slice(dot + 1), open);
    if (found !== undefined) return found;
  }
  return undefined;
}

/** A name with what people vary left out: letter case, spaces and punctuation between words. */
export function looseName(name: string): string {
  return name.toLowerCase().replace(/[\s_./[\]-]/g, "");
}
