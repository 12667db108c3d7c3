import { csvReader } from "./csv-reader.js";
import { cellsOf } from "./header.js";
import type { Row } from "./row.js";

/** Whether the tool would answer a table's row, and not refuse it. */
export type IsRequest = (row: Row) => boolean;

/**
 * Two stray quotes make one sound cell of all that lies between them. If one of its later lines is a request by itself,
 * they are rows, and each is read alone.
 */
export function withSwallowedRows(row: Row, delimiter: string, isRequest: IsRequest): Row[] {
  if (row.error || !row.text?.includes("\n")) return [row];
  const lines = row.text.split("\n").flatMap((text, index) => {
    const reader = csvReader(delimiter);
    return [...reader.push(text), ...reader.end()].map((alone) => ({ ...alone, line: row.line + index }));
  });
  const isRow = (alone: Row) => alone.line > row.line && !alone.error && isRequest({ ...alone, value: cellsOf(alone) });
  return lines.some(isRow) ? lines : [row];
}
