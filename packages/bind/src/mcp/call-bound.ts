import type { Arguments } from "@time/period-form";
import type { Binder, ModelCall } from "../core/run/binder.js";
import { PartNotReadError, type RunOptions } from "../core/run/run-calls.js";
import { errorResult, failureOf, joinedResult } from "./result.js";

/** The result of an MCP tool. */
export type ToolResult = { readonly [key: string]: unknown };

/** Makes the real calls for one call of the model's, and gives one result with a receipt. */
export async function callBound<Context>(
  binder: Binder<Context, Arguments, ToolResult>,
  call: ModelCall<Context>,
  send: (args: Arguments) => Promise<ToolResult>,
  signal: RunOptions["signal"],
): Promise<ToolResult> {
  const run = await binder.dispatch(call);
  if (run.action === "refuse") return errorResult(run.message);
  async function sendPart(args: Arguments): Promise<ToolResult> {
    const result = await send(args);
    if (result.isError) throw failureOf(result);
    return result;
  }
  try {
    const read = await binder.read(run, run.calls.length > 1 ? sendPart : send, signal);
    const results = read.outputs.map((output) => JSON.stringify(output));
    return JSON.parse(joinedResult(results, read));
  } catch (error) {
    if (error instanceof PartNotReadError) return errorResult(error.message);
    throw error;
  }
}
