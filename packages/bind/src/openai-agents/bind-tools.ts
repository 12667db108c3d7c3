import { type FunctionTool, type RunContext, type Tool, tool } from "@openai/agents";
import { invalidInput } from "@time/instant/internal";
import { type BindAllOptions, ToolSetOptions } from "../core/run/bind-all.js";
import { bindTool } from "./bind-tool.js";

/** What a finished tool answers for a failure, unless it has an error function of its own. */
const FAILURE = "An error occurred while running the tool.";

/** A definition that makes a finished tool anew. */
function definitionOf({ invoke, isEnabled, ...rest }: FunctionTool): object {
  return {
    ...rest,
    isEnabled: ({ runContext, agent }: { runContext: RunContext; agent: never }) => isEnabled(runContext, agent),
    async execute(input: unknown, context: RunContext, details: Parameters<typeof invoke>[2]) {
      const output = await invoke(context, JSON.stringify(input), details);
      // A failure must get no receipt.
      if (typeof output === "string" && output.startsWith(FAILURE)) throw new Error(output);
      return output;
    },
  };
}

/**
 * Binds each function tool that takes a time, by what its schema says, and leaves the others as they are. Each is a
 * finished tool, or what you would pass to `tool()`.
 *
 * @example new Agent({ name: "aide", tools: bindTools(tools, { turn: ({ context }) => context.turn }) })
 */
export function bindTools<Context = unknown>(
  tools: readonly object[],
  options: BindAllOptions<RunContext<Context>>,
): Tool<Context>[] {
  if (!Array.isArray(tools))
    throw invalidInput("tools", "a list of tools", tools, "Pass what you would pass to the agent.");
  const set = new ToolSetOptions(options);
  const finished: Tool[] = tools.map((given) => ("execute" in given ? tool(given) : given));
  set.expectAmong(finished.map(({ name }) => name));
  return finished.map((made, index) => {
    if (made.type !== "function") return made;
    const own = set.of({ name: made.name, description: made.description, inputSchema: made.parameters });
    if (own === undefined) return made;
    return bindTool((made === tools[index] ? definitionOf(made) : tools[index]) as never, own as never);
  }) as Tool<Context>[];
}
