import { isRecord } from "@time/instant/internal";
import type { Call, Message } from "../conversation.js";
import { type Fields, fieldsOf, textIn } from "./loose-json.js";

/** What the parts of one message hold. */
export interface Parts {
  readonly texts: string[];
  readonly calls: Call[];
  readonly results: Message[];
}

/** A call in any API's spelling. Arguments that are no JSON object count as none, since the tool never ran with them. */
export function readCall(call: Fields): Call | undefined {
  const inner = isRecord(call.function) ? call.function : call;
  const name = textIn(inner.name ?? inner.toolName);
  if (name === undefined) return undefined;
  const id = textIn(call.call_id ?? call.callId ?? call.toolCallId ?? call.id);
  const args = fieldsOf(inner.arguments ?? inner.args ?? inner.input);
  return id === undefined ? { name, arguments: args } : { id, name, arguments: args };
}

const partText = (part: unknown): string | undefined =>
  isRecord(part) && /^((in|out)put_)?text$/.test(String(part.type))
    ? textIn(part.text ?? part.content ?? part.value)
    : undefined;

/** A tool's result as text. The AI SDK wraps it in `{type, value}`, and others in a list of text parts. */
function resultText(result: unknown): string {
  if (typeof result === "string") return result;
  const value = isRecord(result) && "type" in result && "value" in result ? result.value : result;
  const texts = [value].flat().map(partText);
  if (texts.length > 0 && !texts.includes(undefined)) return texts.join("\n");
  return typeof value === "string" ? value : (JSON.stringify(value) ?? "");
}

/** A tool's message. */
export function resultOf(id: unknown, result: unknown): Message {
  const [callId, content] = [textIn(id), resultText(result)];
  return callId === undefined ? { role: "tool", content } : { role: "tool", content, callId };
}

type PartReader = (part: Fields, parts: Parts) => void;

const addCall: PartReader = (part, { calls }) => {
  const call = readCall(part);
  if (call) calls.push(call);
};

const addResult: PartReader = (part, { results }) => {
  const id = part.tool_use_id ?? part.toolCallId ?? part.call_id ?? part.callId ?? part.id;
  results.push(resultOf(id, part.output ?? part.response ?? part.result ?? part.content));
};

/** A part that holds a call and, once it has run, its result. */
const addBoth: PartReader = (part, parts) => {
  addCall(part, parts);
  if (part.output !== undefined && part.output !== null) addResult(part, parts);
};

/** The parts and items that are calls or results, by their `type`. */
export const TOOL_PARTS: ReadonlyMap<unknown, PartReader> = new Map([
  // Anthropic
  ["tool_use", addCall],
  ["mcp_tool_use", addCall],
  ["tool_result", addResult],
  ["mcp_tool_result", addResult],
  // OpenAI's Responses and Agents SDK
  ["function_call", addCall],
  ["mcp_call", addBoth],
  ["function_call_output", addResult],
  ["function_call_result", addResult],
  // The AI SDK
  ["tool-call", addCall],
  ["tool-result", addResult],
  ["dynamic-tool", addBoth],
  // OpenTelemetry's GenAI conventions, and LangChain's content blocks
  ["tool_call", addCall],
  ["tool_call_response", addResult],
]);

/** Sorts a message's content. Reasoning, images and the like are left out. */
export function readParts(content: unknown): Parts {
  const parts: Parts = { texts: [], calls: [], results: [] };
  for (const part of Array.isArray(content) ? content : [content]) {
    const text = textIn(part) ?? partText(part);
    if (text !== undefined) parts.texts.push(text);
    if (!isRecord(part)) continue;
    const read = TOOL_PARTS.get(part.type);
    if (read) read(part, parts);
    // The AI SDK's UI messages name the tool in the part's type.
    else if ("input" in part && String(part.type).startsWith("tool-")) {
      addBoth({ ...part, toolName: String(part.type).slice("tool-".length) }, parts);
    }
  }
  return parts;
}
