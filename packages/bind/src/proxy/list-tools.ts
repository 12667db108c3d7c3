import { isRecord } from "@time/instant/internal";
import { objectText } from "../mcp/json-text.js";
import type { ListedTool } from "../mcp/listed-tool.js";
import type { OwnRequests } from "./own-requests.js";

/** A server's tools, and the error that cut the list short, if one did. */
export interface Listing {
  readonly tools: readonly ListedTool[];
  readonly failure?: string;
}

const MAX_PAGES = 1000;

/** Whether an entry of a tool list has what binding needs. */
export function isListedTool(entry: unknown): entry is ListedTool {
  return isRecord(entry) && typeof entry.name === "string" && isRecord(entry.inputSchema);
}

/** Asks for every page of a server's tools. `meta` is the text of the `_meta` that its protocol revision requires. */
export async function listTools(requests: OwnRequests, meta: string | undefined): Promise<Listing> {
  const tools: ListedTool[] = [];
  for (let page = 0, cursor: string | undefined; page < MAX_PAGES; page++) {
    const params = objectText(Object.entries({ cursor: JSON.stringify(cursor), _meta: meta }));
    const { result, error } = await requests.send("tools/list", params);
    if (!Array.isArray(result?.tools)) return { tools, failure: String(error?.message ?? "its answer has no tools") };
    tools.push(...result.tools.filter(isListedTool));
    if (typeof result.nextCursor !== "string" || result.nextCursor === (cursor ?? "")) return { tools };
    cursor = result.nextCursor;
  }
  return { tools, failure: `its list of tools has more than ${MAX_PAGES} pages` };
}
