import { AIMessage, type ToolCall, ToolMessage } from "@langchain/core/messages";
import { AsyncLocalStorageProviderSingleton } from "@langchain/core/singletons";
import {
  type DynamicStructuredTool,
  StructuredTool,
  type StructuredToolInterface,
  ToolInputParsingException,
  type ToolRunnableConfig,
} from "@langchain/core/tools";
import { invalidInput, isRecord } from "@time/instant/internal";
import type { Arguments } from "@time/period-form";
import { type JsonSchema, listOf } from "@time/period-form/schema";
import { refusalError } from "../core/choose/choice.js";
import { Binder, type ModelCall } from "../core/run/binder.js";
import type { AdapterBinding, AdapterOptions, BoundInput, BoundOutput, Holding } from "../core/run/options.js";
import type { PinnedCall } from "../core/run/pinned-calls.js";
import { PartNotReadError } from "../core/run/run-calls.js";
import { asGraphTask, failGraph } from "./graph-task.js";
import { joinMessages, ownOutputOf } from "./join-messages.js";
import { inputSchemaOf, parserOf } from "./parse-input.js";

/** What a tool's config and a middleware's runtime have in common. */
export interface CallContext<Context = unknown> {
  readonly context: Context;
  readonly configurable?: Record<string, unknown>;
}

/** A binding, and how its calls find their turn. */
export interface BindOptions<Context = unknown, Name extends string = "window", Output = unknown>
  extends AdapterBinding<Name>,
    Holding<Output>,
    AdapterOptions<CallContext<Context>> {}

/** When to ask a person about a bound tool's calls, and what to show them. Both see the tool's own arguments. */
export interface Review<Input, Decision> {
  readonly allowedDecisions: Decision[];
  /** The default is always. */
  readonly when?: (calls: Input[]) => boolean | PromiseLike<boolean>;
  /** The default lists the calls as JSON. */
  readonly description?: (calls: Input[]) => string | PromiseLike<string>;
}

/** A LangChain tool. Given a tool call it answers a `ToolMessage`, and given bare arguments a `BoundOutput`. */
export interface BoundTool<Input, Output, Name extends string = "window">
  extends StructuredTool<JsonSchema, BoundInput<Input, Name>, BoundInput<Input, Name>, BoundOutput<Input, Output>> {
  /**
   * This tool's entry for `humanInTheLoopMiddleware`, which by itself would show only the model's words.
   *
   * @example humanInTheLoopMiddleware({ interruptOn: { [bound.name]: bound.review({ allowedDecisions: ["approve"] }) } })
   */
  review<const Decision extends string>(
    review: Review<Input, Decision>,
  ): {
    allowedDecisions: Decision[];
    when(request: { toolCall: ToolCall; state: unknown; runtime: object }): Promise<boolean>;
    description(toolCall: ToolCall, state: unknown, runtime: object): Promise<string>;
  };
}

/**
 * A call can be taken up again only in a thread, whose id also keeps it apart from other users' calls. Some providers
 * number their calls anew in each message, so the message's id keeps it apart from the thread's earlier calls.
 */
function callOf({ args, id }: Pick<ToolCall, "args" | "id">, runtime: object, state: unknown): ModelCall<CallContext> {
  const context = runtime as CallContext;
  const thread = context.configurable?.thread_id;
  const message = listOf(Object(state).messages).filter(AIMessage.isInstance).at(-1);
  return { args, context, id: thread === undefined || id === undefined ? undefined : `${thread} ${message?.id} ${id}` };
}

/** LangGraph handles an interrupt by what it is, so it must not be wrapped. */
function unwrapInterrupt(error: unknown): never {
  throw error instanceof PartNotReadError && Object(error.cause).is_bubble_up ? error.cause : error;
}

class BoundStructuredTool extends StructuredTool<JsonSchema, Arguments, Arguments, unknown> {
  override name: string;
  override description: string;
  override schema: JsonSchema;
  readonly #tool: StructuredToolInterface;
  readonly #binder: Binder<CallContext, unknown, unknown>;

