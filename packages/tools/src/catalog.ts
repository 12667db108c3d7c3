import { invalidInput } from "@time/instant/internal";
import type { Tool } from "./contract/tool.js";
import { durationApplyTool } from "./durations/apply.js";
import { durationBetweenTool } from "./durations/between.js";
import { durationCheckV1Tool } from "./durations/check-v1.js";
import { durationCheckV2Tool } from "./durations/check-v2.js";
import { timeCheckTool, timeReadBackTool, timeWriteTool } from "./times/time-tools.js";
import { toolInferTool } from "./times/tool-infer.js";
import { turnCheckTool } from "./turns/turn-check.js";
import { timeFindTool } from "./windows/time-find.js";
import { windowCheckTool } from "./windows/window-check.js";
import { windowConvertTool } from "./windows/window-convert.js";
import { windowPlanTool } from "./windows/window-plan.js";
import { windowReadBackTool } from "./windows/window-read-back.js";
import { windowResolveTool } from "./windows/window-resolve.js";

/** Every served version of every tool. A tool's versions stand oldest first. */
export const TOOLS: readonly Tool[] = [
  durationCheckV1Tool,
  durationCheckV2Tool,
  durationApplyTool,
  durationBetweenTool,
  timeFindTool,
  windowResolveTool,
  windowConvertTool,
  windowReadBackTool,
  windowPlanTool,
  windowCheckTool,
  turnCheckTool,
  toolInferTool,
  timeWriteTool,
  timeReadBackTool,
  timeCheckTool,
];

/** The tool with this id, at its newest version unless one is named. */
export function findTool(id: string, version?: string): Tool | undefined {
  return TOOLS.findLast(
    ({ manifest }) => manifest.id === id && (version === undefined || manifest.version === version),
  );
}

/** The newest version of each tool. */
export function newestTools(): Tool[] {
  return TOOLS.filter((tool) => findTool(tool.manifest.id) === tool);
}

/** The tool that `id` or `id@version` names. */
export function toolNamed(target: string, field = "tool"): Tool {
  const [id = "", version] = target.split(/@(.*)/s);
  const tool = findTool(id, version);
  if (tool) return tool;
  const versions = TOOLS.flatMap(({ manifest }) => (manifest.id === id ? [`${id}@${manifest.version}`] : []));
  const choices = versions.length > 0 ? versions : newestTools().map(({ manifest }) => manifest.id);
  throw invalidInput(field, "a tool of the catalog", target, `Use one of: ${choices.join(", ")}.`);
}
