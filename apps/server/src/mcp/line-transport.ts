import { once } from "node:events";
import type { Readable, Writable } from "node:stream";
import {
  isJSONRPCNotification,
  isJSONRPCRequest,
  type JSONRPCMessage,
  ProtocolErrorCode,
  type Transport,
} from "@modelcontextprotocol/server";
import { isRecord } from "@time/instant/internal";
import { unmarkDigits } from "@time/period-form/json";
import { LIMITS } from "@time/tools";
import { lineReader } from "@time/tools/batch";
import { parseMessage } from "./parse-message.js";

/** The one revision of MCP that has JSON-RPC's batches. */
const BATCH_REVISION = "2025-03-26";
const MAX_BATCH_MESSAGES = 100;
const { ParseError, InvalidRequest, InvalidParams } = ProtocolErrorCode;

const failure = (id: unknown, code: number, message: string) => ({ jsonrpc: "2.0", id, error: { code, message } });

/** The answer to a message that the SDK would pass over in silence. */
function refusalOf(message: unknown): object | undefined {
  const { jsonrpc, id, method, params, result, error } = isRecord(message) ? message : ({} as Record<string, unknown>);
  const hasId = typeof id === "string" || Number.isSafeInteger(id);
  if (jsonrpc === "2.0" && typeof method === "string") {
    if (id === undefined) return undefined;
    if (hasId && params !== undefined)
      return failure(id, InvalidParams, "Invalid params: expected an object, as MCP defines it.");
  }
  if (method === undefined && (result ?? error) !== undefined) return undefined;
  return failure(hasId ? id : null, InvalidRequest, "Invalid Request: expected a JSON-RPC 2.0 request.");
}

/** MCP's stdio transport. Unlike the SDK's it answers every malformed line, takes batches and loses no digits. */
export class LineTransport implements Transport {
  onmessage?: Transport["onmessage"];
  onclose?: Transport["onclose"];
  onerror?: Transport["onerror"];
  private revision: unknown;
  /** Takes the response to the request that is being answered. */
  private awaited: { readonly id: unknown; readonly settle: (response: object) => void } | undefined;

  constructor(
    private readonly input: Readable,
    private readonly output: Writable,
  ) {}

  async start(): Promise<void> {
    void this.serve()
      .catch((error) => this.onerror?.(error))
      .finally(() => this.onclose?.());
  }

  async send(message: JSONRPCMessage): Promise<void> {
    if ("method" in message || message.id !== this.awaited?.id) return this.write(message);
    if ("result" in message) this.revision = message.result.protocolVersion ?? this.revision;
    this.awaited?.settle(message);
  }

  async close(): Promise<void> {
    this.input.destroy();
  }

  private async serve(): Promise<void> {
    const reader = lineReader(LIMITS.maxBodyBytes);
    for await (const chunk of this.input.setEncoding("utf8")) {
      for (const { text } of reader.push(chunk)) await this.write(await this.answerLine(text?.trim()));
    }
    for (const { text } of reader.end()) await this.write(await this.answerLine(text?.trim()));
  }

  private async answerLine(text: string | undefined): Promise<object | undefined> {
    if (text === "") return undefined;
    if (text === undefined)
      return failure(null, InvalidRequest, `Invalid Request: a line may have ${LIMITS.maxBodyBytes} characters.`);
    const value = parseMessage(text);
    if (value === undefined) return failure(null, ParseError, "Parse error: expected one JSON value on each line.");
    if (!Array.isArray(value)) return this.answer(value);
    if (this.revision !== BATCH_REVISION || value.length === 0 || value.length > MAX_BATCH_MESSAGES) {
      const rule = `a batch has 1 to ${MAX_BATCH_MESSAGES} messages, and only revision ${BATCH_REVISION} has batches`;
      return failure(null, InvalidRequest, `Invalid Request: ${rule}.`);
    }
    const responses: object[] = [];
    for (const message of value) responses.push(...[(await this.answer(message)) ?? []].flat());
    return responses.length > 0 ? responses : undefined;
  }

  /** Every tool answers at once, so requests are taken in turn. A subscription has no response until it ends. */
  private async answer(message: unknown): Promise<object | undefined> {
    if (isJSONRPCRequest(message) && message.method !== "subscriptions/listen") {
      return new Promise((settle) => {
        this.awaited = { id: message.id, settle };
        this.onmessage?.(message);
      });
    }
    if (!isJSONRPCRequest(message) && !isJSONRPCNotification(message)) return refusalOf(message);
    this.onmessage?.(message);
    return undefined;
  }

  private async write(message: object | undefined): Promise<void> {
    if (message && !this.output.write(`${unmarkDigits(JSON.stringify(message))}\n`)) await once(this.output, "drain");
  }
}
