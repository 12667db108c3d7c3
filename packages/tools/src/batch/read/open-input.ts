import { invalidInput } from "@time/instant/internal";
import { LIMITS } from "../../contract/limits.js";
import { type ColumnNames, DELIMITERS, findHeader, type Header } from "./header.js";
import { JsonDocumentReader } from "./json-document-reader.js";
import { logReader } from "./log-reader.js";
import { jsonRow, type Row, type RowReader } from "./row.js";
import type { IsRequest } from "./swallowed-rows.js";
import { tableReader } from "./table.js";

/** One file's rows. In a table each row's value is its cells, and `columns` names them. */
export interface Input {
  readonly columns?: readonly string[];
  readonly rows: AsyncIterable<Row[]>;
}

/** Text, cut anywhere. */
export type Chunks = AsyncIterable<string> | Iterable<string>;

/** What a reader makes of `head` and then of each chunk. */
export async function* rowsOf(reader: RowReader, chunks: Chunks, head = ""): AsyncGenerator<Row[]> {
  yield reader.push(head);
  for await (const chunk of chunks) yield reader.push(chunk);
  yield reader.end();
}

// Not any bracket, since a title may start with one.
const OPENS_LIST = /^\[\s*([{\]]|$)/;
const HEAD_LINES = 50;
const HEAD_CHARS = 2 * LIMITS.maxLineChars;

/** Turns CRLF and CR into LF, also where a chunk ends between the two. */
async function* withLineFeeds(chunks: Chunks): AsyncGenerator<string, void> {
  let followsCr = false;
  for await (const chunk of chunks) {
    const text = followsCr && chunk.startsWith("\n") ? chunk.slice(1) : chunk;
    followsCr = chunk.endsWith("\r");
    yield text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text;
  }
}

const isWholeObject = (line = ""): boolean => line.startsWith("{") && line.endsWith("}") && !jsonRow(line, 0).error;

const filledLines = (head: string): string[] =>
  head.split("\n", HEAD_LINES).flatMap((line) => (line.trim() === "" ? [] : [line.trim()]));

/** Inside a JSON document, a line that is a whole object can only be followed by a comma or a closing bracket. */
function hasJsonLine(lines: readonly string[], isComplete: boolean): boolean {
  return lines.some((line, index) => {
    const next = lines[index + 1];
    return line.includes('"') && isWholeObject(line) && (next === undefined ? isComplete : !/^[,\]}]/.test(next));
  });
}

/** A reader of JSON, or else the header of a table. */
function formOf(head: string, isComplete: boolean, names: ColumnNames): RowReader | Header {
  const lines = filledLines(head);
  const [first = ""] = lines;
  if (isWholeObject(first)) return logReader();
  if (OPENS_LIST.test(first)) return new JsonDocumentReader();
  if (hasJsonLine(lines, isComplete)) return logReader();
  const header = first.startsWith("{") ? undefined : findHeader(head.split("\n", HEAD_LINES).join("\n"), names);
  if (header) return header;
  if (head.includes("\0")) {
    throw invalidInput("input", "text", first, "This is a workbook or an archive. Export it as CSV or JSON Lines.");
  }
  if (lines.some((line) => /^[{[]/.test(line))) return new JsonDocumentReader();
  if (!DELIMITERS.some((delimiter) => lines.some((line) => line.includes(delimiter)))) return logReader();
  const expected = `JSON, or a header in the first ${HEAD_LINES} lines that names a field`;
  const fix = `Name the columns ${names.wanted.join(", ")}, or say which holds each with --map FIELD=COLUMN.`;
  throw invalidInput("input", expected, first, fix);
}

/** Tells JSON Lines, JSON and tables apart by their first lines, since a pipe has no name and names mislead. */
export async function openInput(
  chunks: Chunks,
  names: ColumnNames,
  note: (text: string) => void,
  requestTest: (columns: readonly string[]) => IsRequest = () => () => false,
): Promise<Input> {
  const text = withLineFeeds(chunks);
  let head = "";
  let isComplete = false;
  // A first line that is a request settles it at once, so that a program can send a row and wait for its answer.
  const isEnough = () => head.split("\n", HEAD_LINES + 1).length > HEAD_LINES || isWholeObject(filledLines(head)[0]);
  while (!isComplete && head.length < HEAD_CHARS && !isEnough()) {
    const next = await text.next();
    if (next.done) isComplete = true;
    else head = (head + next.value).replace(/^\uFEFF/, "");
  }

  const form = formOf(head, isComplete, names);
  if (!("columns" in form)) return { rows: rowsOf(form, text, head) };
  if (form.line > 1) note(`line ${form.line} is taken for the header, and what is above it is skipped.`);
  return { columns: form.columns, rows: rowsOf(tableReader(form, note, requestTest(form.columns)), text, head) };
}
