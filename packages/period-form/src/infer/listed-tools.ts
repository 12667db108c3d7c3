import { invalidInput, isRecord } from "@time/instant/internal";
import type { ToolDescription } from "./facts.js";

const SCHEMA_KEYS = ["inputSchema", "input_schema", "parameters"];

function toolOf(value: unknown, field: string): ToolDescription {
  const outer = isRecord(value) ? value : {};
  const tool = [outer.function, outer.tool].find(isRecord) ?? outer;
  const inputSchema =
    SCHEMA_KEYS.map((key) => tool[key]).find(isRecord) ?? (isRecord(tool.properties) ? tool : undefined);
  if (inputSchema || typeof (tool.name ?? tool.type) === "string") return { ...tool, inputSchema: inputSchema ?? {} };
  throw invalidInput(
    field,
    "a tool, with its name and its schema",
    value,
    'Write it like {"name": …, "inputSchema": {…}}.',
  );
}

/**
 * The tools in a document: one tool, a list, or the answer to `tools/list`. Each may be in the shape of MCP, OpenAI or
 * Anthropic, or be a bare JSON Schema.
 */
export function toolsIn(document: unknown, field = "tools"): ToolDescription[] {
  const outer = isRecord(document) && isRecord(document.result) ? document.result : document;
  const listed = isRecord(outer) && Array.isArray(outer.tools) ? outer.tools : outer;
  return Array.isArray(listed) ? listed.map((one, index) => toolOf(one, `${field}.${index}`)) : [toolOf(listed, field)];
}
