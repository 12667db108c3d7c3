// How the window pane is told of a tool: by a preset, a period, a declared time or the tool's own schema.
import { invalidInput, isRecord } from "@time/instant/internal";
import { declareTimes, type ToolDescription } from "@time/period-form/infer";
import { tryJson } from "@time/period-form/json";
import { findPreset, PRESETS, type Preset } from "@time/period-form/presets";
import { slotsOfTime } from "@time/period-form/times";
import { describedTools } from "@time/tools";
import { element, find } from "../dom.js";
import { typedJson } from "../json-text.js";
import { useGroup } from "../pane/form-values.js";

/** A time that a pasted schema is sure of. */
interface Found {
  readonly label: string;
  readonly declaration: object;
}

/** A tool that takes a window by its `period`, or one time by its `declaration`. `left` is what its schema leaves open. */
export type Picked =
  | { readonly period: unknown; readonly preset?: Preset | undefined }
  | { readonly declaration: object; readonly left: readonly string[] };

const select = find("select#preset");
const own = find("textarea#period");
const which = find("select#which");
const readsOnly = find("input#reads-only");

const vendorOf = ({ name }: Preset): string => name.slice(0, name.indexOf("."));

function timesOf(described: readonly ToolDescription[]): { found: Found[]; left: string[] } {
  const tools = described.map((tool) => ({
    prefix: tool.name ? `${tool.name}: ` : "",
    ...declareTimes(tool, readsOnly.checked ? { readsOnly: true } : {}),
  }));
  return {
    found: tools.flatMap(({ prefix, times }) =>
      times.map((declaration) => ({
        declaration,
        label:
          prefix +
          slotsOfTime(declaration)
            .map(({ argument }) => argument)
            .join(", "),
      })),
    ),
    left: tools.flatMap(({ prefix, left }) =>
      left.map(({ argument, why }) => `${prefix}${argument} is left, as ${why}.`),
    ),
  };
}

/** Lists the presets by vendor. */
export function listPresets(): void {
  for (const label of [...new Set(PRESETS.map(vendorOf))].sort()) {
    const options = PRESETS.filter((preset) => vendorOf(preset) === label).map(({ name }) => new Option(name));
    select.append(element("optgroup", { label }, ...options));
  }
}

/** Shows the fields that apply to the tool that is chosen. */
export function arrangeTool(): void {
  find("p#preset-description").textContent = findPreset(select.value)?.description ?? "";
  useGroup(find("fieldset#own-period"), select.value === "own");
  useGroup(find("fieldset#schema-options"), describedTools(tryJson(own.value)).length > 0);
  useGroup(find("fieldset#call"), select.value !== "");
}

/** The tool that is chosen, if one is. Where a schema has several times, they are offered. */
export function pickedTool(): Picked | undefined {
  if (select.value !== "own")
    return select.value ? { period: select.value, preset: findPreset(select.value) } : undefined;
  const value = typedJson(own.value.trim(), "period");
  const tools = describedTools(value);
  if (tools.length === 0)
    return isRecord(value) && "kind" in value ? { declaration: value, left: [] } : { period: value };

  const { found, left } = timesOf(tools);
  const chosen = found.find(({ label }) => label === which.value) ?? found[0];
  which.replaceChildren(...found.map(({ label }) => new Option(label, label, false, label === chosen?.label)));
  if (chosen) return { declaration: chosen.declaration, left };
  const fix = left.length > 0 ? `${left.join(" ")} Say so in its description.` : "None of its arguments is a time.";
  throw invalidInput("period", "a tool with a time that its schema is sure of", undefined, fix);
}
