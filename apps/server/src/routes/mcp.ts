import type { FastifyInstance } from "fastify";
import type { CatalogOptions } from "../catalog-options.js";
import { type Handover, isLarge } from "../chores/handover.js";
import { mcpOverHttp } from "../mcp/http.js";
import { readJsonAsText } from "../text-body.js";

/** MCP over Streamable HTTP. */
export function addMcpRoute(scope: FastifyInstance, options: CatalogOptions, handOver: Handover): void {
  const mcp = mcpOverHttp(options);
  scope.addHook("onClose", () => mcp.close());
  readJsonAsText(scope);
  scope.post<{ Body?: string }>("/mcp", async (request) => {
    const [headers, body] = [request.headers as Record<string, string>, request.body ?? ""];
    // A subscription's answer has no end, so it cannot come back whole.
    if (!isLarge(body) || headers["mcp-method"] === "subscriptions/listen") return mcp.post(headers, body);
    const { text, ...init } = await handOver("mcp", { ...headers }, body);
    return new Response(text || null, init);
  });
}
