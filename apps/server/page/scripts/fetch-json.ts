import { tryJson } from "@time/period-form/json";
import { type Fault, requestError } from "./request-error.js";

const PATIENCE_SEC = 8;

/** A proxy in front of the service may answer in any shape. */
function faultIn({ status, ok, headers }: Response, body: unknown): Fault {
  if (status === 429) {
    const sec = Number(headers.get("retry-after"));
    return {
      message: `The service takes only so many requests a minute. Try again in ${sec > 0 ? `${sec} s` : "a minute"}.`,
    };
  }
  const { error } = Object(body) as { error?: Fault };
  if (typeof error?.message === "string") return error;
  const what = ok ? "a page, and not with JSON" : `the status ${status}`;
  return { message: `The service, or a gateway in front of it, answered with ${what}. If it needs a sign-in, reload.` };
}

/** The JSON that one of the service's paths answers. */
export async function fetchJson<Answer>(path: string, init: RequestInit = {}): Promise<Answer> {
  const patience = AbortSignal.timeout(PATIENCE_SEC * 1000);
  const signal = init.signal ? AbortSignal.any([init.signal, patience]) : patience;
  const unreached = (): never => {
    throw requestError({
      message: patience.aborted
        ? `The service did not answer within ${PATIENCE_SEC} seconds.`
        : "The service could not be reached.",
    });
  };
  const response = await fetch(path, { ...init, signal }).catch(unreached);
  const body = tryJson(await response.text().catch(unreached));
  if (response.ok && body !== undefined) return body as Answer;
  throw requestError(faultIn(response, body));
}
