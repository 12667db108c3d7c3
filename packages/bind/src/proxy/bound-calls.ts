import { isRecord } from "@time/instant/internal";
import type { Arguments } from "@time/period-form";
import type { Run } from "../core/choose/bind-call.js";
import type { Binder } from "../core/run/binder.js";
import { RecentMap } from "../core/run/recent-map.js";
import { PartNotReadError } from "../core/run/run-calls.js";
import { respell, textAt, withTextAt } from "../mcp/json-text.js";
import { errorResult, joinedResult } from "../mcp/result.js";
import { logLine } from "./log-line.js";
import { fieldsOf, type Message, statedRevisionOf } from "./message.js";
import type { OwnRequests } from "./own-requests.js";
import { partSender } from "./split-call.js";

/** What bound calls need of the proxy's host. */
export interface CallHost {
  readonly toClient: (line: string) => void;
  /** Takes a line of JSON for each call with a window that is sent to a bound tool. */
  readonly log?: (line: string) => void;
}

/** Gives the text that the client gets for a response of the server's. */
export type Rewrite = (response: Message) => string;

/** The client's request, while the proxy has it in hand. */
export interface Handling {
  readonly signal: AbortSignal;
  /** Hands it on to the server under its own id, so that its progress and cancellation need no translation. */
  readonly forward: (text: string, rewrite: Rewrite) => void;
}

const MAX_TASKS = 1000;

/** What a call has in common with its retry, which brings the input that the server asked for. */
const retryId = ({ params }: Message, state: unknown): string => JSON.stringify([params.arguments, state]);

/** A result that tells the model why it has no other, in the protocol revision of its request. */
function failedResult(why: string, request: Message): string {
  return JSON.stringify({ ...errorResult(why), ...(statedRevisionOf(request) && { resultType: "complete" }) });
}

/** A response whose tool result, at `path`, has the receipt. */
function withReceipt({ text }: Message, path: readonly string[], run: Run): string {
  const result = textAt(text, ...path);
  const joined = result && joinedResult([result], run);
  return joined === result ? text : withTextAt(text, path, joined);
}

/** The calls of bound tools, between JSON-RPC and the pipeline. */
export class BoundCalls {
  private readonly tasks = new RecentMap<unknown, Run>(MAX_TASKS);

  constructor(
    private readonly requests: OwnRequests,
    private readonly options: CallHost,
  ) {}

  /** Gives the text of the call's result, or nothing if it was forwarded for the server to answer. */
  async run(
    request: Message,
    binder: Binder<void, Arguments, string>,
    handling: Handling,
  ): Promise<string | undefined> {
    const { params, text } = request;
    const { signal, forward } = handling;
    const given = params.arguments ?? {};
    if (!isRecord(given)) return failedResult("The tool was not called. Send its arguments as a JSON object.", request);
    const isRetry = params.inputResponses !== undefined || params.requestState !== undefined;
    const id = isRetry ? retryId(request, params.requestState) : undefined;
    // A call that asks for a task must be answered with one.
    const run = await binder.dispatch({ args: given, context: undefined, id, mustBeOne: params.task != null });
    if (run.action === "refuse") return failedResult(run.message, request);
    signal.throwIfAborted();

    const { log, toClient } = this.options;
    const givenText = params.arguments == null ? undefined : textAt(text, "params", "arguments");
    const textOf = (args: Arguments | undefined): string => {
      const sent = respell(args, given, givenText);
      const line = log && !isRetry && logLine({ tool: params.name as string, given, sent }, run, binder.binding);
      if (line) log?.(line);
      return sent;
    };
    if (run.calls.length > 1) {
      const send = partSender(request, run.calls.length, { requests: this.requests, signal, toClient });
      try {
        const { outputs } = await binder.read(run, (args, _, index) => send(textOf(args), index), signal);
        return joinedResult(outputs, run);
      } catch (error) {
        if (error instanceof PartNotReadError) return failedResult(error.message, request);
        throw error;
      }
    }

    const sent = textOf(run.calls[0]);
    forward(sent === givenText ? text : withTextAt(text, ["params", "arguments"], sent), (response) => {
      const { resultType, requestState, taskId, task } = response.result ?? {};
      const startedTask = resultType === "task" ? taskId : params.task == null ? undefined : fieldsOf(task).taskId;
      run.release();
      // What the person agrees to is what runs, even if "yesterday" becomes another day while they make up their mind.
      if (resultType === "input_required") run.pin(retryId(request, requestState));
      else if (startedTask !== undefined) this.tasks.set(startedTask, run);
      else return withReceipt(response, ["result"], run);
      return response.text;
    });
    return undefined;
  }

  /** For a request that fetches the result of a bound call's task: what adds the receipt to it. */
  rewriteForTask({ method, params }: Message): Rewrite | undefined {
    const run = this.tasks.get(params.taskId);
    if (run === undefined) return undefined;
    // Revision 2025-11-25 has a method for the result. The later extension puts it in the task's last state.
    if (method === "tasks/result") return (response) => withReceipt(response, ["result"], run);
    return method === "tasks/get" ? (response) => withReceipt(response, ["result", "result"], run) : undefined;
  }
}
