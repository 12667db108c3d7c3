import type { IncomingMessage } from "node:http";
import { createParser } from "eventsource-parser";
import { MAX_MESSAGE_LENGTH, TooLongError } from "../lines.js";

/** Where a stream of events has got to, and how long its server asks a client to wait before it reconnects. */
export interface StreamPosition {
  lastEventId?: string;
  retryMs?: number;
}

/** Whether a response is a stream of server-sent events. */
export function isEventStream(response: IncomingMessage): boolean {
  return /^text\/event-stream\b/i.test(response.headers["content-type"] ?? "");
}

/** The whole of a response's body. */
export async function readBody(response: IncomingMessage): Promise<string> {
  let text = "";
  for await (const chunk of response.setEncoding("utf8")) {
    text += chunk;
    if (text.length > MAX_MESSAGE_LENGTH) throw new TooLongError();
  }
  return text;
}

/** The data of each message in a stream of events. It moves `position` as it goes. */
export async function* readEvents(response: IncomingMessage, position: StreamPosition): AsyncGenerator<string> {
  const texts: string[] = [];
  const parser = createParser({
    maxBufferSize: MAX_MESSAGE_LENGTH,
    onEvent({ id, event = "message", data }) {
      if (id) position.lastEventId = id;
      if (event === "message" && data !== "") texts.push(data);
    },
    onRetry(retryMs) {
      position.retryMs = retryMs;
    },
    onError({ type }) {
      if (type === "max-buffer-size-exceeded") throw new TooLongError();
    },
  });
  for await (const chunk of response.setEncoding("utf8")) {
    parser.feed(chunk);
    yield* texts.splice(0);
  }
}
