import { invalidInput } from "@time/instant/internal";
import { LIMITS } from "../../contract/limits.js";
import { type ColumnNames, DELIMITERS, findHeader } from "./header.js";
import { JsonDocumentReader } from "./json-document-reader.js";
import { jsonLinesReader } from "./line-reader.js";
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

/** The first lines of a file, and the rest of it. */
interface Opened {
  readonly head: string;
  readonly lines: readonly string[];
  readonly isComplete: boolean;
  readonly rest: AsyncIterable<string>;
}

async function open(chunks: Chunks): Promise<Opened> {
  const rest = withLineFeeds(chunks);
  let head = "";
  let isComplete = false;
  while (!isComplete && head.length < 2 * LIMITS.maxLineChars) {
    const { value = "", done } = (await rest.next()) as IteratorResult<string, undefined>;
    isComplete = done === true;
    head += head === "" ? value.replace(/^\uFEFF/, "") : value;
    if (!value.includes("\n")) continue;
    // A first line that is a request settles it at once, so that a program can send a row and wait for its answer.
    if (isWholeObject(filledLines(head)[0]) || head.split("\n", HEAD_LINES + 1).length > HEAD_LINES) break;
  }
  return { head, lines: filledLines(head), isComplete, rest };
}

/** A reader, if the first lines are plainly JSON or JSON Lines. */
function plainJsonReader({ lines, isComplete }: Opened, maxChars: number): RowReader | undefined {
  const [first = ""] = lines;
  if (isWholeObject(first)) return jsonLinesReader(maxChars);
  if (OPENS_LIST.test(first)) return new JsonDocumentReader(maxChars);
  if (hasJsonLine(lines, isComplete)) return jsonLinesReader(maxChars);
  return first.startsWith("{") ? new JsonDocumentReader(maxChars) : undefined;
}

/** A reader, if some later line starts JSON. It throws for what is no text. */
function lateJsonReader({ head, lines }: Opened, maxChars: number): RowReader | undefined {
  if (head.includes("\0")) {
    throw invalidInput("input", "text", lines[0], "This is a workbook or an archive. Export it as CSV or JSON Lines.");
  }
  return lines.length === 0 || lines.some((line) => /^[{[]/.test(line)) ? new JsonDocumentReader(maxChars) : undefined;
}

/** The rows of JSON or JSON Lines. */
export async function openJson(chunks: Chunks, maxChars: number): Promise<Input["rows"]> {
  const opened = await open(chunks);
  const reader = plainJsonReader(opened, maxChars) ?? lateJsonReader(opened, maxChars);
  if (reader) return rowsOf(reader, opened.rest, opened.head);
  throw invalidInput("input", "JSON or JSON Lines", opened.lines[0], "Export the traces as one of those.");
}

/** Tells JSON Lines, JSON and tables apart by their first lines, since a pipe has no name and names mislead. */
export async function openInput(
  chunks: Chunks,
  names: ColumnNames,
  note: (text: string) => void,
  requestTest: (columns: readonly string[]) => IsRequest = () => () => false,
): Promise<Input> {
  const { maxLineChars } = LIMITS;
  const opened = await open(chunks);
  const { head, lines, rest } = opened;
  const json = plainJsonReader(opened, maxLineChars);
  const header = json ? undefined : findHeader(head.split("\n", HEAD_LINES).join("\n"), names);
  if (header) {
    if (header.line > 1) note(`line ${header.line} is taken for the header, and what is above it is skipped.`);
    return {
      columns: header.columns,
      rows: rowsOf(tableReader(header, note, requestTest(header.columns)), rest, head),
    };
  }
  const reader = json ?? lateJsonReader(opened, maxLineChars);
  const isTable = DELIMITERS.some((delimiter) => lines.some((line) => line.includes(delimiter)));
  if (reader || !isTable) return { rows: rowsOf(reader ?? jsonLinesReader(), rest, head) };
  const expected = `JSON, or a header in the first ${HEAD_LINES} lines that names a field`;
  const fix = `Name the columns ${names.wanted.join(", ")}, or say which holds each with --map FIELD=COLUMN.`;
  throw invalidInput("input", expected, lines[0], fix);
}
