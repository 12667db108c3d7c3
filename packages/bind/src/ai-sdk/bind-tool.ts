import { invalidInput, isRecord } from "@time/instant/internal";
import type { Arguments } from "@time/period-form";
import type { JsonSchema } from "@time/period-form/schema";
import { asSchema, jsonSchema, type Tool } from "ai";
import { refusalError } from "../core/choose/choice.js";
import { Binder } from "../core/run/binder.js";
import type { AdapterBinding, AdapterOptions, BoundInput, BoundOutput, OutputOptions } from "../core/run/options.js";
import { modelOutputOf } from "./model-output.js";
import { type CallOptions, PinnedInput } from "./pinned-input.js";
import { boundOutputSchema, parseWith } from "./schemas.js";

/** A binding, and how its calls find their turn. */
export interface BindOptions<Output = unknown, Name extends string = "window">
  extends AdapterBinding<Name>,
    AdapterOptions<CallOptions>,
    OutputOptions<Output> {}

/** A tool that streams its progress ends on its output. */
async function finalOutput<Output>(result: AsyncIterable<Output> | PromiseLike<Output> | Output): Promise<Output> {
  if (!(Symbol.asyncIterator in Object(result))) return result as Output;
  let last: Output | undefined;
  for await (last of result as AsyncIterable<Output>);
  return last as Output;
}

/**
 * Binds a tool of the Vercel AI SDK. Its own hooks go on seeing its own inputs and outputs. A refusal is a tool error,
 * which the model reads in the next step.
 *
 * @example bindTool(queryMetrics, { period, turn: ({ experimental_context }) => experimental_context as Turn })
 */
export function bindTool<Input, Output, const Name extends string = "window">(
  tool: Tool<Input, Output>,
  options: BindOptions<NoInfer<Output>, Name>,
): Tool<BoundInput<Input, Name>, BoundOutput<Input, Output>>;
export function bindTool(tool: Tool, options: BindOptions<unknown, string>): Tool {
  return bindLazily(tool, "binding", () => options);
}

/** Binds a tool by options that may depend on its schema, which may be a promise. */
export function bindLazily(
  tool: Tool,
  field: string,
  optionsFor: (schema: unknown) => BindOptions<unknown, string>,
): Tool {
  if (typeof tool?.execute !== "function") {
    throw invalidInput("tool.execute", "a function", tool?.execute, "Where the tool does run, use bindCall.");
  }
  const { needsApproval, onInputAvailable, outputSchema, inputExamples } = tool;
  const execute = tool.execute.bind(tool);
  const inputSchema = asSchema(tool.inputSchema);
  const parse = (args: Arguments) => parseWith(inputSchema, args);

  function bind(schema: unknown): Binder<CallOptions, unknown, unknown> {
    const description = typeof tool.description === "string" ? tool.description : undefined;
    const options = optionsFor(schema);
    const isStrict = options?.period === undefined ? tool.strict === true : undefined;
    const hasOutputSchema = Boolean(outputSchema);
    return new Binder({ field, schema: schema as JsonSchema, description, isStrict, hasOutputSchema, parse }, options);
  }
  const own = inputSchema.jsonSchema;
  // A schema may be a promise, which its own keyword "then" does not make it.
  const ready = typeof own.then === "function" ? Promise.resolve(own).then(bind) : bind(own);

  const pinned = new PinnedInput(Boolean(needsApproval));

  async function* stream(input: Arguments, context: CallOptions) {
    const binder = await ready;
    const run = await binder.dispatch(pinned.toRun(input, context));
    if (run.action === "refuse") throw refusalError(run);
    run.release();
    const { inputs, ranges, receipt } = run;
    if (!isGenerator || inputs.length > 1) {
      yield binder.read(run, (one) => finalOutput(execute(one, context)), context.abortSignal);
      return;
    }
    const outputs: unknown[] = [];
    for await (outputs[0] of execute(inputs[0], context)) yield { inputs, outputs: [...outputs], ranges, receipt };
    const last = await binder.receiptFor(run, outputs);
    if (last !== receipt) yield { inputs, outputs, ranges, receipt: last };
  }
  // The SDK takes all that a generator yields for progress, so only a tool that is one becomes one.
  const isGenerator = Object(tool.execute)[Symbol.toStringTag] === "AsyncGeneratorFunction";

  return {
    ...tool,
    inputSchema: jsonSchema(
      () => (ready instanceof Binder ? ready.shownSchema : ready.then((one) => one.shownSchema)),
      {
        // The tool's own validator gets the calls, once they are written.
        validate: (value) =>
          isRecord(value) ? { success: true, value } : { success: false, error: new Error("Expected an object.") },
      },
    ),
    // They would teach the model the tool's own arguments in place of words.
    inputExamples: ready instanceof Binder && ready.binding.mode === "guard" ? inputExamples : undefined,
    outputSchema: outputSchema && boundOutputSchema(asSchema(outputSchema)),
    execute: isGenerator ? stream : (args, context) => finalOutput(stream(args, context)),
    toModelOutput: ({ toolCallId, output }) => modelOutputOf(output, toolCallId, tool),
    // Every tool has this hook: what it throws reaches the programmer, where what `execute` throws reaches the model.
    async onInputAvailable({ input, ...context }) {
      const binder = ready instanceof Binder ? ready : await ready;
      const { inputs } = await binder.preview(pinned.arrived(input, context));
      for (const one of inputs) await onInputAvailable?.({ ...context, input: one });
    },
    ...(needsApproval && {
      async needsApproval(input, context) {
        const call = pinned.toReview(input, context);
        const { inputs } = await (await ready).preview(call);
        const answers = await Promise.all(inputs.map((one) => needsApproval === true || needsApproval(one, context)));
        // An approved call that can no longer run goes on to `execute`, which tells the model why.
        return inputs.length === 0 ? Boolean(call.isApproved) : answers.some(Boolean);
      },
    }),
  } as Tool;
}
