import { findField } from "../fields/fields.js";
import { looseName } from "../fields/paths.js";
import type { ColumnNames } from "../read/header.js";
import type { Shaping } from "./shaping.js";

/** A test for the columns that these paths name, or lead into. */
function namedBy(paths: readonly string[]): (column: string) => boolean {
  const names = new Set(paths.flatMap((path) => [path, path.replace(/[.[].*/, "")]).map(looseName));
  return (column) => names.has(looseName(column));
}

/** The names by which a table's header is found. */
export function columnNames({ schema, maps, keeps }: Shaping): ColumnNames {
  const [isMapped, isKept] = [namedBy(maps.map(([, path]) => path)), namedBy(keeps)];
  const wanted = schema.required ?? [];
  return {
    isKnown: (column) => isMapped(column) || isKept(column) || findField(schema, column) !== undefined,
    isNeeded: (column) => isMapped(column) || wanted.includes(String(findField(schema, column)?.path[0])),
    wanted,
  };
}
