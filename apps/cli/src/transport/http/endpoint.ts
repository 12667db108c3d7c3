import { request as httpRequest, type IncomingMessage, validateHeaderName, validateHeaderValue } from "node:http";
import { request as httpsRequest } from "node:https";
import { TimeError } from "@time/instant";

/** HTTP headers, under lower-case names. */
export type HeaderMap = Readonly<Record<string, string | undefined>>;

/** A Streamable HTTP server. Its URL and headers may hold secrets, so no message shows more than the URL's host. */
export interface Endpoint {
  readonly url: URL;
  readonly headers: HeaderMap;
}

/** One HTTP request. */
export interface Exchange {
  readonly method: "GET" | "POST" | "DELETE";
  readonly headers: HeaderMap;
  readonly body?: string;
  readonly signal: AbortSignal;
}

const MAX_REDIRECTS = 5;

function parseHeader(text: string, index: number): [string, string] {
  const [, name = "", written = ""] = /^\s*([^:]*?)\s*:(.*)$/s.exec(text) ?? [];
  const fault = (problem: string) =>
    new TimeError("invalid_input", "header", `--header number ${index + 1}: ${problem}`);
  const value = written.replace(/\$\{(\w+)\}/g, (_reference, variable: string) => {
    const set = process.env[variable];
    if (!set) throw fault(`expected the environment variable ${variable}, but it is not set. Set it for the proxy.`);
    return set;
  });
  try {
    validateHeaderName(name);
    validateHeaderValue(name, value.trim());
  } catch {
    throw fault('expected a name, a colon and a value on one line. Write it as "Authorization: Bearer TOKEN".');
  }
  return [name.toLowerCase(), value.trim()];
}

/** Reads `--url` and each `--header`, in which `${NAME}` stands for an environment variable. */
export function parseEndpoint(url: string, headers: readonly string[]): Endpoint {
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) {
    const message = "--url: expected an http or https URL. Write it in full, as in http://localhost:8000/mcp.";
    throw new TimeError("invalid_input", "url", message);
  }
  return { url: new URL(url), headers: Object.fromEntries(headers.map(parseHeader)) };
}

// Not `fetch`, which gives up on an answer after five minutes of silence.
function sendTo(url: URL, { method, headers, body, signal }: Exchange): Promise<IncomingMessage> {
  const request = url.protocol === "https:" ? httpsRequest : httpRequest;
  const given = Object.fromEntries(Object.entries(headers).filter(([, value]) => value !== undefined));
  return new Promise((resolve, reject) => {
    request(url, { method, headers: given, signal }, resolve).on("error", reject).end(body);
  });
}

/** Makes a request. A redirect is followed only within the origin, which alone may see the headers. */
export async function send(endpoint: Endpoint, exchange: Exchange): Promise<IncomingMessage> {
  const headers = { ...endpoint.headers, ...exchange.headers };
  for (let url = endpoint.url, redirects = 0; ; redirects++) {
    const response = await sendTo(url, { ...exchange, headers });
    const keepsMethod = response.statusCode === 307 || response.statusCode === 308;
    if (!keepsMethod || redirects === MAX_REDIRECTS) return response;
    url = new URL(response.headers.location ?? "", url);
    if (url.origin !== endpoint.url.origin) return response;
    response.resume();
  }
}
