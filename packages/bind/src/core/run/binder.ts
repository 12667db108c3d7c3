import type { InstantText } from "@time/instant";
import { expectObject, invalidInput } from "@time/instant/internal";
import type { Arguments } from "@time/period-form";
import type { JsonSchema } from "@time/period-form/schema";
import { parseNow } from "@time/range/interval";
import { bindSchema } from "../binding/bind-schema.js";
import { BINDING_KEYS, type DefinedBinding, defineBinding } from "../binding/binding.js";
import { describeLeft, inferredFor } from "../binding/infer-binding.js";
import type { Turn } from "../binding/turn.js";
import { withPreset } from "../binding/with-preset.js";
import { type Run, settingOf } from "../choose/bind-call.js";
import type { ChosenCalls, Refusal } from "../choose/choice.js";
import type { Receipt } from "../choose/receipt.js";
import { type Setting, toolClockAt } from "../choose/setting.js";
import { ADAPTER_KEYS, expectAdapterOptions, expectFunction } from "./expect-options.js";
import { withCoverage } from "./held.js";
import type { AdapterBinding, AdapterOptions, BoundOutput, OutputOptions } from "./options.js";
import { type PinnedCall, PinnedCalls } from "./pinned-calls.js";
import { type ParsedCalls, planCall } from "./plan-call.js";
import { asReviewed, runUnlessOutdated } from "./reviewed.js";
import { type RunOptions, runCalls } from "./run-calls.js";
import { markAsSetupFault } from "./setup-fault.js";

/** What an adapter knows of the tool that it wraps. */
export interface WrappedTool<Context, Input> {
  /** The name of its binding in an error. */
  readonly field: string;
  readonly schema: JsonSchema;
  /** With its schema, these are what its times are inferred from, if its binding declares none. */
  readonly name?: string;
  readonly description?: string;
  /** Whether its schema is sent in strict mode, if that is known. */
  readonly isStrict?: boolean;
  readonly hasOutputSchema?: boolean;
  /** Its framework has made messages of its outputs before the adapter sees them. */
  readonly cannotMerge?: boolean;
  /** What the tool itself answered, where its framework has wrapped that: one value, or none if it failed. */
  readonly ownOutputOf?: (output: never) => unknown[];
  /** Its own validator, which answers what it gets for these arguments, or throws. */
  readonly parse?: (args: Arguments, context: Context) => Input | PromiseLike<Input>;
}

/** One call of the model's. */
export interface ModelCall<Context> {
  readonly args: Arguments;
  readonly context: Context;
  /** What it is known by from a review to its run. Without one, it is not pinned. */
  readonly id?: string;
  /** It cannot have been seen before, so what is pinned under its id is another call's. */
  readonly isNew?: boolean;
  /** A person has approved it, so it runs as they saw it or not at all. */
  readonly isApproved?: boolean;
  /** What `onPinned` was given, if the framework has kept it with the paused run. */
  readonly pinned?: PinnedCall;
  /** Told of the real calls as soon as they are known, and again if they change. */
  readonly onPinned?: (pinned: PinnedCall) => void;
  /** Its answer cannot be made of several, whatever the binding allows. */
  readonly mustBeOne?: boolean;
}

/** The real calls behind a call of the model's. There are none if it is refused. */
export interface Preview<Input> extends Pick<ParsedCalls<Input>, "calls" | "inputs"> {
  /** To keep with a paused run, so that any process can take it up. */
  readonly pinned: PinnedCall;
}

/** A run that is on its way to the tool. */
export interface Dispatched<Input> extends Run {
  readonly inputs: Input[];
  readonly turn: Turn;
  /** Says that the call will come again under this id, and must then be the same. */
  readonly pin: (id: string) => void;
  /** Says that the call is over, and will not be taken up again. */
  readonly release: () => void;
}

const hostClock = (): InstantText => new Date().toISOString();

/** The call pipeline of one tool: all that an adapter does, apart from its framework's shapes. */
export class Binder<Context = unknown, Input = Arguments, Output = unknown> {
  /** The schema to show the model. */
  readonly shownSchema: JsonSchema;
  readonly binding: DefinedBinding;
  readonly #tool: WrappedTool<Context, Input>;
  readonly #options: AdapterOptions<Context> & OutputOptions<Output>;
  readonly #unsplit: DefinedBinding;
  readonly #pinned = new PinnedCalls();

  constructor(
    tool: WrappedTool<Context, Input>,
    options: AdapterBinding & AdapterOptions<Context> & OutputOptions<Output>,
  ) {
    const { field } = tool;
    expectObject(options, field, [...BINDING_KEYS, ...ADAPTER_KEYS, "held", ...(tool.cannotMerge ? [] : ["merge"])]);
    expectAdapterOptions(options, field);
    const { turn, onCall, concurrency, clock, merge, held, ...given } = options;
    if (held !== undefined) expectFunction(held, `${field}.held`, "(output) => ({ to: output.newest })");
    if (merge !== undefined) expectFunction(merge, `${field}.merge`, "(outputs) => outputs.flat()");
    const inferred = inferredFor(given, { name: tool.name, description: tool.description, inputSchema: tool.schema });
    if (inferred?.times.length === 0) {
      const left =
        inferred.left.length > 0
          ? `Inference leaves ${describeLeft(inferred.left)}.`
          : "No argument looks like a time.";
      const fix = `${left} Describe it in the schema, or give a period or times.`;
      throw invalidInput(`${field}.period`, "a period, or a schema that says how it takes a time", undefined, fix);
    }
    const binding = defineBinding({ ...withPreset(given, field), ...(inferred && { times: inferred.times }) }, field);

    this.#unsplit = defineBinding({ ...binding, safeToRepeat: false });
    // Outputs that must fit a schema cannot simply follow one another.
    this.binding = tool.hasOutputSchema && !merge ? this.#unsplit : binding;
    this.shownSchema = bindSchema(tool.schema, this.binding, field, tool.isStrict);
    this.#tool = tool;
    this.#options = options;
  }

