import { isTimeError } from "@time/instant";
import { guessForms } from "@time/period-form/infer";
import { findPreset } from "@time/period-form/presets";
import { bindSchema } from "../core/binding/bind-schema.js";
import type { Binding } from "../core/binding/binding.js";
import type { ListedTool } from "../mcp/listed-tool.js";
import { defineProxyConfig } from "./config.js";
import { fieldsOf } from "./message.js";
import { presetsForTool } from "./preset-configs.js";

/** A tool's entry in a draft config. */
export interface DraftBinding {
  /** What a person has yet to confirm. */
  readonly guesses: readonly string[];
  readonly period: string | { readonly forms: readonly object[] };
  readonly windowArgument?: string;
}

/** Why a draft does not fit its tool, if it does not. */
function faultOf(tool: ListedTool, draft: DraftBinding): string | undefined {
  try {
    const { tools } = defineProxyConfig({ tools: { [tool.name]: draft } });
    bindSchema(tool.inputSchema, tools[tool.name] as Binding, `tools.${tool.name}`);
    return undefined;
  } catch (error) {
    if (isTimeError(error)) return error.message;
    throw error;
  }
}

function fromPreset(period: string): DraftBinding {
  const guess = `period: this is the tool of the preset ${period}, as its name and arguments are the same.`;
  return { guesses: [guess, ...(findPreset(period)?.unconfirmed ?? [])], period };
}

function fromSchema(tool: ListedTool): DraftBinding | undefined {
  const forms = guessForms(tool.inputSchema);
  if (forms.length === 0) return undefined;
  const draft = {
    guesses: forms.flatMap(({ guesses }) => guesses),
    period: { forms: forms.map(({ value }) => value) },
  };
  const fault = faultOf(tool, draft);
  if (fault === undefined) return draft;
  const renamed = { ...draft, windowArgument: "time_window" };
  if ("window" in fieldsOf(tool.inputSchema.properties) && faultOf(tool, renamed) === undefined) return renamed;
  return {
    ...draft,
    guesses: [`Correct this entry or remove it, as it does not fit the tool. ${fault}`, ...draft.guesses],
  };
}

/** A draft config for the tools that look time-bound. A schema never tells all, so each entry lists its `guesses`. */
export function suggestConfig(tools: readonly ListedTool[]): { readonly tools: Record<string, DraftBinding> } {
  const entries = tools.flatMap((tool) => {
    const known = presetsForTool(tool.name).map(fromPreset);
    const draft = known.find((one) => faultOf(tool, one) === undefined) ?? fromSchema(tool);
    return draft ? [[tool.name, draft] as const] : [];
  });
  return { tools: Object.fromEntries(entries) };
}
