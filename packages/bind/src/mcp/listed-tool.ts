import { isRecord } from "@time/instant/internal";
import type { JsonSchema } from "@time/period-form/schema";
import type { Binding } from "../core/binding/binding.js";

/** A tool as a server lists it. */
export interface ListedTool {
  readonly name: string;
  readonly inputSchema: JsonSchema;
  readonly outputSchema?: unknown;
  readonly annotations?: unknown;
}

/** A binding whose `safeToRepeat`, unless it has its own, is the tool's `readOnlyHint`. */
export function withHint<Given extends Pick<Binding, "safeToRepeat">>(binding: Given, tool: ListedTool): Given {
  const isReadOnly = isRecord(tool.annotations) && tool.annotations.readOnlyHint === true;
  return { ...binding, safeToRepeat: binding.safeToRepeat ?? isReadOnly };
}
