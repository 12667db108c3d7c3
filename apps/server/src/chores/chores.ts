import { RecordJudge } from "@time/audit/traces";
import { parseJson, writeJson } from "@time/period-form/json";
import { TOOLS, type Tool } from "@time/tools";
import { Job, type Lot, type LotAnswer, lotAnswerer } from "@time/tools/batch";
import { type CatalogOptions, doorOf } from "../catalog-options.js";
import { type McpOverHttp, mcpOverHttp } from "../mcp/http.js";
import { auditSpans, type SpanAudit } from "./audit-spans.js";

/** The work behind the routes. Each takes and gives plain data, so that any thread can do it. A tool is its place in `TOOLS`. */
export interface Chores {
  execute(tool: number, body: string): string;
  rows(tool: number, lot: Lot): LotAnswer;
  spans(body: string): SpanAudit;
  mcp(
    headers: Record<string, string>,
    body: string,
  ): Promise<{ status: number; headers: [string, string][]; text: string }>;
}

/** The chores of a service with these options. */
export function choresOf(options: CatalogOptions): Chores {
  const door = doorOf(options);
  const judge = new RecordJudge({ zone: door.zone });
  let mcp: McpOverHttp | undefined;
  return {
    execute: (tool, body) =>
      writeJson(
        (TOOLS[tool] as Tool).execute(parseJson(body, "request", "Send one whole JSON object as the body."), door),
      ),
    rows: (tool, lot) => lotAnswerer(new Job(TOOLS[tool] as Tool, { door: { zone: options.zone } }))(lot),
    spans: (body) => auditSpans(judge, body),
    async mcp(headers, body) {
      mcp ??= mcpOverHttp(options);
      const response = await mcp.post(headers, body);
      return { status: response.status, headers: [...response.headers], text: await response.text() };
    },
  };
}
