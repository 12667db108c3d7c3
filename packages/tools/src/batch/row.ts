import { TimeError } from "@time/instant";
import { invalidInput } from "@time/instant/internal";
import { LIMITS } from "../contract/limits.js";

/** One row of a batch, and the line on which it starts. A row that cannot be read has an `error` and no `value`. */
export interface Row {
  readonly line: number;
  readonly value?: unknown;
  /** The text that it was read from. */
  readonly text?: string;
  readonly error?: TimeError;
}

/** Turns text, cut into chunks anywhere, into rows. It holds no more than one row's text between calls. */
export interface RowReader {
  /** The rows that this chunk completes. */
  push(chunk: string): Row[];
  /** The rows that the end of the text completes. */
  end(): Row[];
}

/** Reads JSON text, or throws a `TimeError` on `field`. */
export function parseJson(text: string, field: string, fix: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const position = /at position (\d+)/.exec((cause as Error).message)?.[1];
    const place = position === undefined ? "" : `It stops being JSON at character ${Number(position) + 1}. `;
    throw invalidInput(field, "JSON", text, place + fix);
  }
}

/** The row that this JSON text spells. */
export function jsonRow(text: string, line: number): Row {
  try {
    return { line, text, value: parseJson(text, "request", "Write each request as one whole JSON object.") };
  } catch (error) {
    return { line, text, error: error as TimeError };
  }
}

/** Stands in for a row that was too long to keep. */
export function overLongRow(line: number): Row {
  const problem = `expected a row of at most ${LIMITS.maxLineChars} characters, but found a longer one`;
  const message = `request: ${problem}. Leave out the fields that the tool does not read.`;
  return { line, error: new TimeError("invalid_input", "request", message) };
}
