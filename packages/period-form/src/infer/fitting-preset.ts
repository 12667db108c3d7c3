// Other servers have tools of the same names, so a name alone does not say that a preset applies.
import { isRecord, unlessRefused } from "@time/instant/internal";
import { argumentOf } from "../arguments/path.js";
import type { Slot } from "../arguments/slot.js";
import type { Period } from "../declaration/period.js";
import { sourceOf } from "../declaration/source.js";
import type { Preset } from "../presets/preset.js";
import { presetsOfTool } from "../presets/preset-list.js";
import { toPeriod } from "../presets/to-period.js";
import { expectFit } from "../schema/expect-fit.js";
import type { Inference, InferredArgument, ToolDescription } from "./facts.js";

const isEpoch = (spelling: string): boolean => spelling.startsWith("epoch-");

/** Whether a schema states a unit of epochs, and the period would read digits in another or never write them. */
function statesOtherUnit({ as, unknown }: InferredArgument, taken: readonly string[]): boolean {
  const stated = unknown.includes("unit") ? [] : as.filter(isEpoch);
  if (stated.length === 0 || stated.some((spelling) => taken.includes(spelling))) return false;
  return taken.some(isEpoch) || stated.length === as.length;
}

function isContradicted(period: Period, inference: Inference): boolean {
  const { layouts, habits } = sourceOf(period);
  const factsAt = ({ path }: Slot) => inference.arguments[argumentOf(path)];
  const ends = layouts.flatMap(({ from, to }) => [from, to]).filter((end) => end !== undefined);
  const taken = [...ends.map(({ spelling }) => spelling), ...(habits.also ?? [])].map(({ as }) => as);
  return (
    layouts.some(({ form, slots }) => form.kind === "lookback" && factsAt(slots[0])?.role === "lookahead") ||
    ends.map(({ slot }) => factsAt(slot)).some((facts) => facts && statesOtherUnit(facts, taken))
  );
}

/**
 * The preset of a known server's tool: it has the tool's name, the schema takes its arguments, and the schema states no
 * other unit or direction. `inference` is what `inferTimeArguments` gives for the tool.
 */
export function fittingPreset({ name, inputSchema }: ToolDescription, inference: Inference): Preset | undefined {
  // A schema that lists no arguments would fit any preset.
  if (!isRecord(inputSchema) || !isRecord(inputSchema.properties)) return undefined;
  return presetsOfTool(name ?? "").find((preset) => {
    const period = toPeriod(preset.name);
    return unlessRefused(() => {
      expectFit(inputSchema, { period, when: preset.when ?? {} }, preset.name);
      return !isContradicted(period, inference);
    });
  });
}
