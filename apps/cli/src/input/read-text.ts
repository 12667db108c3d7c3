import { createReadStream, fstatSync, type Stats, statSync } from "node:fs";
import { pipeline } from "node:stream";
import { invalidInput } from "@time/instant/internal";
import AutoDetectDecoderStream from "autodetect-decoder-stream";
import gunzipMaybe from "gunzip-maybe";

/** The file name that stands for standard input. */
export const STANDARD_INPUT = "-";

/** A file's text in chunks, gzipped or not, from the encoding that its first chunk is in. */
export function readText(file: string): AsyncIterable<string> {
  const bytes = file === STANDARD_INPUT ? process.stdin : createReadStream(file);
  // It waits for no more than a byte-order mark, so that a program can send a row and wait for its answer.
  const decoder = new AutoDetectDecoderStream({ consumeSize: 4, minConfidence: 0.01 });
  // Whoever reads the text gets the error.
  return pipeline(bytes, gunzipMaybe(), decoder, () => {});
}

const statsOf = (file: string): Stats | undefined =>
  file === STANDARD_INPUT ? fstatSync(0) : statSync(file, { throwIfNoEntry: false });

/** Refuses an input that is also standard output or `outputFile`, which would grow without end or be written over. */
export function expectNotOutput(files: readonly string[], outputFile?: string): void {
  const outputs = [fstatSync(process.stdout.fd), outputFile === undefined ? undefined : statsOf(outputFile)];
  for (const output of outputs) {
    const isOutput = (input?: Stats) => input !== undefined && input.ino === output?.ino && input.dev === output.dev;
    const both = output?.isFile() ? files.find((file) => isOutput(statsOf(file))) : undefined;
    if (both)
      throw invalidInput("FILE", "a file that is not also the output", both, "Send the output to another file.");
  }
}
