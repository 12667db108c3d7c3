import type { AuditOptions } from "@time/audit/traces";
import type { JobOptions } from "@time/tools/batch";

/** What a thread is started for. */
export type Task = { readonly tool: string; readonly options: JobOptions } | { readonly audit: AuditOptions };
