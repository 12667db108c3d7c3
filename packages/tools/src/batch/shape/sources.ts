import { invalidInput, isRecord } from "@time/instant/internal";
import { digitsAsText } from "@time/period-form/json";
import type { JsonSchema } from "../../contract/tool.js";
import { type Field, findField } from "../fields/fields.js";
import { lookUp, looseName } from "../fields/paths.js";
import type { Row } from "../read/row.js";

/** Reads one value of a row, or `undefined` if the row has none. */
export type ValueSource = (row: Row) => unknown;

/** A field of the request, and where its value comes from. */
export interface Mapping {
  readonly field: Field;
  readonly source: ValueSource;
  /** The same, with rounded numbers as text. */
  readonly asWritten?: ValueSource;
}

/** The source for `path` in a JSON row. With `asWritten`, a number that parsing rounded, such as a long id, is text. */
export function jsonSource(path: string, asWritten = false): ValueSource {
  const dotted = path.replace(/\[(\d+)\]/g, ".$1");
  return (row) => (isRecord(row.value) ? lookUp(row.value, dotted, asWritten ? digitsAsText : undefined) : undefined);
}

const cellSource =
  (index: number): ValueSource =>
  (row) =>
    (row.value as readonly string[] | undefined)?.[index] || undefined;

function indexOfColumn(columns: readonly string[], name: string, option: string): number {
  const isNamed = (column: string) =>
    columns.includes(name) ? column === name : looseName(column) === looseName(name);
  const { length } = columns.filter(isNamed);
  if (length > 1) throw invalidInput(option, `one column named ${name}`, length, "Rename all but one of them.");
  return columns.findIndex(isNamed);
}

/** The source for `path` in a table: a column, or a place inside a column of JSON text. */
export function columnSource(columns: readonly string[], path: string, option: string, asWritten = false): ValueSource {
  const index = indexOfColumn(columns, path, option);
  if (index >= 0) return cellSource(index);
  const [, column = "", inside = ""] = /^([^.[]+)\.?(.*)/.exec(path) ?? [];
  const outer = inside ? indexOfColumn(columns, column, option) : -1;
  if (outer < 0) throw invalidInput(option, "a column of the file", path, `Use one of: ${columns.join(", ")}.`);
  const [cell, within] = [cellSource(outer), jsonSource(`cell.${inside}`.replace(".[", "["), asWritten)];
  return (row) => within({ line: row.line, value: { cell: cell(row) } });
}

/** The columns whose headers name a field, but for the fields in `mapped`. Two columns for one field are refused. */
export function headerMappings(columns: readonly string[], schema: JsonSchema, mapped: readonly Mapping[]): Mapping[] {
  const keyOf = (field: Field) => field.path.join(".");
  const overridden = new Set(mapped.map(({ field }) => keyOf(field)));
  const taken = new Map<string, string>();
  const mappings = columns.flatMap((column, index) => {
    const field = findField(schema, column);
    if (field === undefined || overridden.has(keyOf(field))) return [];
    const rival = taken.get(keyOf(field));
    if (rival !== undefined) {
      const fix = `${JSON.stringify(rival)} names it too. Rename one of them.`;
      throw invalidInput("input", `one column for ${keyOf(field)}`, column, fix);
    }
    taken.set(keyOf(field), column);
    return [{ field, source: cellSource(index) }];
  });
  // A whole `claim` goes in first, so that it does not replace a `claim.result` beside it.
  return mappings.sort((a, b) => a.field.path.length - b.field.path.length);
}
