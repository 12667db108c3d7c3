import { expectShallow } from "../../contract/expect-shallow.js";
import type { Manifest } from "../../contract/tool.js";
import type { Row } from "../read/row.js";
import { columnSource, jsonSource } from "./sources.js";

// The keys of an error line, and the one key that assigning does not create.
const RESERVED_KEYS = ["error", "line", "file", "__proto__"];

/** The name under which a kept field is written. One that an answer uses for something else gets `input.` in front. */
export function keptName({ input_schema, output_schema }: Manifest, path: string): string {
  const has = ({ properties = {} }: Manifest["input_schema"]) => Object.hasOwn(properties, path);
  return RESERVED_KEYS.includes(path) || (has(output_schema) && !has(input_schema)) ? `input.${path}` : path;
}

/** A function that takes the `--keep` fields from a row, as null where it has none. */
export function keeper(
  manifest: Manifest,
  paths: readonly string[],
  columns?: readonly string[],
): (row: Row) => Record<string, unknown> | undefined {
  if (paths.length === 0) return () => undefined;
  const kept = paths.map((path) => ({
    path,
    name: keptName(manifest, path),
    source: columns ? columnSource(columns, path, "--keep", true) : jsonSource(path, true),
  }));
  return (row) => {
    const fields: Record<string, unknown> = {};
    for (const { path, name, source } of kept) fields[name] = expectShallow(source(row), path) ?? null;
    return fields;
  };
}
