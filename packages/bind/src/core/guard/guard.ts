import { type Call, checkTurn, type Finding, type Message, type ToolDefinition, type Turn } from "@time/audit";
import type { InstantText } from "@time/instant";
import { expectObject, expectOneOf } from "@time/instant/internal";
import { pathOf, valueAt } from "@time/period-form";
import { parseNow } from "@time/range/interval";
import { parseZone, type ZoneName } from "@time/zone";
import { expectFunction } from "../run/expect-options.js";
import { isSameJson } from "../run/same-json.js";
import { markAsSetupFault } from "../run/setup-fault.js";
import { withRoomForCall } from "./long-turn.js";
import { type StoppedCall, stopMessage, withoutStopped } from "./stopped-calls.js";

/** A value, or a function that fetches it from the framework's context on each call. */
type PerCall<Value, Context> = Value | ((context: Context) => Value | PromiseLike<Value>);

/** What the guard takes in every framework. `Context` is what that framework knows of a call. */
export interface GuardOptions<Context> extends Pick<Turn, "weekStart" | "dateOrder" | "config"> {
  /** The person's zone. */
  readonly zone: PerCall<ZoneName, Context>;
  /** When the person's message came. The default is the host's clock. */
  readonly now?: PerCall<InstantText, Context>;
  /** Told of each finding, whether or not its call is stopped. */
  readonly onFinding?: (finding: Finding, context: Context) => unknown;
  /** Stops no call. */
  readonly observeOnly?: boolean;
}

/** A call that is about to run, and what came before it. */
export interface PendingCall<Context> {
  readonly call: Call;
  readonly tool: ToolDefinition | undefined;
  readonly messages: readonly Message[];
  readonly context: Context;
}

const KEYS = ["zone", "now", "weekStart", "dateOrder", "config", "onFinding", "observeOnly"];
const DENIAL = /^\W*(no(?! (problem|worries))|nope|nah|not|wrong|don['’]?t|do not|cancel|stop|never ?mind)\b/i;

/** Whether the person was asked about these very times, and has neither said no nor repeated their own. */
function isSettled({ said, sent }: Finding, call: Call, stopped: readonly StoppedCall[]): boolean {
  // A time inside a query is not at the place that the finding names, so there the whole call must be the same.
  const timesOf = (args: unknown) => Object.keys(sent.arguments).map((name) => valueAt(args, pathOf(name)) ?? args);
  return stopped.some(({ call: earlier, isQuestion, answers }) => {
    const isAsked = isQuestion && isSameJson(timesOf(earlier.arguments), timesOf(call.arguments));
    const answer = answers.at(-1);
    return isAsked && answer !== undefined && !DENIAL.test(answer) && !answer.includes(said.text);
  });
}

/** Whether the person was asked about this very call, and has just said no. */
function isDenied(call: Call, stopped: readonly StoppedCall[]): boolean {
  return stopped.some(
    ({ call: earlier, isQuestion, answers }) =>
      isQuestion &&
      answers.length === 1 &&
      DENIAL.test(answers.join()) &&
      isSameJson(earlier.arguments, call.arguments),
  );
}

/** Holds each call of a running agent against what the person said. */
export class Guard<Context = unknown> {
  readonly #options: GuardOptions<Context>;

  constructor(options: GuardOptions<Context>) {
    expectObject(options, "guard", KEYS);
    const { zone, now, onFinding, observeOnly } = options;
    if (typeof zone !== "function") parseZone(zone, "guard.zone");
    if (now !== undefined && typeof now !== "function") parseNow(now, "guard.now");
    if (onFinding !== undefined) expectFunction(onFinding, "guard.onFinding", "(finding) => console.log(finding)");
    expectOneOf(observeOnly, "guard.observeOnly", [true, false], false);
    this.#options = options;
  }

  /** What to tell the model in place of the tool's result, or nothing if the call is to run. */
  async check(pending: PendingCall<Context>): Promise<string | undefined> {
    try {
      return await this.#judge(pending);
    } catch (error) {
      throw markAsSetupFault(error);
    }
  }

  async #judge({ call, tool, messages: all, context }: PendingCall<Context>): Promise<string | undefined> {
    const { zone: zoneOf, now: nowOf = new Date().toISOString(), onFinding, observeOnly, ...rest } = this.#options;
    const zone = parseZone(typeof zoneOf === "function" ? await zoneOf(context) : zoneOf, "guard.zone").name;
    const now = typeof nowOf === "function" ? await nowOf(context) : nowOf;
    const { messages: made, stopped } = withoutStopped(all);
    const messages = withRoomForCall(made, call.name);
    const { findings, arguments: judged } = checkTurn({
      ...rest,
      messages,
      tools: tool && [tool],
      calls: [call],
      now,
      zone,
    });

    const ofTurn = messages.slice(messages.map(({ role }) => role).lastIndexOf("user") + 1);
    const index = ofTurn.reduce((count, { calls = [] }) => count + calls.length, 0);
    const sameTool = stopped.filter((one) => one.call.name === call.name);
    const wrong = findings.filter((finding) => finding.call === index && !isSettled(finding, call, sameTool));
    // A slip in the agent's own text stops no call, and is told at the first call after it.
    const lastText = ofTurn.filter(({ role }) => role === "assistant").at(-1)?.content ?? "";
    const slips = findings.filter((finding) => finding.call === undefined && lastText.includes(finding.said.text));
    for (const finding of [...slips, ...wrong]) await onFinding?.(finding, context);
    if (observeOnly) return undefined;
    if (wrong.length === 0) {
      const isRight = judged.some((one) => one.call === index && one.verdict === "right");
      return !isRight && isDenied(call, sameTool)
        ? stopMessage("The user has said no to this time.", false)
        : undefined;
    }
    const isRepeat = sameTool.some(
      ({ answers, told }) => answers.length === 0 && wrong.some(({ said }) => told.includes(said.text)),
    );
    return stopMessage(wrong.map(({ explanation }) => explanation).join(" "), isRepeat);
  }
}
