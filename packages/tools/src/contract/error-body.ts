import type { TimeError, TimeErrorCode } from "@time/instant";

/** What every door answers to a bad request. */
export interface ErrorBody {
  error: { code: TimeErrorCode; field: string; message: string };
}

/** The answer to a request that threw this error. */
export function errorBody(error: TimeError): ErrorBody {
  return { error: error.toJSON() };
}
