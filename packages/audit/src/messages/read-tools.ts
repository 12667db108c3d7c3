import { isRecord } from "@time/instant/internal";
import type { ToolDefinition } from "../conversation.js";
import { fieldsOf, itemsOf, opened, textIn } from "./loose-json.js";

/** Reads tool definitions as OpenAI, Anthropic, the AI SDK or MCP spell them, each as an object or as its JSON text. */
export function readTools(tools: unknown): ToolDefinition[] {
  const read: ToolDefinition[] = [];
  for (const given of itemsOf(tools)) {
    const outer = fieldsOf(given);
    const tool = isRecord(outer.function) ? outer.function : outer;
    const name = textIn(tool.name);
    const schema = opened(tool.inputSchema ?? tool.input_schema ?? tool.parameters);
    if (name)
      read.push({
        name,
        description: textIn(tool.description),
        inputSchema: isRecord(schema) ? schema : undefined,
        annotations: isRecord(tool.annotations) ? tool.annotations : undefined,
      });
  }
  return read;
}
