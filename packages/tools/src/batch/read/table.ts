import { invalidInput } from "@time/instant/internal";
import { looseName } from "../fields/paths.js";
import { csvReader } from "./csv-reader.js";
import { cellsOf, type Header } from "./header.js";
import { converted } from "./line-reader.js";
import type { Row, RowReader } from "./row.js";
import { type IsRequest, withSwallowedRows } from "./swallowed-rows.js";

const TOTAL = /^((grand |sub-?)?totals?|sum)(:.*| \(?\d.*)?$/i;
const FIGURE = /^-?[\d.,\s]*%?$/;

function isTotals(cells: readonly string[]): boolean {
  const label = cells.findIndex(Boolean);
  return TOTAL.test(cells[label] ?? "") && cells.slice(label + 1).every((cell) => FIGURE.test(cell));
}

/** Lines that are no requests may still be rows, with faults of their own. */
function seemsSeveralRows(text: string, { delimiter, columns }: Header): boolean {
  return columns.length > 1 && text.split("\n").every((line) => line.split(delimiter).length === columns.length);
}

/** A test for the header of a further table, as exports have once they are concatenated. */
function headerTest({ columns, needed }: Header): (cells: readonly string[]) => boolean {
  const names = new Set(columns.filter(Boolean).map(looseName));
  const [first = "", ...others] = needed.map(looseName);
  // Nearly every row fails on initials, which is far sooner told than a loose name.
  const startsAlike = (cell: string) => cell.charAt(0).toLowerCase() === first.charAt(0);
  return (cells) => {
    if (first && !cells.some((cell) => startsAlike(cell) && looseName(cell) === first)) return false;
    const found = new Set(cells.map(looseName).filter((name) => names.has(name)));
    return found.size >= Math.min(2, names.size) && others.every((name) => found.has(name));
  };
}

/** Reads the rows under a header, as trimmed cells. Blank rows, totals and the header met again are no rows. */
export function tableReader(header: Header, note: (text: string) => void, isRequest: IsRequest): RowReader {
  const { delimiter, columns } = header;
  const isHeader = headerTest(header);
  const spell = (names: readonly string[]) => names.map(looseName).join().replace(/,+$/, "");
  /** The line of a header with other columns, while rows stand under it. */
  let otherHeaderLine: number | undefined;

  function tidy(row: Row): Row[] {
    const { line, text } = row;
    if (line <= header.line) return [];
    if (row.error) return [row];
    const cells = cellsOf(row);
    const width = cells.findLastIndex((cell) => cell !== "") + 1;
    if (width === 0) return [];
    if (isHeader(cells)) {
      otherHeaderLine = spell(cells) === spell(columns) ? undefined : line;
      return [];
    }
    if (isTotals(cells)) {
      note(`line ${line} is skipped, as a row of totals.`);
      return [];
    }
    if (otherHeaderLine !== undefined) {
      const expected = `a row under the header on line ${header.line}`;
      const fix = `Line ${otherHeaderLine} starts a table with other columns. Give each table as a file of its own.`;
      return [{ line, error: invalidInput("request", expected, text, fix) }];
    }
    if (width > columns.length) {
      const fix = `Put quotes around each cell that holds a ${JSON.stringify(delimiter)}.`;
      return [{ line, error: invalidInput("request", `the header's ${columns.length} cells`, width, fix) }];
    }
    if (text?.includes("\n") && seemsSeveralRows(text, header)) {
      note(`a quoted cell on line ${line} takes in lines that look like rows. If they are, close its quote.`);
    }
    return [{ line, text, value: cells }];
  }

  return converted(csvReader(delimiter), (rows) =>
    rows.flatMap((row) => withSwallowedRows(row, delimiter, isRequest)).flatMap(tidy),
  );
}
