import { TimeError } from "@time/instant";
import type { Door, Tool } from "../contract/tool.js";
import { answerRow, errorLine } from "./answer-row.js";
import { jsonLinesReader } from "./line-reader.js";
import type { Row } from "./row.js";

const TURN_MS = 10;

/** How a batch is run. */
export interface BatchOptions {
  /** Leave its clock out for logged rows, which must not be judged by today's date. */
  readonly door?: Door;
  /** The row after this many gets an error line, and ends the batch. No limit by default. */
  readonly maxRows?: number;
  /** Once it is aborted, the next row gets its reason, a `TimeError`, as an error line, and ends the batch. */
  readonly signal?: AbortSignal;
  /** Awaited after every 10 ms of work, so that a server can attend to others: `setImmediate` of `timers/promises`. */
  readonly pause?: () => Promise<unknown>;
  /** Sees each answer and each error line, for counting. */
  readonly onAnswer?: (answer: object) => void;
}

function tooManyRows(maxRows: number): TimeError {
  const problem = `expected at most ${maxRows} rows in a batch, but found more`;
  return new TimeError(
    "invalid_input",
    "request",
    `request: ${problem}. Send the rest, from this line on, as another.`,
  );
}

async function* rowsOf(chunks: AsyncIterable<string> | Iterable<string>): AsyncGenerator<Row[]> {
  const reader = jsonLinesReader();
  for await (const chunk of chunks) yield reader.push(chunk);
  yield reader.end();
}

/**
 * Answers JSON Lines with JSON Lines: one line for each request, in order. A bad row gets `{line, error}` in its place.
 * `chunks` is text cut anywhere, such as a stream after `setEncoding("utf8")`. It is read only as fast as the answers
 * are taken, and is closed when the caller stops taking them.
 */
export async function* runBatch(
  tool: Tool,
  chunks: AsyncIterable<string> | Iterable<string>,
  { door, maxRows = Number.POSITIVE_INFINITY, signal, pause, onAnswer }: BatchOptions = {},
): AsyncGenerator<string, void, undefined> {
  let count = 0;
  let turnStartMs = Date.now();
  for await (const rows of rowsOf(chunks)) {
    let text = "";
    for (const row of rows) {
      const limitMet = ++count > maxRows ? tooManyRows(maxRows) : signal?.reason;
      const answer = limitMet ? errorLine(limitMet, row.line) : answerRow(tool, row, door);
      onAnswer?.(answer);
      text += `${JSON.stringify(answer)}\n`;
      if (limitMet) return yield text;
      if (Date.now() - turnStartMs < TURN_MS) continue;
      yield text;
      text = "";
      await pause?.();
      turnStartMs = Date.now();
    }
    if (text !== "") yield text;
  }
}
