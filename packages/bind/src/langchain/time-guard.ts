import { type ToolCall, ToolMessage } from "@langchain/core/messages";
import { AsyncLocalStorageProviderSingleton } from "@langchain/core/singletons";
import { readMessages, readTools, type ToolDefinition } from "@time/audit";
import { Guard, type GuardOptions } from "../core/guard/guard.js";
import { RecentMap } from "../core/run/recent-map.js";
import type { CallContext } from "./bind-tool.js";
import { inputSchemaOf } from "./parse-input.js";

/** A middleware of `createAgent`. It is written out, so that only `@langchain/core` is needed. */
export interface TimeGuard {
  readonly name: "TimeGuard";
  wrapModelCall<Request, Answer>(
    request: Request,
    handler: (request: Request) => Answer | Promise<Answer>,
  ): Promise<Answer>;
  wrapToolCall<Request, Answer>(
    request: Request,
    handler: (request: Request) => Answer | Promise<Answer>,
  ): Promise<Answer | ToolMessage>;
}

const MAX_AWAITED_CALLS = 1000;
const definitions = /* @__PURE__ */ new WeakMap<object, ToolDefinition | undefined>();

function definitionOf(tool: { name: string; description?: string; schema?: object }): ToolDefinition | undefined {
  if (!definitions.has(tool)) {
    const inputSchema = tool.schema && inputSchemaOf(tool.schema);
    definitions.set(tool, readTools([{ name: tool.name, description: tool.description, inputSchema }])[0]);
  }
  return definitions.get(tool);
}

const keyOf = ({ id, args }: ToolCall): string => JSON.stringify([id, args]);

/**
 * A middleware with which no tool runs with a time that is not the one that the person gave. The model gets a
 * `ToolMessage` with the status `error`, which says why and what to send.
 *
 * @example createAgent({ model, tools, middleware: [timeGuard({ zone: "Europe/Berlin" })] })
 */
export function timeGuard<Context = unknown>(options: GuardOptions<CallContext<Context>>): TimeGuard {
  const guard = new Guard(options);
  // The system prompt is not among the state's messages, and only a model's request has it.
  const prompts = new RecentMap<string, unknown>(MAX_AWAITED_CALLS);
  return {
    name: "TimeGuard",
    async wrapModelCall(request, handler) {
      const answer = await handler(request);
      for (const call of Object(answer).tool_calls ?? []) prompts.set(keyOf(call), Object(request).systemMessage);
      return answer;
    },
    async wrapToolCall(request, handler) {
      const { toolCall, tool, state, runtime } = Object(request);
      const { id, name, args } = toolCall;
      const all = readMessages([prompts.get(keyOf(toolCall)), ...state.messages]);
      prompts.delete(keyOf(toolCall));
      // The calls of this step have yet to run.
      const step = all.map(({ role }) => role).lastIndexOf("assistant");
      const content = await guard.check({
        call: { id, name, arguments: args },
        tool: tool && definitionOf(tool),
        messages: all.slice(0, step),
        // A middleware's runtime keeps only the context that it declares itself. The node's config has all of it.
        context: AsyncLocalStorageProviderSingleton.getRunnableConfig() ?? runtime,
      });
      return content === undefined
        ? handler(request)
        : new ToolMessage({ status: "error", content, name, tool_call_id: id });
    },
  };
}
