import { unlessRefused } from "@time/instant/internal";
import { fittingPreset, inferTimeArguments, type ToolDescription } from "@time/period-form/infer";
import { presetsOfTool } from "@time/period-form/presets";
import type { TimeDeclaration } from "@time/period-form/times";
import { bindSchema } from "../core/binding/bind-schema.js";
import { inferredFor, type LeftArgument } from "../core/binding/infer-binding.js";
import { withPreset } from "../core/binding/with-preset.js";
import type { ListedTool } from "../mcp/listed-tool.js";

/** A tool's entry in a config: a preset's name, or the times that its schema is sure of. */
export type SuggestedBinding = { readonly period: string } | { readonly times: readonly TimeDeclaration[] };

/** How a tool is bound with no config, if at all, and the time arguments that are left to the model. */
export interface Suggestion {
  readonly tool: string;
  readonly binding: SuggestedBinding | undefined;
  readonly left: readonly LeftArgument[];
}

/** The name of a tool's preset, unless the tool has another use for the argument that binding would add. */
function presetToBind(tool: ListedTool): string | undefined {
  if (presetsOfTool(tool.name).length === 0) return undefined;
  return unlessRefused(() => {
    const described = tool as ToolDescription;
    const period = fittingPreset(described, inferTimeArguments(described))?.name;
    return period && bindSchema(tool.inputSchema, withPreset({ period }, period)) && period;
  });
}

/** A known server's tool, which has a preset's name and arguments, gets that preset. Any other gets what is inferred. */
export function suggestBinding(tool: ListedTool): Suggestion {
  const period = presetToBind(tool);
  if (period !== undefined) return { tool: tool.name, binding: { period }, left: [] };
  const { times = [], left = [] } = inferredFor({}, tool as never) ?? {};
  return { tool: tool.name, binding: times.length > 0 ? { times } : undefined, left };
}

/** The config that binds a server's tools as the proxy does with none. */
export function suggestConfig(tools: readonly ListedTool[]): { readonly tools: Record<string, SuggestedBinding> } {
  const entries = tools.map(suggestBinding).flatMap(({ tool, binding }) => (binding ? [[tool, binding] as const] : []));
  return { tools: Object.fromEntries(entries) };
}
