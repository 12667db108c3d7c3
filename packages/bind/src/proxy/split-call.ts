import { textAt, withTextAt } from "../mcp/json-text.js";
import { failureOf } from "../mcp/result.js";
import { JointProgress } from "./joint-progress.js";
import type { Message } from "./message.js";
import type { OwnRequests } from "./own-requests.js";

/** What the calls of a split window need of the proxy. */
export interface Split {
  readonly requests: OwnRequests;
  readonly signal: AbortSignal;
  readonly toClient: (line: string) => void;
}

const TASKS_CAPABILITY = [
  "_meta",
  "io.modelcontextprotocol/clientCapabilities",
  "extensions",
  "io.modelcontextprotocol/tasks",
];

function completeResultOf({ result, error, text }: Message): string {
  if (result === undefined) throw new Error(String(error?.message ?? "the server gave no result"));
  if (result.isError === true) throw failureOf(result);
  if ((result.resultType ?? "complete") === "complete") return textAt(text, "result") as string;
  throw new Error("the tool needs more from the user, which it can get only in a call for one part at a time.");
}

/** What makes each call of a split window as the proxy's own request, from the text of its arguments to its result's. */
export function partSender(
  request: Message,
  parts: number,
  { requests, signal, toClient }: Split,
): (args: string, index: number) => Promise<string> {
  const given = textAt(request.text, "params");
  // The client could not follow a task for each part, so the server is not offered that.
  const params = textAt(given, ...TASKS_CAPABILITY) ? withTextAt(given, TASKS_CAPABILITY, undefined) : given;
  const token = textAt(params, "_meta", "progressToken");
  const progress = token === undefined ? undefined : new JointProgress(token, parts, toClient);

  return async (args, index) => {
    const options = { signal, onProgress: progress?.advance.bind(progress, index) };
    const response = await requests.send("tools/call", withTextAt(params, ["arguments"], args), options);
    progress?.finish(index);
    return completeResultOf(response);
  };
}