  constructor(tool: StructuredToolInterface, options: BindOptions<unknown, string>) {
    const { extras, metadata, defaultConfig } = tool as StructuredTool;
    super({ extras, metadata, defaultConfig });
    const { name, description } = tool;
    const wrapped = {
      field: name,
      name,
      description,
      schema: inputSchemaOf(tool.schema),
      parse: parserOf(tool.schema),
    };
    this.#binder = new Binder({ ...wrapped, cannotMerge: true, ownOutputOf }, options);
    this.#tool = tool;
    this.name = tool.name;
    this.description = tool.description;
    this.returnDirect = tool.returnDirect;
    this.schema = this.#binder.shownSchema;
  }

  /** This skips the base class's validation and callbacks, so that only the real calls have them. */
  override call(args: unknown, config?: ToolRunnableConfig): Promise<never> {
    return this._call(args as Arguments, undefined, config) as Promise<never>;
  }

  protected override async _call(args: Arguments, _: unknown, given: ToolRunnableConfig = {}): Promise<unknown> {
    if (!isRecord(args)) throw new ToolInputParsingException("Expected an object.", JSON.stringify(args));
    const { toolCall, runId, ...config } = given;
    const run = await this.#binder
      .dispatch(callOf({ args, id: toolCall?.id }, given, Object(given).state))
      .catch(failGraph);
    if (run.action === "refuse") {
      if (!toolCall?.id) throw refusalError(run);
      return new ToolMessage({ status: "error", content: run.message, name: this.name, tool_call_id: toolCall.id });
    }
    const callConfig = run.calls.length === 1 ? { ...config, runId } : config;
    const invoke = (_input: unknown, call: Arguments) =>
      this.#tool.invoke(toolCall ? { ...toolCall, type: "tool_call", args: call } : call, callConfig);
    const read = await this.#binder.read(run, invoke, config.signal).catch(unwrapInterrupt).catch(failGraph);
    return toolCall?.id ? joinMessages(read, toolCall.id) : { ...read, inputs: run.calls };
  }

  review<Decision>({ allowedDecisions, when = () => true, description }: Review<Arguments, Decision>) {
    const previewOf = (call: ToolCall, state: unknown, runtime: object, pinned?: PinnedCall) => {
      // A middleware's runtime keeps only the context that it declares itself. The node's config has all of it.
      const config = AsyncLocalStorageProviderSingleton.getRunnableConfig() ?? runtime;
      return this.#binder.preview({ ...callOf(call, config, state), pinned });
    };
    return {
      allowedDecisions,
      when: async ({ toolCall, state, runtime }: { toolCall: ToolCall; state: unknown; runtime: object }) => {
        // The middleware asks again when it is given the person's answer, and must then get the calls that they saw.
        const { pinned: fresh } = await previewOf(toolCall, state, runtime);
        const { pinned } = await previewOf(toolCall, state, runtime, await asGraphTask(() => fresh));
        return pinned.calls.length > 0 && when(pinned.calls);
      },
      description: async (toolCall: ToolCall, state: unknown, runtime: object) => {
        const { calls } = (await previewOf(toolCall, state, runtime)).pinned;
        return description?.(calls) ?? calls.map((call) => `${this.name} ${JSON.stringify(call)}`).join("\n");
      },
    };
  }
}

/**
 * Binds a LangChain structured tool. Callbacks and traces see each real call. A refusal is a `ToolMessage` with the
 * status `error`, which the model reads in the next step.
 *
 * @example bindTool(queryMetrics, { period, turn: ({ context }: CallContext<{ turn: Turn }>) => context.turn })
 */
export function bindTool<Schema, Parsed, Input, Output, Context = unknown, const Name extends string = "window">(
  tool: DynamicStructuredTool<Schema, Parsed, Input, Output> | StructuredTool<Schema, Parsed, Input, Output>,
  options: BindOptions<Context, Name, NoInfer<Output>>,
): BoundTool<Input, Output, Name>;
export function bindTool(tool: StructuredTool, options: BindOptions<unknown, string>): unknown {
  if (typeof tool?.invoke !== "function" || !isRecord(tool.schema)) {
    throw invalidInput("tool", "a structured tool", tool, "Make it with tool(), and give it a schema.");
  }
  return new BoundStructuredTool(tool, options);
}
