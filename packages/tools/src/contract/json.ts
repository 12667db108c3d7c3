import { invalidInput } from "@time/instant/internal";

/** Reads JSON text, or throws a `TimeError` on `field` that ends in `fix`. */
export function parseJson(text: string, field: string, fix: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const position = /at position (\d+)/.exec((cause as Error).message)?.[1];
    const place = position === undefined ? "" : `It stops being JSON at character ${Number(position) + 1}. `;
    throw invalidInput(field, "JSON", text, place + fix);
  }
}

/** The value of text that is JSON, or else `undefined`. */
export function tryJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
