import type { Tool, ToolResultPart } from "ai";
import { joinResults } from "../core/run/join-content.js";
import type { BoundOutput } from "../core/run/options.js";
import { PartNotReadError } from "../core/run/run-calls.js";

type ModelOutput = ToolResultPart["output"];

const textOf = (value: unknown): string => (typeof value === "string" ? value : JSON.stringify(value ?? null));

/** What the model reads of a bound tool's output: what it would have read of each of the tool's own, and the receipt. */
export async function modelOutputOf(
  read: BoundOutput<unknown, unknown>,
  toolCallId: string,
  tool: Tool,
): Promise<ModelOutput> {
  if (read.receipt.text === "") {
    const [input, output] = [read.inputs[0], read.outputs[0]];
    const plain =
      typeof output === "string" ? { type: "text", value: output } : { type: "json", value: output ?? null };
    return (await tool.toModelOutput?.({ toolCallId, input, output })) ?? (plain as ModelOutput);
  }
  const results = [];
  for (const [index, output] of read.outputs.entries()) {
    const own = await tool.toModelOutput?.({ toolCallId, input: read.inputs[index], output });
    if (own === undefined) results.push(textOf(output));
    else if (own.type === "content") results.push(own.value);
    else if (own.type === "text" || own.type === "json") results.push(textOf(own.value));
    else if (read.outputs.length === 1) return own;
    else {
      const why = textOf("value" in own ? own.value : own.reason);
      return { type: "error-text", value: new PartNotReadError(read, index, why).message };
    }
  }
  const value = joinResults(results, read);
  return typeof value === "string" ? { type: "text", value } : { type: "content", value };
}
