import { LIMITS } from "../../contract/limits.js";
import { overLongRow, type Reader, type Row, type RowReader } from "./row.js";

/** One line, without its ending. An over-long one has no text. */
export interface Line {
  readonly line: number;
  readonly text: string | undefined;
}

/** Cuts text at LF or CRLF. An over-long line is reported as soon as it is one, and dropped as it arrives. */
export function lineReader(
  maxChars: number = LIMITS.maxLineChars,
  { keepsCr = false }: { keepsCr?: boolean } = {},
): Reader<Line> {
  let line = 0;
  let held: string | undefined = "";

  function push(chunk: string): Line[] {
    const pieces = chunk.split("\n");
    const rest = pieces.pop();
    const lines: Line[] = [];
    for (const piece of pieces) {
      const whole = held === undefined ? held : held + piece;
      const text = !keepsCr && whole?.endsWith("\r") ? whole.slice(0, -1) : whole;
      if (text !== undefined) lines.push({ line: ++line, text: text.length <= maxChars ? text : undefined });
      held = "";
    }
    if (held !== undefined) held += rest;
    // One character to spare, for the CR of a CRLF that the chunk cut in two.
    if (held === undefined || held.length <= maxChars + 1) return lines;
    held = undefined;
    return [...lines, { line: ++line, text: undefined }];
  }

  return { push, end: () => (held === "" ? [] : push("\n")) };
}

/** A reader of what `convert` makes of each lot of another's items. */
export function converted<From, To>(reader: Reader<From>, convert: (items: From[]) => To[]): Reader<To> {
  return { push: (chunk) => convert(reader.push(chunk)), end: () => convert(reader.end()) };
}

function jsonRows(lines: readonly Line[], maxChars: number): Row[] {
  const rows: Row[] = [];
  for (const { line, text } of lines) {
    // `trim` also removes a byte-order mark, which stands on any line once files have been concatenated.
    const json = text?.trim();
    if (json !== "") rows.push(json === undefined ? overLongRow(line, maxChars) : { line, text: json });
  }
  return rows;
}

/** A reader of JSON Lines. Blank lines are no rows. */
export const jsonLinesReader = (maxChars: number = LIMITS.maxLineChars): RowReader =>
  converted(lineReader(maxChars), (lines) => jsonRows(lines, maxChars));
