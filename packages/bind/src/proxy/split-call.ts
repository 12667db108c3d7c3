import type { Run } from "../core/choose/bind-call.js";
import { PartNotReadError, runCalls } from "../core/run/run-calls.js";
import { textAt, withTextAt } from "../mcp/json-text.js";
import { failureOf } from "../mcp/result.js";
import { JointProgress } from "./joint-progress.js";
import type { Message } from "./message.js";
import type { OwnRequests } from "./own-requests.js";
import { failedResult, joinedResult } from "./result-text.js";

/** What the calls of a split window need of the proxy. */
export interface Split {
  readonly requests: OwnRequests;
  readonly signal: AbortSignal;
  readonly toClient: (line: string) => void;
  /** The text of one call's arguments. It is asked for as the call is sent. */
  readonly argumentsOf: (index: number) => string;
}

const TASKS_CAPABILITY = [
  "_meta",
  "io.modelcontextprotocol/clientCapabilities",
  "extensions",
  "io.modelcontextprotocol/tasks",
];

function expectComplete(response: Message): Message {
  const { result, error } = response;
  if (result === undefined) throw new Error(String(error?.message ?? "the server gave no result"));
  if (result.isError === true) throw failureOf(result);
  if ((result.resultType ?? "complete") === "complete") return response;
  throw new Error("the tool needs more from the user, which it can get only in a call for one part at a time.");
}

/** Makes the calls of a split window as the proxy's own requests, and gives the text of their one result. */
export async function runSplit(request: Message, run: Run, split: Split): Promise<string> {
  const { requests, signal, toClient, argumentsOf } = split;
  const given = textAt(request.text, "params");
  // The client could not follow a task for each part, so the server is not offered that.
  const params = textAt(given, ...TASKS_CAPABILITY) ? withTextAt(given, TASKS_CAPABILITY, undefined) : given;
  const token = textAt(params, "_meta", "progressToken");
  const progress = token === undefined ? undefined : new JointProgress(token, run.calls.length, toClient);

  async function callPart(index: number): Promise<Message> {
    const options = { signal, onProgress: progress?.advance.bind(progress, index) };
    const response = await requests.send("tools/call", withTextAt(params, ["arguments"], argumentsOf(index)), options);
    progress?.finish(index);
    return expectComplete(response);
  }
  try {
    return joinedResult(await runCalls(run, (_args, index) => callPart(index), { signal }), run);
  } catch (error) {
    if (error instanceof PartNotReadError) return failedResult(error.message, request);
    throw error;
  }
}
