import { TooLongError } from "./lines.js";
import { type Ending, LOST_STATUS } from "./server-link.js";

// Windows gives EOF for a pipe whose writer has left, and a terminal that was hung up gives EIO.
const CLOSED_STREAM: readonly unknown[] = ["ERR_STREAM_PREMATURE_CLOSE", "ECONNRESET", "EPIPE", "EOF", "EIO"];

/** How an error in reading or handling a peer's lines ends the proxy. A stream that only closed is no fault. */
export function readFault(error: unknown): Ending | undefined {
  if (error instanceof Error && "code" in error && CLOSED_STREAM.includes(error.code)) return undefined;
  const reason = error instanceof TooLongError ? error.message : `the proxy failed unexpectedly: ${String(error)}`;
  return { reason, status: LOST_STATUS };
}
