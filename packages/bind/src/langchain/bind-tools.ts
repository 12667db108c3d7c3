import { invalidInput, isRecord } from "@time/instant/internal";
import type { Arguments } from "@time/period-form";
import { type BindAllOptions, ToolSetOptions } from "../core/run/bind-all.js";
import { type BoundTool, bindTool, type CallContext } from "./bind-tool.js";
import { inputSchemaOf } from "./parse-input.js";

/**
 * Binds each structured tool that takes a time, by what its schema says, and leaves the others as they are.
 *
 * @example createAgent({ model, tools: bindTools(tools, { turn: () => turn }) })
 */
export function bindTools<Given extends object, Context = unknown>(
  tools: readonly Given[],
  options: BindAllOptions<CallContext<Context>>,
): (Given | BoundTool<Arguments, unknown>)[] {
  if (!Array.isArray(tools))
    throw invalidInput("tools", "a list of tools", tools, "Pass what you would pass to the agent.");
  const set = new ToolSetOptions(options);
  set.expectAmong(tools.map(({ name }) => name));
  return tools.map((tool) => {
    if (typeof tool.invoke !== "function" || !isRecord(tool.schema)) return tool;
    // Its MCP adapter keeps a server's hints in the metadata.
    const { name, description, metadata } = tool;
    const own = set.of({
      name,
      description,
      inputSchema: inputSchemaOf(tool.schema),
      annotations: metadata?.annotations,
    });
    return own ? bindTool(tool, own) : tool;
  });
}
