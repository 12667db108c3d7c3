import { createReadStream, fstatSync, statSync } from "node:fs";
import { pipeline } from "node:stream";
import { invalidInput } from "@time/instant/internal";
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

/** Refuses an input that is also the output, which would grow for as long as it is read. */
export function expectNotOutput(files: readonly string[]): void {
  const output = fstatSync(process.stdout.fd);
  if (!output.isFile()) return;
  for (const file of files) {
    const input = file === STANDARD_INPUT ? fstatSync(0) : statSync(file, { throwIfNoEntry: false });
    if (input?.ino !== output.ino || input.dev !== output.dev) continue;
    throw invalidInput("FILE", "a file that is not also the output", file, "Send the output to another file.");
  }
}
