import { printable } from "../../terminal/printable.js";

/** Tells the person something on standard error, which the server shares, so each line says whose it is. */
export function warn(text: string): void {
  process.stderr.write(`attime proxy: ${printable(text)}\n`);
}
