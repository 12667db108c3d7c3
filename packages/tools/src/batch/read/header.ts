import { csvReader } from "./csv-reader.js";
import type { Row } from "./row.js";
import { fromSpreadsheetText } from "./spreadsheet-text.js";

/** What tells a table's header from the lines around it. */
export interface ColumnNames {
  /** Whether the tool or an option reads a column of this name. */
  readonly isKnown: (column: string) => boolean;
  /** Whether it holds a field that the tool requires, or one that is mapped. */
  readonly isNeeded: (column: string) => boolean;
  /** The names to suggest when no line has one. */
  readonly wanted: readonly string[];
}

/** The row that names a table's columns. */
export interface Header {
  readonly line: number;
  readonly delimiter: string;
  readonly columns: readonly string[];
  readonly needed: readonly string[];
}

/** What may stand between cells. */
export const DELIMITERS: readonly string[] = [",", ";", "\t", "|"];

/** A row's cells, trimmed. */
export const cellsOf = (row: Row): string[] =>
  ((row.value ?? []) as string[]).map((cell) => fromSpreadsheetText(cell.trim()));

/**
 * The row of `head`, under any delimiter, that is most like a header. A title or a row of data may hold a field's name
 * too, so rows are ranked by needed names, then by known ones, and then by having words and not figures.
 */
export function findHeader(head: string, { isKnown, isNeeded }: ColumnNames): Header | undefined {
  const candidates = DELIMITERS.flatMap((delimiter) => {
    const reader = csvReader(delimiter);
    return [...reader.push(head), ...reader.end()].map((row) => {
      const columns = cellsOf(row);
      const names = [...new Set(columns)].filter(Boolean);
      const words = names.reduce((sum, name) => sum + (/^\d/.test(name) ? -1 : 1), 0);
      const known = names.filter(isKnown);
      return { line: row.line, delimiter, columns, needed: known.filter(isNeeded), known: known.length, words };
    });
  });
  return candidates
    .filter(({ known }) => known > 0)
    .sort((a, b) => b.needed.length - a.needed.length || b.known - a.known || b.words - a.words || a.line - b.line)[0];
}
