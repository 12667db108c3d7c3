import { LIMITS } from "../contract/limits.js";
import { jsonRow, overLongRow, type Row, type RowReader } from "./row.js";

/** Takes one line, without its ending, and adds the rows that it completes. An over-long line has no text. */
export type LineHandler = (text: string | undefined, line: number, rows: Row[]) => void;

/** A reader that cuts text at LF or CRLF. It drops an over-long line as it arrives, so memory stays bounded. */
export function lineReader(handle: LineHandler): RowReader {
  let line = 0;
  let held: string | undefined = "";

  function finishLine(tail: string, rows: Row[]): void {
    let text = held === undefined ? undefined : held + tail;
    if (text?.endsWith("\r")) text = text.slice(0, -1);
    handle(text !== undefined && text.length <= LIMITS.maxLineChars ? text : undefined, ++line, rows);
    held = "";
  }

  return {
    push(chunk) {
      const rows: Row[] = [];
      let start = 0;
      for (let end = chunk.indexOf("\n"); end >= 0; end = chunk.indexOf("\n", start)) {
        finishLine(chunk.slice(start, end), rows);
        start = end + 1;
      }
      if (held !== undefined) held += chunk.slice(start);
      // One character to spare, for the CR of a CRLF that the chunk cut in two.
      if (held !== undefined && held.length > LIMITS.maxLineChars + 1) held = undefined;
      return rows;
    },
    end() {
      const rows: Row[] = [];
      if (held !== "") finishLine("", rows);
      return rows;
    },
  };
}

/** A reader of JSON Lines. Blank lines are no rows. */
export function jsonLinesReader(): RowReader {
  return lineReader((text, line, rows) => {
    // `trim` also removes a byte-order mark, which stands on any line once files have been concatenated.
    const json = text?.trim();
    if (json === undefined) rows.push(overLongRow(line));
    else if (json !== "") rows.push(jsonRow(json, line));
  });
}
