import { createMcpHandler } from "@modelcontextprotocol/server";
import { unmarkDigits } from "@time/period-form/json";
import type { CatalogOptions } from "../catalog-options.js";
import { catalogServerFactory } from "./catalog-server.js";
import { parseMessage } from "./parse-message.js";

/** A JSON-RPC batch may hold 100 calls, and all their answers are in memory at once. */
const MAX_ANSWERED_CHARS = 4 * 1024 * 1024;

/** MCP over Streamable HTTP, with no sessions. */
export interface McpOverHttp {
  post(headers: Record<string, string>, body: string): Promise<Response>;
  close(): Promise<void>;
}

/** The SDK writes each message as one chunk. */
function withDigits(): TransformStream<Uint8Array, Uint8Array> {
  const decoder = new TextDecoder();
  return new TransformStream({
    transform: (chunk, output) => output.enqueue(Buffer.from(unmarkDigits(decoder.decode(chunk, { stream: true })))),
  });
}

/** The SDK sees a body that is not JSON, so that its faults get JSON-RPC errors. */
export function mcpOverHttp(options: CatalogOptions): McpOverHttp {
  const mcp = createMcpHandler(catalogServerFactory(options, MAX_ANSWERED_CHARS));
  return {
    close: () => mcp.close(),
    async post(headers, body) {
      const request = new Request("http://localhost/mcp", { method: "POST", headers, body });
      const response = await mcp.fetch(request, { parsedBody: parseMessage(body) });
      return response.body ? new Response(response.body.pipeThrough(withDigits()), response) : response;
    },
  };
}
