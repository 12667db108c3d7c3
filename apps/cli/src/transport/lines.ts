import type { Writable } from "node:stream";
import { type Line, lineReader } from "@time/tools/batch";

/** The longest message, in UTF-16 code units. The official SDKs stop at 10 MiB. */
export const MAX_MESSAGE_LENGTH: number = 64 * 1024 * 1024;

// A peer that has stopped reading must not at once stop the proxy from seeing that the other peer has left.
const MAX_UNWRITTEN_LENGTH = 8 * 1024 * 1024;

/** The error for a message over `MAX_MESSAGE_LENGTH`. */
export class TooLongError extends Error {
  override readonly message: string = `a message is longer than the limit of ${MAX_MESSAGE_LENGTH} characters`;
}

/** A stream's lines. Only a line feed ends one: `node:readline` also breaks at characters that JSON may hold. */
export async function* readLines(stream: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  const reader = lineReader(MAX_MESSAGE_LENGTH, { keepsCr: true });
  for await (const chunk of stream) yield* textsOf(reader.push(decoder.decode(chunk, { stream: true })));
  yield* textsOf(reader.end());
}

function* textsOf(lines: readonly Line[]): Generator<string> {
  for (const { text } of lines) {
    if (text === undefined) throw new TooLongError();
    yield text;
  }
}

/** Writes lines to a stream, and tells when its reader has fallen too far behind. */
export class LineWriter {
  private flushed: Promise<unknown> = Promise.resolve();

  constructor(private readonly stream: Writable) {}

  write(line: string): void {
    this.flushed = new Promise((resolve) => this.stream.write(`${line}\n`, resolve));
  }

  /** Settles when there is room for more, or the stream has broken. */
  async ready(): Promise<void> {
    if (this.stream.writableLength > MAX_UNWRITTEN_LENGTH) await this.flushed;
  }
}
