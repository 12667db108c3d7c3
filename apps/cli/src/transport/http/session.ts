import type { IncomingMessage } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { TooLongError } from "../lines.js";
import { type Endpoint, type Exchange, send } from "./endpoint.js";
import { isEventStream, readEvents, type StreamPosition } from "./read-body.js";

const RETRY_MS = 1000;
const MAX_FAILED_RECONNECTS = 3;

/** The requests of one MCP session over Streamable HTTP, and the event streams that answer them. */
export class Session {
  /** The id that the server gave in its answer to `initialize`, if it keeps sessions. */
  id: string | undefined;
  /** The protocol revision that `initialize` settled on. */
  revision: string | undefined;

  constructor(private readonly endpoint: Endpoint) {}

  send(exchange: Exchange): Promise<IncomingMessage> {
    const headers = { "mcp-session-id": this.id, "mcp-protocol-version": this.revision, ...exchange.headers };
    return send(this.endpoint, { ...exchange, headers });
  }

  /**
   * The messages of an event stream: the one that answers a POST, or else the server's own. Either side may drop a
   * stream at any time, so it is taken up again after its last event, for as long as the caller reads on.
   */
  async *stream(signal: AbortSignal, answer?: IncomingMessage): AsyncGenerator<string> {
    const position: StreamPosition = {};
    for (let response = answer, failures = 0; failures < MAX_FAILED_RECONNECTS; response = undefined) {
      try {
        const headers = { accept: "text/event-stream", "last-event-id": position.lastEventId };
        response ??= await this.send({ method: "GET", headers, signal });
        if (response.statusCode === 200 && isEventStream(response)) {
          failures = 0;
          yield* readEvents(response, position);
        } else {
          response.resume();
          if (response.statusCode === 405) return;
          failures++;
        }
      } catch (error) {
        if (error instanceof TooLongError) throw error;
        failures++;
      }
      if (answer !== undefined && position.lastEventId === undefined) return;
      await sleep(position.retryMs ?? RETRY_MS, undefined, { signal });
    }
  }
}
