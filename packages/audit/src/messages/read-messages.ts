import { isRecord } from "@time/instant/internal";
import type { Call, Message } from "../conversation.js";
import { type Fields, fieldsOf, itemsOf, textIn } from "./loose-json.js";
import { readCall, readParts, resultOf, TOOL_PARTS } from "./read-parts.js";

const ROLES: ReadonlyMap<unknown, Message["role"]> = new Map([
  ["system", "system"],
  ["developer", "system"],
  ["user", "user"],
  ["human", "user"],
  ["assistant", "assistant"],
  ["ai", "assistant"],
  ["model", "assistant"],
  ["tool", "tool"],
  ["function", "tool"],
]);

/** A message's own fields. LangChain has four ways to wrap them. */
function unwrapped(message: unknown): Fields {
  if (typeof message === "string") return { role: "user", content: message };
  if (Array.isArray(message)) return { role: message[0], content: message[1] };
  const fields = fieldsOf(message);
  if (isRecord(fields.kwargs)) {
    const className = String(itemsOf(fields.id).at(-1));
    return Object.assign({}, fields.kwargs, { type: className.replace(/Message(Chunk)?$/, "").toLowerCase() });
  }
  if (isRecord(fields.data) && ROLES.has(fields.type)) return { ...fields.data, type: fields.type };
  return typeof fields.getType === "function" ? { ...fields, type: fields.getType() } : fields;
}

function callsOf(message: Fields, inContent: Call[]): Call[] {
  const listed = itemsOf(message.calls ?? message.tool_calls ?? message.toolCalls ?? message.function_call);
  const stated = listed.length > 0 ? listed : itemsOf(fieldsOf(message.additional_kwargs).tool_calls);
  // LangChain lists the calls, and may leave them in the content too.
  return stated.length > 0 ? stated.flatMap((call) => readCall(fieldsOf(call)) ?? []) : inContent;
}

function readMessage(message: Fields): Message[] {
  // In the Responses API a call or a result is an item of its own.
  const isItem = TOOL_PARTS.has(message.type);
  const role = isItem
    ? "assistant"
    : ROLES.get(
        textIn(message.role ?? message.type)
          ?.trim()
          .toLowerCase(),
      );
  if (role === undefined) return [];
  const body = isItem ? [message] : (message.parts ?? message.content);
  const { texts, calls: inContent, results } = readParts(body);
  if (role === "tool") {
    return results.length > 0
      ? results
      : [resultOf(message.tool_call_id ?? message.callId ?? message.toolCallId, body)];
  }
  const content = texts.join("\n");
  // Anthropic sends results as the person's message, before anything that the person says.
  if (role !== "assistant") return content === "" ? results : [...results, { role, content }];
  const calls = callsOf(message, inContent);
  if (calls.length > 0) return [{ role, content, calls }, ...results];
  return content === "" ? results : [{ role, content }, ...results];
}

/**
 * Reads the messages of OpenAI's Chat Completions, Responses or Agents SDK, of Anthropic, of the AI SDK, of LangChain or
 * of OpenTelemetry's GenAI conventions. Text alone is the person's. What is none of those is left out.
 *
 * @example readMessages([{ type: "human", content: "Hi" }]) // [{ role: "user", content: "Hi" }]
 */
export function readMessages(messages: unknown): Message[] {
  const read: Message[] = [];
  for (const given of itemsOf(messages)) {
    const fields = unwrapped(given);
    for (const message of readMessage(fields)) {
      const last = read.at(-1);
      // Items that a model gave in one step are one message.
      if (message.calls && last?.role === "assistant" && TOOL_PARTS.has(fields.type)) {
        read[read.length - 1] = { ...last, calls: [...(last.calls ?? []), ...message.calls] };
      } else read.push(message);
    }
  }
  return read;
}
