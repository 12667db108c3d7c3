import { TimeError } from "@time/instant";
import { notJson } from "@time/period-form/json";
import { LIMITS } from "../../contract/limits.js";

/** One row of a batch, and the line on which it starts. One of JSON has only its `text` until `parseRows` gives it a `value` or an `error`. */
export interface Row {
  readonly line: number;
  readonly value?: unknown;
  /** The text that it was read from. */
  readonly text?: string;
  /** Which of the file's JSON lists it is an item of. */
  readonly list?: number;
  readonly error?: TimeError;
}

/** Turns text, cut into chunks anywhere, into items. It holds no more than one item's text between calls. */
export interface Reader<Item> {
  /** The items that this chunk completes. */
  push(chunk: string): Item[];
  /** The items that the end of the text completes. */
  end(): Item[];
}

/** A reader of a batch's rows. */
export type RowReader = Reader<Row>;

/** The row that this JSON text spells. */
export function jsonRow(text: string, line: number): Row {
  try {
    return { line, text, value: JSON.parse(text) };
  } catch (cause) {
    return { line, text, error: notJson(cause, text, "request", "Write each request as one whole JSON object.") };
  }
}

/** Stands in for a row that was too long to keep. */
export function overLongRow(line: number, maxChars: number = LIMITS.maxLineChars): Row {
  const problem = `expected a row of at most ${maxChars} characters, but found a longer one`;
  const message = `request: ${problem}. Split it, or leave out what is not judged.`;
  return { line, error: new TimeError("invalid_input", "request", message) };
}
