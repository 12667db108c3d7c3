import type { IncomingMessage, ServerResponse } from "node:http";
import { finished, Readable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { TimeError } from "@time/instant";
import { LIMITS, pathsOf, TOOLS } from "@time/tools";
import { runBatch } from "@time/tools/batch";
import type { FastifyInstance } from "fastify";
import { type Handover, MAX_INLINE_CHARS } from "../chores/handover.js";
import { HttpError } from "../http-error.js";
import type { Metrics } from "../metrics.js";
import type { ServiceOptions } from "../settings.js";
import { Spool } from "../spool.js";

// JSON Lines has no registered type, and each of these spellings is in use.
const MEDIA_TYPES = /^application\/(json|(x-)?(ndjson|jsonl|jsonlines))\s*(;|$)/;
const LAST_LINE_GRACE_MS = 5000;

/** Each tool's `batch` route. As under `attime run`, rows get no clock: old ones must not be judged by today's date. */
export function addBatchRoutes(
  scope: FastifyInstance,
  { zone, requestTimeout, maxSpoolBytes }: ServiceOptions,
  metrics: Metrics,
  handOver: Handover,
): void {
  const spool = new Spool(maxSpoolBytes);
  scope.addContentTypeParser(MEDIA_TYPES, (_request: unknown, body: IncomingMessage) => spool.take(body));
  for (const [index, tool] of TOOLS.entries()) {
    const rows = metrics.batchRows.labels(tool.manifest.id, tool.manifest.version);
    scope.post<{ Body?: Readable }>(pathsOf(tool.manifest).batch, ({ body, mediaType }, reply) => {
      finished(reply.raw, () => body?.destroy());
      const answers = runBatch(tool, body ? expectLines(body, mediaType) : [], {
        door: { zone },
        maxRows: LIMITS.maxBatchRows,
        signal: deadlineFor(reply.raw, requestTimeout),
        pause: setImmediate,
        onAnswer: () => rows.inc(),
        longRows: { chars: MAX_INLINE_CHARS, answer: (lot) => handOver("rows", index, lot).finally(() => rows.inc()) },
      });
      return reply.type("application/x-ndjson; charset=utf-8").send(Readable.from(answers));
    });
  }
}

/** Refuses a body that is wrong as a whole. Read line by line, it would give an error for nearly every row. */
async function* expectLines(chunks: AsyncIterable<string>, mediaType: string | undefined): AsyncGenerator<string> {
  let isFirst = true;
  for await (const chunk of chunks) {
    if (isFirst && mediaType === "application/json" && /^\s*\[\s*\{/.test(chunk)) {
      const fix = "Write one request on each line, as jq -c '.[]' does.";
      throw new HttpError("invalid_input", "request", `expected JSON Lines, but found a JSON array. ${fix}`);
    }
    isFirst = false;
    yield chunk;
  }
}

/** Aborts when a batch's time is up. A client that does not then read on to the error line is cut off. */
function deadlineFor(response: ServerResponse, timeoutSec: number): AbortSignal {
  const controller = new AbortController();
  let timer = setTimeout(() => {
    const message = `request: the batch's ${timeoutSec} s are up. Send the rest, from this line on, as another.`;
    controller.abort(new TimeError("unsupported_input", "request", message));
    timer = setTimeout(() => response.destroy(), LAST_LINE_GRACE_MS);
  }, timeoutSec * 1000);
  finished(response, () => clearTimeout(timer));
  return controller.signal;
}
