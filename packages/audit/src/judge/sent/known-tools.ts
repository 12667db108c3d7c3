import { isRecord, unlessRefused } from "@time/instant/internal";
import { argumentOf, sourceOf } from "@time/period-form";
import { fittingPreset, type Inference, inferTimeArguments } from "@time/period-form/infer";
import { type Preset, presetsOfTool, toPeriod } from "@time/period-form/presets";
import type { ToolDefinition } from "../../conversation.js";

/** What is known of a tool that no config declares. */
export interface KnownTool {
  readonly preset: Preset | undefined;
  /** What its schema says, if it has one. */
  readonly inference?: Inference | undefined;
}

/** A name with one of these is no chance likeness, as `search_events` or `get_annotations` may be. */
const NAMES_A_PRODUCT = /grafana|sentry|prometheus|loki|(?<![a-z])tempo(?![a-z])|pyroscope|agento11y/i;
const MOST_CACHED_TOOLS = 500;

// A trace repeats its tools in every record, and inference is the dearest step of a turn.
const known = new Map<string, KnownTool>();

/** A client may have put its server's name before the tool's own. */
const ownNameOf = (name: string): string => name.replace(/^.*(__|[.:/])/, "");

/** Whether a schema shows a time, and its unit, where a preset has one. A bare `{type: "integer"}` fits any. */
function bearsOut({ name }: Preset, inference: Inference): boolean {
  return sourceOf(toPeriod(name)).layouts.some(({ slots: [{ path }] }) => {
    const facts = inference.arguments[argumentOf(path)];
    return facts !== undefined && facts.as.length > 0 && !facts.unknown.includes("unit");
  });
}

function readSchema(tool: ToolDefinition): KnownTool {
  const inference = inferTimeArguments(tool);
  const preset = fittingPreset({ ...tool, name: ownNameOf(tool.name) }, inference);
  const isSure = preset && (NAMES_A_PRODUCT.test(tool.name) || bearsOut(preset, inference));
  return { preset: isSure ? preset : undefined, inference };
}

/** What a tool's name and schema say of it, or `undefined` if its schema is refused. */
export function knownTool(name: string, tool: ToolDefinition | undefined): KnownTool | undefined {
  if (!isRecord(tool?.inputSchema) || !isRecord(tool.inputSchema.properties))
    return { preset: NAMES_A_PRODUCT.test(name) ? presetsOfTool(ownNameOf(name))[0] : undefined };
  return unlessRefused(() => {
    const key = JSON.stringify(tool);
    const facts = known.get(key) ?? readSchema(tool);
    if (known.size >= MOST_CACHED_TOOLS) known.clear();
    known.set(key, facts);
    return facts;
  });
}
