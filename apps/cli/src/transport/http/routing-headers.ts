import { fieldsOf, type Message, statedRevisionOf } from "@time/bind/proxy";
import type { HeaderMap } from "./endpoint.js";

/** The parameter that `Mcp-Name` repeats, for each method that has one. */
const NAMING_PARAMETERS: ReadonlyMap<string | undefined, string> = new Map([
  ["tools/call", "name"],
  ["prompts/get", "name"],
  ["resources/read", "uri"],
  ...["get", "update", "cancel"].map((verb) => [`tasks/${verb}`, "taskId"] as const),
  ...["poll", "stream", "subscribe", "unsubscribe"].map((verb) => [`events/${verb}`, "name"] as const),
]);

const PLAIN_VALUE = /^(?!=\?base64\?.*\?=$)[!-~]([\t -~]*[!-~])?$/;

function headerValue(value: unknown): string | undefined {
  if (value === undefined || typeof value === "object") return undefined;
  if (Number.isInteger(value) && !Number.isSafeInteger(value)) return undefined;
  const text = String(value);
  return PLAIN_VALUE.test(text) ? text : `=?base64?${Buffer.from(text).toString("base64")}?=`;
}

function parameterHeaders(schema: unknown, value: unknown): [string, string | undefined][] {
  const { properties, "x-mcp-header": name } = fieldsOf(schema);
  if (typeof name === "string") return [[`mcp-param-${name.toLowerCase()}`, headerValue(value)]];
  return Object.entries(fieldsOf(properties)).flatMap(([key, inner]) => parameterHeaders(inner, fieldsOf(value)[key]));
}

/** From revision 2026-07-28, a request repeats parts of its body as headers, and a server refuses it without them. */
export class RoutingHeaders {
  private readonly schemas = new Map<unknown, unknown>();

  /** Notes a page of tools, whose schemas say which arguments are repeated. */
  learn(tools: unknown): void {
    if (!Array.isArray(tools)) return;
    for (const { name, inputSchema } of tools.map(fieldsOf)) this.schemas.set(name, inputSchema);
  }

  /** The headers of a message: none, if it is of an earlier revision. */
  of(message: Message): HeaderMap {
    const revision = statedRevisionOf(message);
    if (revision === undefined) return {};
    const { method, params } = message;
    const naming = NAMING_PARAMETERS.get(method);
    const schema = method === "tools/call" ? this.schemas.get(params.name) : undefined;
    return {
      "mcp-protocol-version": revision,
      "mcp-method": method,
      "mcp-name": naming && headerValue(params[naming]),
      ...Object.fromEntries(parameterHeaders(schema, params.arguments)),
    };
  }
}
