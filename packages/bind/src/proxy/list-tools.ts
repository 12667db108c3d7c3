import { objectText } from "../mcp/json-text.js";
import { listPages } from "../mcp/list-pages.js";
import type { ListedTool } from "../mcp/listed-tool.js";
import type { OwnRequests } from "./own-requests.js";

/** A server's tools, and the error that cut the list short, if one did. */
export interface Listing {
  readonly tools: readonly ListedTool[];
  readonly failure?: string;
}

/** Asks for every page of a server's tools. `meta` is the text of the `_meta` that its protocol revision requires. */
export async function listTools(requests: OwnRequests, meta: string | undefined): Promise<Listing> {
  async function pageAt(cursor: string | undefined) {
    const params = objectText(Object.entries({ cursor: JSON.stringify(cursor), _meta: meta }));
    const { result, error } = await requests.send("tools/list", params);
    if (!Array.isArray(result?.tools)) throw new Error(String(error?.message ?? "its answer has no tools"));
    return { tools: result.tools, nextCursor: result.nextCursor };
  }
  const tools: ListedTool[] = [];
  try {
    for await (const tool of listPages(pageAt)) tools.push(tool);
    return { tools };
  } catch (error) {
    return { tools, failure: (error as Error).message };
  }
}
