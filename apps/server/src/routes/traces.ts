import { setImmediate } from "node:timers/promises";
import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { type Exchange, RecordJudge, readRecord } from "@time/audit/traces";
import { isTimeError } from "@time/instant";
import { expectObject, invalidInput } from "@time/instant/internal";
import { parseJson } from "@time/period-form/json";
import type { FastifyBaseLogger, FastifyInstance, FastifyRequest } from "fastify";
import { tooLarge, unexpected } from "../http-error.js";
import type { Metrics } from "../metrics.js";
import type { ServiceOptions } from "../settings.js";

/** Where OTLP/HTTP exporters send spans. */
export const TRACES_PATH = "/v1/traces";
/** Bytes in one export, once it is unzipped. */
export const MAX_EXPORT_BYTES: number = 4 * 1024 * 1024;
export const EXPORT_FIX = "Have the exporter send fewer spans at once.";

const TURN_MS = 10;

/** OTLP asks every server to take gzip, which the Collector sends by default. */
async function readBody({ headers }: FastifyRequest, bytes: Buffer): Promise<string> {
  const encoding = headers["content-encoding"]?.toLowerCase() ?? "identity";
  if (encoding === "identity") return bytes.toString();
  if (encoding !== "gzip")
    throw unexpected("unsupported_media_type", "content-encoding", "gzip or none", encoding, "Use gzip.");
  try {
    return (await promisify(gunzip)(bytes, { maxOutputLength: MAX_EXPORT_BYTES })).toString();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE") throw tooLarge(MAX_EXPORT_BYTES, EXPORT_FIX);
    throw invalidInput("request", "a gzipped body", undefined, "Send it whole, or leave Content-Encoding out.");
  }
}

/** OTLP/HTTP with JSON. It keeps no state: a call is judged in the span of the step that made it, and in no later one. */
export function addTracesRoute(scope: FastifyInstance, { zone }: ServiceOptions, metrics: Metrics): void {
  const judge = new RecordJudge({ zone });

  function count(exchange: Exchange, log: FastifyBaseLogger): void {
    // A step that failed has no answer, and all that it holds is history.
    const given = exchange.given ?? exchange.messages.length;
    if (given === exchange.messages.length) return;
    for (const { mark, tool, verdict, findings } of judge.judgeExchange({ ...exchange, given })) {
      if (mark.place !== "answer") continue;
      if (tool !== undefined) metrics.auditedCalls.inc({ verdict });
      for (const finding of findings) {
        log.warn({ finding }, "time mistake");
        metrics.findings.inc({ cause: finding.causes[0] ?? "unexplained" });
      }
    }
  }

  scope.addContentTypeParser("application/json", { parseAs: "buffer" }, readBody);
  scope.post<{ Body?: string }>(TRACES_PATH, { bodyLimit: MAX_EXPORT_BYTES }, async ({ body = "", log }) => {
    const { resourceSpans = [] } = expectObject(parseJson(body, "request", "Send OTLP as JSON."), "");
    if (!Array.isArray(resourceSpans))
      throw invalidInput("resourceSpans", "a list", resourceSpans, "Send OTLP as JSON.");
    await setImmediate();
    const errors: string[] = [];
    let turnStartMs = Date.now();
    for (const exchange of readRecord({ resourceSpans })) {
      if (Date.now() - turnStartMs >= TURN_MS) turnStartMs = await setImmediate().then(Date.now);
      try {
        count(exchange, log);
      } catch (error) {
        if (!isTimeError(error)) throw error;
        errors.push(error.message);
      }
    }
    return errors.length === 0
      ? {}
      : { partialSuccess: { rejectedSpans: String(errors.length), errorMessage: errors[0] } };
  });
}