  /** The calls that will run, for a hook that comes before them. They are pinned until they have. */
  async preview(call: ModelCall<Context>): Promise<Preview<Input>> {
    const { plan, pinned } = await this.#plan(call);
    return plan.action === "run"
      ? { calls: plan.calls, inputs: plan.inputs, pinned }
      : { calls: [], inputs: [], pinned };
  }

  /** Settles what becomes of a call that is about to run, and tells `onCall`. */
  async dispatch(call: ModelCall<Context>): Promise<Dispatched<Input> | Refusal> {
    const { plan, pinned, ...pinning } = await this.#plan(call);
    const outcomeNow = () => (plan.action === "run" ? runUnlessOutdated(plan, this.#toolClock()) : plan);
    const { onCall } = this.#options;
    await onCall?.({ ...outcomeNow(), input: call.args }, call.context);
    // The hook may have waited for a person, so the receipt is worked out after it.
    const outcome = outcomeNow();
    if (outcome.action === "run") return { ...outcome, inputs: (plan as ParsedCalls<Input>).inputs, ...pinning };
    pinning.release();
    return outcome;
  }

  /** Gives each of a run's calls to the tool. */
  async read(
    run: Dispatched<Input>,
    callTool: (input: Input, args: Arguments, index: number) => Output | PromiseLike<Output>,
    signal?: RunOptions["signal"],
  ): Promise<BoundOutput<Input, Output>> {
    const { concurrency, merge } = this.#options;
    const { inputs, ranges } = run;
    const outputs = await runCalls(run, (args, index) => callTool(inputs[index] as Input, args, index), {
      signal,
      concurrency,
    });
    run.release();
    const receipt = await this.receiptFor(run, outputs);
    return { inputs, outputs: merge && outputs.length > 1 ? [await merge(outputs)] : outputs, ranges, receipt };
  }

  /** A run's receipt, with what its outputs say that they hold. */
  async receiptFor({ receipt, turn }: Dispatched<Input>, outputs: readonly Output[]): Promise<Receipt> {
    const { held } = this.#options;
    const { field, ownOutputOf = (output: Output) => [output] } = this.#tool;
    if (held === undefined || receipt.asked === null) return receipt;
    try {
      const own = outputs.flatMap((output) => ownOutputOf(output as never) as Output[]);
      if (own.length < outputs.length) return receipt;
      return withCoverage(receipt, await Promise.all(own.map((output) => held(output))), turn, `${field}.held()`);
    } catch (error) {
      throw markAsSetupFault(error);
    }
  }

  #toolClock(): InstantText {
    try {
      const now = (this.#options.clock ?? hostClock)();
      parseNow(now, `${this.#tool.field}.clock()`);
      return now;
    } catch (error) {
      throw markAsSetupFault(error);
    }
  }

  async #plan({ args, context, id, isNew, isApproved, pinned: kept, onPinned, mustBeOne }: ModelCall<Context>) {
    const { schema, parse = (one: Arguments) => one as Input } = this.#tool;
    const binding = mustBeOne ? this.#unsplit : this.binding;
    let fresh: Setting;
    try {
      const given = this.#options.turn(context);
      // A stream does not wait for `onPinned`, so it is reached without a pause unless the turn is a promise.
      fresh = settingOf(binding, "then" in Object(given) ? await given : (given as Turn), schema);
    } catch (error) {
      throw markAsSetupFault(error);
    }
    const keyOf = (callId: string) => JSON.stringify([callId, args]);
    const key = id === undefined ? undefined : keyOf(id);
    const earlier = kept ?? (key === undefined || isNew ? undefined : this.#pinned.find(key, fresh.turn));
    const setting = earlier ? settingOf(binding, { ...fresh.turn, now: earlier.now }, schema) : fresh;
    const { turn } = setting;
    const toolNow = earlier?.toolNow ?? toolClockAt(this.#toolClock(), setting);
    const pinnedOf = (one: ChosenCalls | Refusal): PinnedCall =>
      earlier ?? { calls: one.action === "run" ? one.calls : [], now: turn.now, toolNow };

    const parseOne = (one: Arguments) => parse(one, context);
    const planned = await planCall(expectObject(args, "arguments"), toolNow, setting, parseOne, (choice) =>
      onPinned?.(pinnedOf(choice)),
    );
    const plan = earlier || isApproved ? asReviewed(planned, earlier, args) : planned;
    const pinned = pinnedOf(plan);
    onPinned?.(pinned);
    const turns = [turn, fresh.turn];
    const pin = (callId: string) => {
      for (const one of turns) this.#pinned.pin(keyOf(callId), one, pinned);
    };
    const release = () => {
      if (key !== undefined) for (const one of turns) this.#pinned.release(key, one);
    };
    if (id !== undefined) pin(id);
    return { plan, pinned, turn, pin, release };
  }
}
