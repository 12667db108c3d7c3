import { invalidInput, isRecord } from "@time/instant/internal";
import type { Arguments } from "@time/period-form";
import type { JsonSchema } from "@time/period-form/schema";
import { asSchema, jsonSchema, type Tool, type ToolExecutionOptions } from "ai";
import { Binder, type ModelCall } from "../core/run/binder.js";
import type { AdapterBinding, AdapterOptions, BoundInput, BoundOutput, Mergeable } from "../core/run/options.js";
import { modelOutputOf } from "./model-output.js";
import { boundOutputSchema, parseWith } from "./schemas.js";

/** A binding, and how its calls find their turn. */
export interface BindOptions<Output = unknown, Name extends string = "window">
  extends AdapterBinding<Name>,
    AdapterOptions<ToolExecutionOptions>,
    Mergeable<Output> {}

/** The SDK asks `needsApproval` again when it is given a person's answer. */
function isResumed({ messages }: ToolExecutionOptions): boolean {
  const last = messages.at(-1);
  return last?.role === "tool" && last.content.some(({ type }) => type === "tool-approval-response");
}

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
  if (typeof tool?.execute !== "function") {
    throw invalidInput("tool.execute", "a function", tool?.execute, "Where the tool does run, use bindCall.");
  }
  const { needsApproval, onInputAvailable, outputSchema, inputExamples } = tool;
  const execute = tool.execute.bind(tool);
  const inputSchema = asSchema(tool.inputSchema);
  const parse = (args: Arguments) => parseWith(inputSchema, args);

  function bind(schema: unknown): Binder<ToolExecutionOptions, unknown, unknown> {
    const wrapped = { field: "binding", schema: schema as JsonSchema, hasOutputSchema: Boolean(outputSchema), parse };
    return Object.assign(new Binder(wrapped, options), { awaitsApproval: Boolean(needsApproval) });
  }
  const own = inputSchema.jsonSchema;
  // A schema may be a promise, which its own keyword "then" does not make it.
  const ready = typeof own.then === "function" ? Promise.resolve(own).then(bind) : bind(own);

  const callOf = (args: Arguments, context: ToolExecutionOptions): ModelCall<ToolExecutionOptions> => ({
    args,
    context,
    id: needsApproval || onInputAvailable ? context.toolCallId : undefined,
  });

  async function preview(args: Arguments, context: ToolExecutionOptions): Promise<unknown[]> {
    return (await (await ready).preview({ ...callOf(args, context), isNew: !isResumed(context) })).inputs;
  }

  async function* stream(args: Arguments, context: ToolExecutionOptions) {
    const binder = await ready;
    const run = await binder.dispatch(callOf(args, context));
    if (run.action === "refuse") throw new Error(run.message, { cause: run });
    const { inputs, ranges, receipt } = run;
    if (!isGenerator || inputs.length > 1) {
      yield binder.read(run, (input) => finalOutput(execute(input, context)), context.abortSignal);
      return;
    }
    for await (const output of execute(inputs[0], context)) yield { inputs, outputs: [output], ranges, receipt };
    run.release();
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
    // They would teach the model the arguments that it no longer has.
    inputExamples: options.mode === "guard" ? inputExamples : undefined,
    outputSchema: outputSchema && boundOutputSchema(asSchema(outputSchema)),
    execute: isGenerator ? stream : (args, context) => finalOutput(stream(args, context)),
    toModelOutput: ({ toolCallId, output }) => modelOutputOf(output, toolCallId, tool),
    ...(onInputAvailable && {
      async onInputAvailable({ input: args, ...context }) {
        for (const input of await preview(args, context)) await onInputAvailable({ ...context, input });
      },
    }),
    ...(needsApproval && {
      async needsApproval(args, context) {
        const inputs = await preview(args, context);
        const answers = await Promise.all(
          inputs.map((input) => needsApproval === true || needsApproval(input, context)),
        );
        return answers.some(Boolean);
      },
    }),
  };
}
