import type { TimeError } from "@time/instant";

/** What every door answers to a bad request. */
export interface ErrorBody {
  error: ReturnType<TimeError["toJSON"]>;
}

/** The answer to a request that threw this error. */
export function errorBody(error: TimeError): ErrorBody {
  return { error: error.toJSON() };
}
