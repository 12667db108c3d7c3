import { pathsOf } from "@time/tools";
import { fetchJson } from "./fetch-json.js";
import { bodyOf } from "./json-text.js";
import type { Fault } from "./request-error.js";
import { askForToken, confirmToken, tokenHeader } from "./token.js";

/** Where a tool is asked. Paths are relative, so that a proxy may serve the page under a prefix. */
export const toolPath = (id: string, version = "1.0.0"): string => `.${pathsOf({ id, version }).execute}`;

/** One request to one tool, which is named by its `toolPath`. */
export interface Call {
  readonly tool: string;
  readonly request: Readonly<Record<string, unknown>>;
}

/** A tool's answer. */
export async function execute<Answer>({ tool, request }: Call, signal: AbortSignal): Promise<Answer> {
  const headers = { "content-type": "application/json", ...tokenHeader() };
  const init = { method: "POST", headers, body: bodyOf(request), signal };
  const answer = await fetchJson<Answer>(tool, init).catch((fault: Fault) => {
    if (fault.code === "unauthorized") askForToken();
    throw fault;
  });
  confirmToken();
  return answer;
}
