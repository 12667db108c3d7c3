import { invalidInput } from "@time/instant/internal";
import Papa from "papaparse";
import { LIMITS } from "../../contract/limits.js";
import { lineReader, type Line as PlainLine } from "./line-reader.js";
import { overLongRow, type Row, type RowReader } from "./row.js";

interface Line extends PlainLine {
  /** It stood inside a cell that never closed. If it opened one again, the same lines would be read over and over. */
  readonly wasSwallowed?: boolean;
}

// A byte-order mark stands on any line once files have been concatenated, and would hide an opening quote.
const unmarked = ({ line, text }: Line): Line => ({ line, text: text?.replace(/^\uFEFF/, "") });

const QUOTE_FIX = 'Put a quote at both ends of the cell, and write each one inside it as "".';

/**
 * Reads CSV or TSV into rows whose value is their cells. Left to itself, a CSV parser lets one unclosed quote swallow
 * the rest of the file. So it is given a line at a time, and the lines that such a quote took are read again as rows.
 */
export function csvReader(delimiter: string): RowReader {
  const parser = new Papa.Parser({ delimiter, newline: "\n" });
  // Papa Parse takes a quote for text unless it is the first character of its cell, but people type `a, "b"`.
  const paddedQuotedCell = new RegExp(`(^|[${delimiter}]) *("[^"]*(?:""[^"]*)*"?)`, "g");
  /** The lines of a row that is still inside a quoted cell. */
  let open: Line[] = [];
  let openChars = 0;

  function parse(text: string): string[] | "open" | "malformed" {
    const unpadded = text.includes(' "') ? text.replace(paddedQuotedCell, "$1$2") : text;
    const { data, errors }: Papa.ParseResult<string[]> = parser.parse(unpadded.trimEnd(), 0, false);
    if (errors.length === 0) return data[0] ?? [];
    return errors.every(({ code }) => code === "MissingQuotes") ? "open" : "malformed";
  }

  /** Refuses the first open line, and gives back the others. */
  function refuseOpenRow(rows: Row[]): Line[] {
    const [first, ...others] = open;
    const expected = `a closing quote at the end of a cell, within ${LIMITS.maxLineChars} characters`;
    if (first) rows.push({ line: first.line, error: invalidInput("request", expected, first.text, QUOTE_FIX) });
    open = [];
    openChars = 0;
    return others.map((other, index) => ({ wasSwallowed: index < others.length - 1, ...other }));
  }

  /** Takes one line, and gives back the lines that must be read again. */
  function take({ text, line, wasSwallowed }: Line, rows: Row[]): Line[] {
    const first = open[0];
    if (text === undefined && first === undefined) {
      rows.push(overLongRow(line));
      return [];
    }
    open.push({ text, line });
    if (text === undefined || openChars + text.length > LIMITS.maxLineChars) return refuseOpenRow(rows);
    openChars += text.length + 1;

    // A line that continues a cell is judged alone, as if it had opened the cell, so that no line is parsed often.
    let cells = parse(first ? `"${text}` : text);
    if (cells === "open" && !wasSwallowed) return [];
    const whole = first && cells !== "malformed" ? open.map((part) => part.text).join("\n") : text;
    if (whole !== text) cells = parse(whole);
    if (typeof cells === "string") return refuseOpenRow(rows);
    rows.push({ line: first?.line ?? line, value: cells, text: whole });
    open = [];
    openChars = 0;
    return [];
  }

  function takeAll(lines: Line[], rows: Row[] = []): Row[] {
    const stack = lines.reverse();
    for (let next = stack.pop(); next; next = stack.pop()) {
      for (const again of take(next, rows).reverse()) stack.push(again);
    }
    return rows;
  }

  const lines = lineReader();
  return {
    push: (chunk) => takeAll(lines.push(chunk).map(unmarked)),
    end() {
      const rows = takeAll(lines.end().map(unmarked));
      while (open.length > 0) takeAll(refuseOpenRow(rows), rows);
      return rows;
    },
  };
}
