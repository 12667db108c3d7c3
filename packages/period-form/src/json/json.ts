import type { TimeError } from "@time/instant";
import { invalidInput } from "@time/instant/internal";
import { keepDigits, markDigits, unmarkDigits } from "./digits.js";

/** The error for text that `JSON.parse` refused. `fix` is a whole sentence. */
export function notJson(cause: unknown, text: string, field: string, fix: string): TimeError {
  const position = /at position (\d+)/.exec((cause as Error).message)?.[1];
  const place = position === undefined ? "" : `It stops being JSON at character ${Number(position) + 1}. `;
  return invalidInput(field, "JSON", text, place + fix);
}

/** Reads JSON text so that `writeJson` loses no digit of it, or throws a `TimeError` on `field`. */
export function parseJson(text: string, field: string, fix: string): unknown {
  try {
    return keepDigits(JSON.parse(text), text);
  } catch (cause) {
    throw notJson(cause, text, field, fix);
  }
}

/** As `parseJson`, but `undefined` for text that is not JSON. */
export function tryJson(text: string): unknown {
  try {
    return keepDigits(JSON.parse(text), text);
  } catch {
    return undefined;
  }
}

/** JSON text, in which a number that came through `parseJson` has all the digits that it was sent with. */
export const writeJson = (value: unknown): string => unmarkDigits(JSON.stringify(markDigits(value)));
