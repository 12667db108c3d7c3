import type { Agent, FunctionTool, RunContext, ToolInputGuardrailDefinition } from "@openai/agents";
import { type Message, readMessages, readTools, type ToolDefinition } from "@time/audit";
import { invalidInput } from "@time/instant/internal";
import { Guard, type GuardOptions } from "../core/guard/guard.js";

/** What is known of a guarded agent. */
interface Watch {
  guard: Guard<RunContext>;
  readonly tools: Map<string, ToolDefinition | undefined>;
  /** A guardrail is given no conversation, so each run's is gathered from the agent's events. */
  readonly conversations: WeakMap<RunContext, Message[]>;
}

const watches = /* @__PURE__ */ new WeakMap<object, Watch>();

/** A call and its result, as the conversation has them. */
function exchangeOf(toolCall: object, content: string): Message[] {
  return [...readMessages([toolCall]), { role: "tool", content, callId: Object(toolCall).callId }];
}

// Agents may share a tool, so there is one guardrail, which acts only for those that are guarded.
const GUARDRAIL: ToolInputGuardrailDefinition = {
  type: "tool_input",
  name: "time",
  async run({ agent, context, toolCall }) {
    const watch = watches.get(agent);
    const [earlier, call] = [watch?.conversations.get(context), readMessages([toolCall])[0]?.calls?.[0]];
    if (!watch || !earlier || !call) return { behavior: { type: "allow" } };
    const prompt = readMessages([{ role: "system", content: await agent.getSystemPrompt(context) }]);
    const messages = [...prompt, ...earlier];
    const message = await watch.guard.check({ call, tool: watch.tools.get(call.name), messages, context });
    if (message === undefined) return { behavior: { type: "allow" } };
    earlier.push(...exchangeOf(toolCall, message));
    return { behavior: { type: "rejectContent", message } };
  },
};

function startWatch(agent: Agent, guard: Guard<RunContext>): void {
  const { tools, conversations }: Omit<Watch, "guard"> = { tools: new Map(), conversations: new WeakMap() };
  watches.set(agent, { guard, tools, conversations });
  agent.on("agent_start", (context, _, input) => conversations.set(context, readMessages(input)));
  agent.on("agent_tool_end", (context, _, result, { toolCall }) =>
    conversations.get(context)?.push(...exchangeOf(toolCall, result)),
  );
  // This, and not `tools`, also has those of the agent's MCP servers.
  const getAllTools = agent.getAllTools.bind(agent);
  agent.getAllTools = async (...given) => {
    const all = await getAllTools(...given);
    for (const tool of all.filter((one): one is FunctionTool => one.type === "function")) {
      tools.set(tool.name, readTools([tool])[0]);
      tool.inputGuardrails = [GUARDRAIL, ...(tool.inputGuardrails ?? []).filter((one) => one !== GUARDRAIL)];
    }
    return all;
  };
}

/**
 * Gives each function tool of an agent, and of those that it hands off to, a guardrail that rejects a time that is not
 * the one that the person gave. The model is told why, and what to send. It answers the same agent.
 *
 * @example await run(guardAgent(agent, { zone: "Europe/Berlin" }), "Remind me tomorrow at 3pm")
 */
export function guardAgent<Guarded extends { readonly handoffs: readonly unknown[] }, Context = unknown>(
  agent: Guarded,
  options: GuardOptions<RunContext<Context>>,
): Guarded {
  if (typeof Object(agent).getAllTools !== "function")
    throw invalidInput("agent", "an Agent", agent, "Pass new Agent(…).");
  const guard = new Guard(options as GuardOptions<RunContext>);
  // A set's loop also visits what is added to it, each once, so a circle of handoffs ends.
  const agents = new Set([agent as unknown as Agent]);
  for (const one of agents) {
    const watch = watches.get(one);
    if (watch) watch.guard = guard;
    else startWatch(one, guard);
    for (const handoff of one.handoffs) agents.add(("agent" in handoff ? handoff.agent : handoff) as Agent);
  }
  return agent;
}
