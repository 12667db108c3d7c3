import { readMessages, readTools } from "@time/audit";
import type { Arguments } from "@time/period-form";
import { asSchema, type Tool } from "ai";
import { refusalError } from "../core/choose/choice.js";
import { Guard, type GuardOptions } from "../core/guard/guard.js";
import type { CallOptions } from "./pinned-input.js";

function guardTool(name: string, tool: Tool, guard: Guard<CallOptions>): Tool {
  const { description, execute, needsApproval, onInputAvailable } = tool;
  if (execute === undefined) return tool;
  const definition = Promise.resolve(asSchema(tool.inputSchema).jsonSchema).then(
    (inputSchema) => readTools([{ name, description, inputSchema }])[0],
  );
  /** What the model is told of each input that is stopped. */
  const stopped = new WeakMap<object, string>();
  return {
    ...tool,
    // The SDK awaits this before it asks for approval or runs the tool, and not again for a call that was approved.
    async onInputAvailable(options) {
      const { input, toolCallId: id, messages } = options;
      const call = { id, name, arguments: input as Arguments };
      const message = await guard.check({
        call,
        tool: await definition,
        messages: readMessages(messages),
        context: options,
      });
      if (message === undefined) await onInputAvailable?.(options);
      else stopped.set(input, message);
    },
    ...(needsApproval && {
      needsApproval: (input, options) =>
        !stopped.has(input) && (needsApproval === true || needsApproval(input, options)),
    }),
    execute(input, options) {
      const message = stopped.get(input);
      if (message !== undefined) throw refusalError({ message });
      return execute.call(tool, input, options);
    },
  } as Tool;
}

/**
 * The same tools, of which none runs with a time that is not the one that the person gave. The model gets a tool error
 * that says why, and what to send.
 *
 * @example generateText({ model, messages, tools: guardTools(tools, { zone: "Europe/Berlin" }), stopWhen })
 */
export function guardTools<Tools extends Record<string, Tool>>(
  tools: Tools,
  options: GuardOptions<CallOptions>,
): Tools {
  const guard = new Guard(options);
  return Object.fromEntries(Object.entries(tools).map(([name, tool]) => [name, guardTool(name, tool, guard)])) as Tools;
}
