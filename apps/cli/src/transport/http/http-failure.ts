import { TooLongError } from "../lines.js";

const SIGN_IN = "Give a valid token with --header; the proxy does not sign in by OAuth.";
const WRONG_URL = "Check that --url is the server's Streamable HTTP address, which often ends in /mcp.";

/** What to do about each status that people meet. */
const FIXES: Readonly<Record<number, string>> = { 401: SIGN_IN, 403: SIGN_IN, 404: WRONG_URL, 405: WRONG_URL };

/** Whether a status refuses the credentials. Such an answer may quote them, so its body is never passed on. */
export function refusesCredentials(status: number): boolean {
  return FIXES[status] === SIGN_IN;
}

/** Why an HTTP response left a request unanswered. */
export function explainStatus(host: string, status: number): string {
  if (status < 300) return `${host} ended its HTTP response without an answer to this request.`;
  const fix = status < 400 ? "Give --url the address that it redirects to." : FIXES[status];
  return `${host} answered with HTTP status ${status}.${fix ? ` ${fix}` : ""}`;
}

/** Why an HTTP request failed. Node's own message may quote the URL, so only its code is shown. */
export function explainError(host: string, error: unknown): string {
  if (error instanceof TooLongError) return error.message;
  const { code = "no reason given" } = error as NodeJS.ErrnoException;
  return `the connection to ${host} failed (${code}). Check --url, and that the server is running.`;
}
