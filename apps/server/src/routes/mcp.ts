import { createMcpHandler } from "@modelcontextprotocol/server";
import { unmarkDigits } from "@time/period-form/json";
import type { FastifyInstance } from "fastify";
import type { CatalogOptions } from "../catalog-options.js";
import { catalogServerFactory } from "../mcp/catalog-server.js";
import { parseMessage } from "../mcp/parse-message.js";
import { readJsonAsText } from "../text-body.js";

/** A JSON-RPC batch may hold 100 calls, and all their answers are in memory at once. */
const MAX_ANSWERED_CHARS = 4 * 1024 * 1024;

/** MCP over Streamable HTTP, with no sessions. The SDK sees a body that is not JSON, so that its faults get JSON-RPC errors. */
export function addMcpRoute(scope: FastifyInstance, options: CatalogOptions): void {
  const mcp = createMcpHandler(catalogServerFactory(options, MAX_ANSWERED_CHARS));
  scope.addHook("onClose", () => mcp.close());
  readJsonAsText(scope);
  scope.post<{ Body?: string }>("/mcp", async ({ method, headers, body = "" }) => {
    const request = new Request("http://localhost/mcp", { method, headers: headers as Record<string, string>, body });
    const response = await mcp.fetch(request, { parsedBody: parseMessage(body) });
    return response.body ? new Response(response.body.pipeThrough(withDigits()), response) : response;
  });
}

/** The SDK writes each message as one chunk. */
function withDigits(): TransformStream<Uint8Array, Uint8Array> {
  const decoder = new TextDecoder();
  return new TransformStream({
    transform: (chunk, output) => output.enqueue(Buffer.from(unmarkDigits(decoder.decode(chunk, { stream: true })))),
  });
}
