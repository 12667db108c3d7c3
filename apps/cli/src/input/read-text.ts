import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import AutoDetectDecoderStream from "autodetect-decoder-stream";

/** The file name that stands for standard input. */
export const STANDARD_INPUT = "-";

/** A file's text, in chunks, from the encoding that its first chunk is in. */
export function readText(file: string): AsyncIterable<string> {
  const bytes = file === STANDARD_INPUT ? process.stdin : createReadStream(file);
  // It waits for no more than a byte-order mark, so that a program can send a row and wait for its answer.
  const decoder = new AutoDetectDecoderStream({ consumeSize: 4, minConfidence: 0.9 });
  // Whoever reads the text gets the error.
  return pipeline(bytes, decoder, () => {});
}
