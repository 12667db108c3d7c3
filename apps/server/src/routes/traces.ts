import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { invalidInput } from "@time/instant/internal";
import type { FastifyInstance, FastifyRequest } from "fastify";
import type { Handover } from "../chores/handover.js";
import { tooLarge, unexpected } from "../http-error.js";
import type { Metrics } from "../metrics.js";

/** Where OTLP/HTTP exporters send spans. */
export const TRACES_PATH = "/v1/traces";
/** Bytes in one export, once it is unzipped. */
export const MAX_EXPORT_BYTES: number = 4 * 1024 * 1024;
export const EXPORT_FIX = "Have the exporter send fewer spans at once.";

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

/** OTLP/HTTP with JSON. Findings go to the log and the metrics. */
export function addTracesRoute(scope: FastifyInstance, metrics: Metrics, handOver: Handover): void {
  scope.addContentTypeParser("application/json", { parseAs: "buffer" }, readBody);
  scope.post<{ Body?: string }>(TRACES_PATH, { bodyLimit: MAX_EXPORT_BYTES }, async ({ body = "", log }) => {
    const { judged, errors } = await handOver("spans", body);
    for (const { tool, verdict, findings } of judged) {
      if (tool !== undefined) metrics.auditedCalls.inc({ verdict });
      for (const finding of findings) {
        log.warn({ finding }, "time mistake");
        metrics.findings.inc({ cause: finding.causes[0] ?? "unexplained" });
      }
    }
    return errors.length === 0
      ? {}
      : { partialSuccess: { rejectedSpans: String(errors.length), errorMessage: errors[0] } };
  });
}
