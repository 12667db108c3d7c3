import { isRecord } from "@time/instant/internal";
import { itemsOf, membersOf, objectText, textAt } from "../mcp/json-text.js";

/** A JSON-RPC id as JSON text, so that `1` is not `"1"` and a large number keeps its digits. */
export type IdText = string;

/** A JSON-RPC message: a request has an id and a method, a notification only a method, and a response only an id. */
export interface Message {
  readonly text: string;
  readonly id: IdText | undefined;
  readonly method: string | undefined;
  readonly params: Record<string, unknown>;
  readonly result: Record<string, unknown> | undefined;
  readonly error: Record<string, unknown> | undefined;
}

const INTERNAL_ERROR = -32603;
const PROTOCOL_PREFIX = "io.modelcontextprotocol/";
const VERSION_KEY = `${PROTOCOL_PREFIX}protocolVersion`;

/** A value if it is an object, else an empty one: a peer's message may hold anything. */
export function fieldsOf(value: unknown): Record<string, unknown> {
  return isRecord(value) ? value : {};
}

function idText(id: unknown, text: string, ...path: string[]): IdText | undefined {
  if (typeof id === "string" || Number.isSafeInteger(id)) return JSON.stringify(id);
  return typeof id === "number" ? textAt(text, ...path) : undefined;
}

function toMessage(text: string, value: unknown): Message {
  const { id, method, params, result, error } = fieldsOf(value);
  return {
    text,
    id: idText(id, text, "id"),
    method: typeof method === "string" ? method : undefined,
    params: fieldsOf(params),
    result: isRecord(result) ? result : undefined,
    error: isRecord(error) ? error : undefined,
  };
}

/** The messages in a text: one, or those of a batch, or none if it is not JSON. */
export function parseMessages(text: string): Message[] {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return [];
  }
  const batch = Array.isArray(value) ? value : undefined;
  return batch ? itemsOf(text).map((item, index) => toMessage(item, batch[index])) : [toMessage(text, value)];
}

/** The id of the request that a message makes, if it makes one. */
export function requestIdOf({ id, method }: Message): IdText | undefined {
  return method === undefined ? undefined : id;
}

/** The id of the request that a message answers, if it answers one. */
export function answeredIdOf({ id, method }: Message): IdText | undefined {
  return method === undefined ? id : undefined;
}

/** The id of the request that a message cancels, if it cancels one. */
export function cancelledIdOf({ method, params, text }: Message): IdText | undefined {
  return method === "notifications/cancelled" ? idText(params.requestId, text, "params", "requestId") : undefined;
}

/** The protocol revision that a request states. From 2026-07-28 each does, and there is no `initialize`. */
export function statedRevisionOf({ params }: Message): string | undefined {
  const revision = fieldsOf(params._meta)[VERSION_KEY];
  return typeof revision === "string" ? revision : undefined;
}

/** The part of a request's `_meta` that stands in for the handshake, which the proxy's own requests then need too. */
export function envelopeOf(request: Message): string | undefined {
  if (statedRevisionOf(request) === undefined) return undefined;
  const members = [...membersOf(textAt(request.text, "params", "_meta"))];
  return objectText(members.filter(([key]) => key.startsWith(PROTOCOL_PREFIX)));
}

/** A request, or a notification if it has no id. */
export function requestText(id: IdText | undefined, method: string, params: string): string {
  return `{"jsonrpc":"2.0",${id === undefined ? "" : `"id":${id},`}"method":"${method}","params":${params}}`;
}

/** The response to a request that succeeded. */
export function resultText(id: IdText, result: string): string {
  return `{"jsonrpc":"2.0","id":${id},"result":${result}}`;
}

/** The response to a request that the server cannot answer. */
export function errorText(id: IdText, reason: string): string {
  const error = { code: INTERNAL_ERROR, message: `attime proxy: ${reason}` };
  return `{"jsonrpc":"2.0","id":${id},"error":${JSON.stringify(error)}}`;
}
