import { maxHeaderSize, STATUS_CODES } from "node:http";
import type { Socket } from "node:net";
import { isTimeError, type TimeError } from "@time/instant";
import { LIMITS } from "@time/tools";
import type { FastifyBaseLogger, FastifyError, FastifyReply, FastifyRequest } from "fastify";
import { HttpError, STATUS_BY_CODE, tooLarge, unexpected } from "./http-error.js";
import { EXPORT_FIX, MAX_EXPORT_BYTES, TRACES_PATH } from "./routes/traces.js";

/** Fastify's own refusals, by their code, in our shape. */
const FRAMEWORK_ERRORS: Readonly<Record<string, (request: FastifyRequest) => HttpError>> = {
  FST_ERR_BAD_URL: ({ url }) => unexpected("invalid_input", "url", "a well-formed path", url, "Write % as %25."),
  FST_ERR_CTP_BODY_TOO_LARGE: ({ routeOptions }) =>
    routeOptions.url === TRACES_PATH
      ? tooLarge(MAX_EXPORT_BYTES, EXPORT_FIX)
      : tooLarge(LIMITS.maxBodyBytes, "Send many requests to the tool's batch route."),
  FST_ERR_CTP_INVALID_MEDIA_TYPE: ({ headers, routeOptions }) => {
    const expected = routeOptions.url?.endsWith("/batch") ? "application/x-ndjson" : "application/json";
    const fix =
      routeOptions.url === TRACES_PATH
        ? "Set the exporter's protocol to http/json."
        : `Send the header "Content-Type: ${expected}".`;
    return unexpected("unsupported_media_type", "content-type", expected, headers["content-type"], fix);
  },
};

/** What the client is told of anything thrown. A bug is logged, and its details stay in the log. */
function explain(error: unknown, request: FastifyRequest): HttpError | TimeError {
  if (isTimeError(error) || error instanceof HttpError) return error;
  const { code, statusCode = 500, message } = error as FastifyError;
  const known = FRAMEWORK_ERRORS[code];
  if (known !== undefined) return known(request);
  // A body that stops halfway is no fault of the service.
  if (statusCode < 500 || code === "ECONNRESET") return new HttpError("invalid_input", "request", `${message}.`);
  request.log.error({ err: error }, "request failed");
  return new HttpError("internal_error", "request", `the service failed. Its log has the cause, under ${request.id}.`);
}

/** Answers with the one error shape. */
export function sendError(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const explained = explain(error, request);
  if (explained.code === "busy") reply.header("retry-after", 5);
  reply.code(STATUS_BY_CODE[explained.code]).type("application/json; charset=utf-8").send({ error: explained });
}

/** Answers in the same shape when Node gives up on a request, and there is only a socket to write to. */
export function sendSocketError(
  cause: { code: string },
  socket: Socket,
  timeoutSec: number,
  log: FastifyBaseLogger,
): void {
  // The client has left, or has stopped sending halfway.
  if (!socket.writable || cause.code === "HPE_INVALID_EOF_STATE") return void socket.destroy();
  const error = explainSocketError(cause.code, timeoutSec);
  const status = STATUS_BY_CODE[error.code];
  const body = JSON.stringify({ error });
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Type: application/json`;
  log.info({ status, ip: socket.remoteAddress }, "request not read");
  socket.write(`${head}\r\nContent-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`);
  socket.destroy(error);
}

function explainSocketError(code: string, timeoutSec: number): HttpError {
  if (code === "ERR_HTTP_REQUEST_TIMEOUT") {
    const detail = `it did not arrive within ${timeoutSec} s. Send less at once, or raise --request-timeout.`;
    return new HttpError("request_timeout", "request", detail);
  }
  if (code === "HPE_HEADER_OVERFLOW") {
    return new HttpError("headers_too_large", "request", `its headers pass ${maxHeaderSize} bytes. Send fewer.`);
  }
  return new HttpError("invalid_input", "request", "it is not well-formed HTTP/1.1. Check its URL and its headers.");
}
