import { show } from "@time/instant/internal";

/** The status that goes with each error code. The first two codes are the catalog's, and the rest the service's own. */
export const STATUS_BY_CODE = {
  invalid_input: 400,
  unsupported_input: 422,
  unauthorized: 401,
  forbidden: 403,
  not_found: 404,
  method_not_allowed: 405,
  request_timeout: 408,
  payload_too_large: 413,
  unsupported_media_type: 415,
  rate_limited: 429,
  headers_too_large: 431,
  internal_error: 500,
  stopping: 503,
  busy: 503,
} as const;

/** The `code` of an error response. */
export type ErrorCode = keyof typeof STATUS_BY_CODE;

/** A refusal by the service, before or apart from a tool. It has the shape and the wording of a `TimeError`. */
export class HttpError extends Error {
  constructor(
    readonly code: ErrorCode,
    /** A header's name, `url`, `method`, or `request` for the whole. */
    readonly field: string,
    detail: string,
  ) {
    super(`${field}: ${detail}`);
  }

  toJSON(): { code: ErrorCode; field: string; message: string } {
    return { code: this.code, field: this.field, message: this.message };
  }
}

/** The error for a part of a request that is not as expected. `fix` is a whole sentence. */
export function unexpected(code: ErrorCode, field: string, expected: string, found: unknown, fix: string): HttpError {
  return new HttpError(code, field, `expected ${expected}, but found ${show(found)}. ${fix}`);
}

/** The error for a body past its limit. */
export function tooLarge(maxBytes: number, fix: string): HttpError {
  return new HttpError("payload_too_large", "request", `expected at most ${maxBytes} bytes, but found more. ${fix}`);
}
