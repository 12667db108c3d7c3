import { createReadStream } from "node:fs";

/** The file name that stands for standard input. */
export const STANDARD_INPUT = "-";

/** A file's text, in chunks. */
export function readText(file: string): AsyncIterable<string> {
  return (file === STANDARD_INPUT ? process.stdin : createReadStream(file)).setEncoding("utf8");
}
