import { isRecord, unlessRefused } from "@time/instant/internal";
import { type ToolDescription, toolsIn } from "@time/period-form/infer";

const DECLARING_KEYS = ["forms", "argument", "preset", "kind"];

const hasSchema = ({ inputSchema }: ToolDescription): boolean =>
  isRecord(inputSchema) && Object.keys(inputSchema).length > 0;

/** The tools in a value that was given in place of a period, in any shape that `toolsIn` reads. A declaration has none. */
export function describedTools(value: unknown): ToolDescription[] {
  if (isRecord(value) && DECLARING_KEYS.some((key) => key in value)) return [];
  const tools = unlessRefused(() => toolsIn(value)) ?? [];
  // What has only a name is more likely a misspelt period, which gets the better error as one.
  return tools.some(hasSchema) || (isRecord(value) && isRecord(value.inputSchema)) ? tools : [];
}
