import { ToolMessage } from "@langchain/core/messages";
import { unsupportedInput } from "@time/instant/internal";
import { tryJson } from "@time/period-form/json";
import { joinResults, RECEIPT_META_KEY } from "../core/run/join-content.js";
import type { BoundOutput } from "../core/run/options.js";
import { PartNotReadError } from "../core/run/run-calls.js";

type Read = BoundOutput<unknown, unknown>;

function joined(messages: ToolMessage[], read: Read): ToolMessage {
  const failed = messages.findIndex(({ status }) => status === "error");
  const first = messages[Math.max(failed, 0)] as ToolMessage;
  const isSplit = messages.length > 1;
  if (read.receipt.text === "") return first;
  if (failed >= 0) {
    return isSplit
      ? new ToolMessage({ ...fieldsOf(first), content: new PartNotReadError(read, failed, first.text).message })
      : first;
  }
  const artifacts = messages.map(({ artifact }) => artifact);
  return new ToolMessage({
    ...fieldsOf(first),
    content: joinResults(
      messages.map(({ content }) => content),
      read,
    ) as ToolMessage["content"],
    artifact: isSplit && artifacts.some((artifact) => artifact !== undefined) ? artifacts : first.artifact,
    response_metadata: { ...first.response_metadata, [RECEIPT_META_KEY]: read.receipt },
  });
}

function fieldsOf({ id, name, status, tool_call_id, metadata, additional_kwargs }: ToolMessage) {
  return { id, name, status, tool_call_id, metadata, additional_kwargs };
}

/** One answer to a tool call, with the receipt, from what the tool answered to each real call. */
export function joinMessages(read: Read, toolCallId: string): unknown {
  const { outputs } = read;
  if (outputs.every((output) => ToolMessage.isInstance(output))) return joined(outputs, read);
  if (outputs.length > 1) {
    const fix = "A Command cannot be joined with others, so leave safeToRepeat off for this tool.";
    throw unsupportedInput("safeToRepeat", "a tool that answers with content", true, fix);
  }
  // A LangGraph Command carries its answer among the messages of its update.
  const { update } = Object(outputs[0]);
  if (Array.isArray(update?.messages)) {
    update.messages = update.messages.map((message: unknown) =>
      ToolMessage.isInstance(message) && message.tool_call_id === toolCallId ? joined([message], read) : message,
    );
  }
  return outputs[0];
}

/** What a tool's function gave, from the message that LangChain made of it, in which data has become JSON. */
export function ownOutputOf(output: unknown): unknown[] {
  if (!ToolMessage.isInstance(output)) return [output];
  const { status, content, artifact } = output;
  if (status === "error") return [];
  const data = (typeof content === "string" && /^[[{]/.test(content) && tryJson(content)) || content;
  return [artifact === undefined ? data : [data, artifact]];
}
