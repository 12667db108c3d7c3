import type { AuditOptions } from "@time/audit/traces";
import type { CatalogOptions } from "@time/server/mcp";
import type { JobOptions } from "@time/tools/batch";

/** What a thread is started for: lots of a run, lots of an audit, or a service's errands. */
export type Task =
  | { readonly tool: string; readonly options: JobOptions }
  | { readonly audit: AuditOptions }
  | { readonly service: CatalogOptions };
