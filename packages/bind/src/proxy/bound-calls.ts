import { isRecord } from "@time/instant/internal";
import type { Turn } from "../core/binding/turn.js";
import { dispatch, type Run, settingOf } from "../core/choose/bind-call.js";
import type { Choice } from "../core/choose/choice.js";
import { chooseCalls } from "../core/choose/choose-calls.js";
import type { Setting } from "../core/choose/setting.js";
import { RecentMap } from "../core/run/recent-map.js";
import { respell, textAt, withTextAt } from "../mcp/json-text.js";
import type { BoundTool } from "./bound-tool.js";
import { logLine } from "./log-line.js";
import { fieldsOf, type Message } from "./message.js";
import type { OwnRequests } from "./own-requests.js";
import { failedResult, withReceipt } from "./result-text.js";
import { runSplit } from "./split-call.js";

/** What bound calls need of the proxy's host. */
export interface CallOptions {
  /** The clock and the person's zone. It is asked anew for each call. */
  readonly turn: () => Turn;
  readonly toClient: (line: string) => void;
  /** Takes a line of JSON for each call with a window that is sent to a bound tool. */
  readonly log?: (line: string) => void;
}

/** Gives the text that the client gets for a response of the server's. */
export type Answer = (response: Message) => string;

/** The client's request, while the proxy has it in hand. */
export interface Handling {
  readonly signal: AbortSignal;
  /** Hands it on to the server under its own id, so that its progress and cancellation need no translation. */
  readonly forward: (text: string, answer: Answer) => void;
}

const MAX_HELD_CALLS = 1000;

interface Chosen {
  readonly choice: Choice;
  readonly setting: Setting;
}

/** What a call has in common with its retry, which brings the input that the server asked for. */
const retryKey = ({ params }: Message, state: unknown): string =>
  JSON.stringify([params.name, params.arguments, state]);

/** The calls of bound tools. */
export class BoundCalls {
  private readonly awaitingInput = new RecentMap<string, Chosen>(MAX_HELD_CALLS);
  private readonly tasks = new RecentMap<unknown, Run>(MAX_HELD_CALLS);

  constructor(
    private readonly requests: OwnRequests,
    private readonly options: CallOptions,
  ) {}

  /** Gives the text of the call's result, or nothing if it was forwarded for the server to answer. */
  async run(request: Message, tool: BoundTool, { signal, forward }: Handling): Promise<string | undefined> {
    const { params, text } = request;
    const given = params.arguments ?? {};
    if (!isRecord(given)) return failedResult("The tool was not called. Send its arguments as a JSON object.", request);
    const turn = this.options.turn();
    const earlier = this.firstTryOf(request);
    // A call that asks for a task must be answered with one, so it cannot become several.
    const binding = params.task == null ? tool.binding : { ...tool.binding, safeToRepeat: false };
    const setting = earlier?.setting ?? settingOf(binding, turn, tool.listed.inputSchema);
    const choice = earlier?.choice ?? chooseCalls(given, turn.now, setting);
    if (choice.action === "refuse") return failedResult(choice.message, request);

    const run = dispatch(choice, turn.now, setting);
    const givenText = params.arguments == null ? undefined : textAt(text, "params", "arguments");
    const argumentsOf = (index: number): string => {
      const sent = respell(run.calls[index], given, givenText);
      const line = this.options.log && !earlier && logLine({ tool: tool.listed.name, given, sent }, run, setting);
      if (line) this.options.log?.(line);
      return sent;
    };
    const { requests, options } = this;
    if (run.calls.length > 1)
      return runSplit(request, run, { requests, signal, toClient: options.toClient, argumentsOf });

    const sent = argumentsOf(0);
    forward(sent === givenText ? text : withTextAt(text, ["params", "arguments"], sent), (response) => {
      const { resultType, requestState, taskId, task } = response.result ?? {};
      const startedTask = resultType === "task" ? taskId : params.task == null ? undefined : fieldsOf(task).taskId;
      if (resultType === "input_required") this.awaitingInput.set(retryKey(request, requestState), { choice, setting });
      else if (startedTask !== undefined) this.tasks.set(startedTask, run);
      else return withReceipt(response, ["result"], run);
      return response.text;
    });
    return undefined;
  }

  /** For a request that fetches the result of a bound call's task: what adds the receipt to it. */
  answerAboutTask({ method, params }: Message): Answer | undefined {
    const run = this.tasks.get(params.taskId);
    if (run === undefined) return undefined;
    // Revision 2025-11-25 has a method for the result. The later extension puts it in the task's last state.
    if (method === "tasks/result") return (response) => withReceipt(response, ["result"], run);
    return method === "tasks/get" ? (response) => withReceipt(response, ["result", "result"], run) : undefined;
  }

  /** What the person agreed to is what runs, even if "yesterday" has become another day while they made up their mind. */
  private firstTryOf(request: Message): Chosen | undefined {
    const { inputResponses, requestState } = request.params;
    if (inputResponses === undefined && requestState === undefined) return undefined;
    return this.awaitingInput.get(retryKey(request, requestState));
  }
}
