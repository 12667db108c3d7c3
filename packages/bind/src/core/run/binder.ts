import type { InstantText } from "@time/instant";
import { expectObject } from "@time/instant/internal";
import type { Arguments } from "@time/period-form";
import type { JsonSchema } from "@time/period-form/schema";
import { parseNow } from "@time/range/interval";
import { bindSchema } from "../binding/bind-schema.js";
import { BINDING_KEYS, type DefinedBinding, defineBinding } from "../binding/binding.js";
import type { Turn } from "../binding/turn.js";
import { withPreset } from "../binding/with-preset.js";
import { type Run, runOf, settingOf } from "../choose/bind-call.js";
import { type Refusal, refuse } from "../choose/choice.js";
import { toolClockAt } from "../choose/setting.js";
import { ADAPTER_KEYS, expectAdapterOptions, expectFunction } from "./expect-options.js";
import { HeldCalls } from "./held-calls.js";
import type { AdapterBinding, AdapterOptions, BoundOutput, Mergeable } from "./options.js";
import { type Plan, planCall } from "./plan-call.js";
import { type RunOptions, runCalls } from "./run-calls.js";

/** What an adapter knows of the tool that it wraps. */
export interface WrappedTool<Context, Input> {
  /** The name of its binding in an error. */
  readonly field: string;
  readonly schema: JsonSchema;
  readonly hasOutputSchema?: boolean;
  /** Its framework has made messages of its outputs before the adapter sees them. */
  readonly cannotMerge?: boolean;
  /** Its own validator, which answers what it gets for these arguments, or throws. */
  readonly parse?: (args: Arguments, context: Context) => Input | PromiseLike<Input>;
}

/** One call of the model's. */
export interface ModelCall<Context> {
  readonly args: Arguments;
  readonly context: Context;
  /** What it is known by from a review to its run. Without one, it is not held. */
  readonly id?: string;
  /** It cannot have been seen before, so what is held under its id is another call's. */
  readonly isNew?: boolean;
  /** Its answer cannot be made of several, whatever the binding allows. */
  readonly mustBeOne?: boolean;
}

/** A run that is on its way to the tool. */
export interface Dispatched<Input> extends Run {
  readonly inputs: Input[];
  readonly turn: Turn;
  /** Says that the call will come again under this id, and must then be the same. */
  readonly hold: (id: string) => void;
  /** Says that the call is over, and will not be taken up again. */
  readonly release: () => void;
}

const hostClock = (): InstantText => new Date().toISOString();

/** The call pipeline of one tool: all that an adapter does, apart from its framework's shapes. */
export class Binder<Context = unknown, Input = Arguments, Output = unknown> {
  /** The schema to show the model. */
  readonly shownSchema: JsonSchema;
  readonly binding: DefinedBinding;
  /**
   * Whether a person may approve the tool's calls. They may then run in another process, so they are planned from the
   * turn alone, which is all that the two processes share.
   */
  awaitsApproval = false;
  readonly #tool: WrappedTool<Context, Input>;
  readonly #options: AdapterOptions<Context> & Mergeable<Output>;
  readonly #unsplit: DefinedBinding;
  readonly #held = new HeldCalls();

  constructor(
    tool: WrappedTool<Context, Input>,
    options: AdapterBinding & AdapterOptions<Context> & Mergeable<Output>,
  ) {
    const { field } = tool;
    expectObject(options, field, [...BINDING_KEYS, ...ADAPTER_KEYS, ...(tool.cannotMerge ? [] : ["merge"])]);
    expectAdapterOptions(options, field);
    const { turn, onCall, concurrency, clock, merge, ...given } = options;
    if (merge !== undefined) expectFunction(merge, `${field}.merge`, "(outputs) => outputs.flat()");
    const binding = defineBinding(withPreset(given, field), field);

    this.#unsplit = defineBinding({ ...binding, safeToRepeat: false });
    // Outputs that must fit a schema cannot simply follow one another.
    this.binding = tool.hasOutputSchema && !merge ? this.#unsplit : binding;
    this.shownSchema = bindSchema(tool.schema, this.binding, field);
    this.#tool = tool;
    this.#options = options;
  }

  /** The calls that will run, for a hook that comes before them. They are held until they have. */
  async preview(call: ModelCall<Context>): Promise<Pick<Plan<Input>, "calls" | "inputs">> {
    const { plan } = await this.#plan(call);
    return plan.action === "run" ? plan : { calls: [], inputs: [] };
  }

  /** Settles what becomes of a call that is about to run, and tells `onCall`. */
  async dispatch(call: ModelCall<Context>): Promise<Dispatched<Input> | Refusal> {
    const { plan, ...holding } = await this.#plan(call);
    const outcome = () => (plan.action === "run" ? runOf(plan, this.#toolClock(), plan.setting) : plan);
    await this.#options.onCall?.({ ...outcome(), input: call.args }, call.context);
    // The hook may have waited for a person, so the receipt is worked out after it.
    if (plan.action === "run") return { ...(outcome() as Run), inputs: plan.inputs, ...holding };
    holding.release();
    return plan;
  }

  /** Gives each of a run's calls to the tool. */
  async read(
    run: Dispatched<Input>,
    callTool: (input: Input, args: Arguments, index: number) => Output | PromiseLike<Output>,
    signal?: RunOptions["signal"],
  ): Promise<BoundOutput<Input, Output>> {
    const { concurrency, merge } = this.#options;
    const { inputs, ranges, receipt } = run;
    const outputs = await runCalls(run, (args, index) => callTool(inputs[index] as Input, args, index), {
      signal,
      concurrency,
    });
    run.release();
    return { inputs, outputs: merge && outputs.length > 1 ? [await merge(outputs)] : outputs, ranges, receipt };
  }

  #toolClock(): InstantText {
    const now = (this.#options.clock ?? hostClock)();
    parseNow(now, `${this.#tool.field}.clock()`);
    return now;
  }

  async #plan({ args, context, id, isNew, mustBeOne }: ModelCall<Context>) {
    const { schema, parse = (one: Arguments) => one as Input } = this.#tool;
    const binding = mustBeOne ? this.#unsplit : this.binding;
    const fresh = settingOf(binding, await this.#options.turn(context), schema);
    const earlier = id === undefined || isNew ? undefined : this.#held.find(id, fresh.turn);
    const setting = earlier ? settingOf(binding, { ...fresh.turn, now: earlier.now }, schema) : fresh;
    const { turn } = setting;
    const toolNow = earlier?.toolNow ?? (this.awaitsApproval ? turn.now : toolClockAt(this.#toolClock(), setting));
    let plan = await planCall(expectObject(args, "arguments"), toolNow, setting, (one) => parse(one, context));
    // A validator that asks a server can change its mind, and the call would then run with no review.
    if (plan.action === "run" && earlier?.calls.length === 0) {
      plan = refuse("invalid-arguments", "Its arguments did not pass its schema at first. Call it again.", turn);
    }
    const held = { calls: plan.action === "run" ? plan.calls : [], now: turn.now, toolNow };
    const hold = (key: string) => this.#held.hold(key, turn, held);
    if (id !== undefined) hold(id);
    return { plan, turn, hold, release: () => void (id !== undefined && this.#held.release(id, turn)) };
  }
}
