import { expectObject } from "@time/instant/internal";
import { asSchema, type Tool } from "ai";
import { type BindAllOptions, ToolSetOptions } from "../core/run/bind-all.js";
import { bindLazily } from "./bind-tool.js";
import type { CallOptions } from "./pinned-input.js";

/**
 * Binds each tool that takes a time, by what its schema says, and leaves the others as they are.
 *
 * @example generateText({ model, prompt, tools: bindTools(tools, { turn: () => turn }), stopWhen })
 */
export function bindTools<Name extends string>(
  tools: Readonly<Record<Name, Tool>>,
  options: BindAllOptions<CallOptions>,
): Record<Name, Tool> {
  const set = new ToolSetOptions(options);
  set.expectAmong(Object.keys(expectObject(tools, "tools")));
  function bind(name: string, tool: Tool): Tool {
    if (tool.execute === undefined && !set.isNamed(name)) return tool;
    const description = typeof tool.description === "string" ? tool.description : undefined;
    const optionsFor = (inputSchema: unknown) => set.of({ name, description, inputSchema });
    const schema = asSchema(tool.inputSchema).jsonSchema;
    // Whether a schema that is a promise has a time is known only after the tool must be answered.
    if (typeof schema.then === "function") {
      return bindLazily(tool, `tools.${name}`, (resolved) => optionsFor(resolved) ?? { turn: options.turn, times: [] });
    }
    const own = optionsFor(schema);
    return own ? bindLazily(tool, `tools.${name}`, () => own) : tool;
  }
  return Object.fromEntries(Object.entries<Tool>(tools).map(([name, tool]) => [name, bind(name, tool)])) as Record<
    Name,
    Tool
  >;
}
