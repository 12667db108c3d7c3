import { randomUUID } from "node:crypto";
import { open, unlink } from "node:fs/promises";
import type { IncomingMessage } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline, type Readable } from "node:stream";
import AutoDetectDecoderStream from "autodetect-decoder-stream";
import { HttpError, tooLarge } from "./http-error.js";

/** Bytes in the body of one batch. */
export const MAX_BATCH_BYTES: number = 256 * 1024 * 1024;

const tooLargeBatch = () => tooLarge(MAX_BATCH_BYTES, "Split the rows over several batches.");

/**
 * Holds whole bodies on disk. Answering while one arrives would deadlock: many clients read nothing until they have
 * sent everything, and nginx stops sending once an answer begins.
 */
export class Spool {
  private heldBytes = 0;

  constructor(private readonly maxBytes: number = 4 * MAX_BATCH_BYTES) {}

  /** Takes in a body, and gives it back as a stream of text. Its room is free again once that stream has closed. */
  async take(request: IncomingMessage): Promise<Readable> {
    const declared = Number(request.headers["content-length"] ?? 0);
    this.expectRoom(declared, declared);
    const path = join(tmpdir(), `attime-batch-${randomUUID()}`);
    const file = await open(path, "wx+", 0o600);
    let bytes = 0;
    const release = () => {
      this.heldBytes -= bytes;
    };
    try {
      // A file with no name lasts only until it is closed, so not even a crash leaves rows behind.
      await unlink(path);
      for await (const chunk of request.iterator({ destroyOnReturn: false })) {
        this.expectRoom(bytes + chunk.length, chunk.length);
        bytes += chunk.length;
        this.heldBytes += chunk.length;
        await file.appendFile(chunk);
      }
      const decoder = new AutoDetectDecoderStream({ consumeSize: 4, minConfidence: 0.01 });
      // Whoever reads the text gets the error.
      return pipeline(file.createReadStream({ start: 0 }).once("close", release), decoder, () => {});
    } catch (error) {
      release();
      await file.close();
      throw error;
    }
  }

  private expectRoom(bodyBytes: number, moreBytes: number): void {
    if (bodyBytes > MAX_BATCH_BYTES) throw tooLargeBatch();
    if (this.heldBytes + moreBytes <= this.maxBytes) return;
    throw new HttpError(
      "busy",
      "request",
      `the batches in flight would pass ${this.maxBytes} bytes. Send it again shortly.`,
    );
  }
}
