import {
  type FunctionTool,
  type RunContext,
  type ToolInputParameters,
  type ToolOptions,
  type ToolOutputSchema,
  tool,
} from "@openai/agents";
import { invalidInput, isRecord } from "@time/instant/internal";
import type { Arguments } from "@time/period-form";
import { tryJson } from "@time/period-form/json";
import type { JsonSchema } from "@time/period-form/schema";
import { Binder, type ModelCall } from "../core/run/binder.js";
import type { AdapterBinding, AdapterOptions, OutputOptions } from "../core/run/options.js";
import { PartNotReadError } from "../core/run/run-calls.js";
import { isSetupFault } from "../core/run/setup-fault.js";
import { type Answer, AS_TEXT, answerSchema, BY_SCHEMA, type SchemaAnswer } from "./answer.js";
import { bindExtractor, bindInputGuardrail, bindOutputGuardrail, type Exchange, type ExchangesOf } from "./hooks.js";
import { keepPinned, reviewOf } from "./paused-run.js";

/** A binding, and how its calls find their turn. */
export interface BindOptions<Context = unknown, Output = unknown>
  extends AdapterBinding,
    AdapterOptions<RunContext<Context>>,
    OutputOptions<Output> {}

/** What `execute` answers, as far as the SDK knows it. */
type OutputOf<Schema extends ToolOutputSchema | undefined> = Awaited<
  ReturnType<ToolOptions<undefined, unknown, Schema>["execute"]>
>;

/** The SDK's options, without the types that tie one to another. */
type AnyOptions = Omit<ToolOptions<undefined>, "parameters" | "outputSchema"> & Record<string, unknown>;

const toolOf = (options: Record<string, unknown>) => tool(options as never) as FunctionTool;

/**
 * Makes an OpenAI Agents function tool, as `tool(definition)` would, and binds it. It takes the definition, as a
 * finished tool hides its failures as text. Its own hooks go on seeing its own inputs and outputs.
 *
 * @example bindTool({ name, description, parameters, execute }, { period, turn: ({ context }) => context.turn })
 */
export function bindTool<
  Parameters extends ToolInputParameters,
  Context = unknown,
  Schema extends ToolOutputSchema | undefined = undefined,
>(
  definition: ToolOptions<Parameters, Context, Schema>,
  options: BindOptions<Context, OutputOf<Schema>>,
): FunctionTool<Context, ToolInputParameters, Schema extends undefined ? Answer : SchemaAnswer<OutputOf<Schema>>>;
export function bindTool(given: object, options: BindOptions): unknown {
  if (!isRecord(given) || typeof given.execute !== "function") {
    const fix = "Pass what you would pass to tool(), and not the tool that it makes.";
    throw invalidInput("definition.execute", "a function", Object(given).execute, fix);
  }
  const definition = given as AnyOptions;
  const { needsApproval, errorFunction, timeoutErrorFunction } = definition;
  // The bound tool keeps the time for the whole window, and words its failures.
  const bare = {
    errorFunction: null,
    timeoutMs: undefined,
    timeoutBehavior: undefined,
    timeoutErrorFunction: undefined,
  };
  const own = toolOf({ ...definition, ...bare });
  const { name, outputSchema, inputGuardrails = [], outputGuardrails = [], customDataExtractor } = own;
  // The SDK keeps a tool's parser to itself, but a tool that answers with its input gives it away.
  const echo = toolOf({ ...definition, ...bare, name, outputSchema: undefined, execute: (input: unknown) => input });
  const parse = (args: Arguments, context: RunContext) =>
    echo.invoke(context, JSON.stringify(args)).catch(async (error) => {
      // The SDK's error does not say which argument is at fault.
      const checked = await Object(definition.parameters)["~standard"]?.validate(args);
      throw checked?.issues ? checked : error;
    });
  const schema = own.parameters as JsonSchema;
  const binder = new Binder(
    {
      field: name,
      name,
      description: own.description,
      schema,
      isStrict: own.strict,
      hasOutputSchema: Boolean(outputSchema),
      parse,
    },
    options,
  );

  const answering = outputSchema ? BY_SCHEMA : AS_TEXT;
  const isReviewed = Boolean(needsApproval) || inputGuardrails.length > 0;
  const exchanges = new WeakMap<RunContext, Map<string | undefined, Exchange[]>>();
  const exchangesOf: ExchangesOf = (context, { callId }) => exchanges.get(context)?.get(callId) ?? [];

  function callOf(args: Arguments, context: RunContext, id: string): ModelCall<RunContext> {
    return { args, context, id, ...reviewOf(context, id) };
  }

  async function execute(args: Arguments, context: RunContext, details: Parameters<FunctionTool["invoke"]>[2]) {
    const id = details?.toolCall?.callId;
    exchanges.get(context)?.delete(id);
    const run = await binder.dispatch(isReviewed && id ? callOf(args, context, id) : { args, context });
    // An error would reach the model as a fixed sentence, from which it could learn nothing.
    if (run.action === "refuse") return answering.refusal(run.message);
    const made: Exchange[] = [];
    async function invoke(input: unknown, call: Arguments, index: number): Promise<unknown> {
      const output = await own.invoke(context, JSON.stringify(call), details);
      made[index] = { args: call, input, output };
      return output;
    }
    const read = await binder.read(run, invoke, details?.signal);
    if (outputGuardrails.length > 0 || customDataExtractor) {
      exchanges.set(context, (exchanges.get(context) ?? new Map()).set(id, made));
    }
    return answering.read(read);
  }

  const wordFailure: typeof errorFunction = async (context, error, details) => {
    if (isSetupFault(error)) throw error;
    const isPart = error instanceof PartNotReadError;
    const said = errorFunction
      ? await errorFunction(context, isPart ? error.cause : error, details)
      : "The tool failed.";
    return answering.fallback(
      said,
      isPart ? `${error.part} was not read, so there is no result for the window.` : undefined,
    ) as string;
  };

  return toolOf({
    ...definition,
    name,
    parameters: binder.shownSchema,
    outputSchema: outputSchema && answerSchema(outputSchema),
    execute,
    errorFunction: errorFunction === null || (outputSchema && !errorFunction) ? null : wordFailure,
    timeoutErrorFunction:
      timeoutErrorFunction &&
      (async (...failure: Parameters<typeof timeoutErrorFunction>) =>
        answering.fallback(await timeoutErrorFunction(...failure))),
    needsApproval:
      isReviewed &&
      (async (context: RunContext, args: Arguments, id: string) => {
        // The SDK asks again about a call that a person has approved.
        const isNew = !context.isToolApproved({ toolName: name, callId: id });
        const { inputs, pinned } = await binder.preview(
          isNew ? { args, context, id, isNew } : callOf(args, context, id),
        );
        const answers = await Promise.all(inputs.map((input) => own.needsApproval(context, input as string, id)));
        if (isNew && (answers.some(Boolean) || reviewOf(context, id).pinned)) keepPinned(context, id, pinned);
        return answers.some(Boolean);
      }),
    inputGuardrails: inputGuardrails.map((guardrail) =>
      bindInputGuardrail(guardrail, async (context, { callId: id, arguments: text }) => {
        // Guardrails run even for text that is no JSON object, and so leads to no call.
        const args = tryJson(text);
        return isRecord(args) ? (await binder.preview(callOf(args, context, id))).calls : [];
      }),
    ),
    outputGuardrails: outputGuardrails.map((guardrail) => bindOutputGuardrail(guardrail, exchangesOf)),
    customDataExtractor: customDataExtractor && bindExtractor(customDataExtractor, exchangesOf),
  });
}
