// The tool's own hooks, made to see its own calls and outputs in place of the model's call and the joined answer.
import type {
  FunctionTool,
  protocol,
  RunContext,
  ToolGuardrailFunctionOutput,
  ToolInputGuardrailDefinition,
  ToolOutputGuardrailDefinition,
} from "@openai/agents";
import type { Arguments } from "@time/period-form";

type ToolCall = protocol.FunctionCallItem;

/** One real call, and what the tool answered. */
export interface Exchange {
  readonly args: Arguments;
  readonly input: unknown;
  readonly output: unknown;
}

/** The real calls behind a call of the model's. */
export type ExchangesOf = (context: RunContext, toolCall: ToolCall) => readonly Exchange[];

const ALLOW: ToolGuardrailFunctionOutput = { behavior: { type: "allow" } };

const withArguments = (toolCall: ToolCall, args: Arguments): ToolCall => ({
  ...toolCall,
  arguments: JSON.stringify(args),
});

/** The first verdict that does not allow, or else the last. */
async function strictest<Item>(items: readonly Item[], judge: (item: Item) => Promise<ToolGuardrailFunctionOutput>) {
  let verdict = ALLOW;
  for (const item of items) {
    verdict = await judge(item);
    if (verdict.behavior && verdict.behavior.type !== "allow") break;
  }
  return verdict;
}

/** A guardrail that judges each real call. */
export function bindInputGuardrail(
  guardrail: ToolInputGuardrailDefinition,
  callsOf: (context: RunContext, toolCall: ToolCall) => Promise<Arguments[]>,
): ToolInputGuardrailDefinition {
  return {
    ...guardrail,
    run: async (data) =>
      strictest(await callsOf(data.context, data.toolCall), (args) =>
        guardrail.run({ ...data, toolCall: withArguments(data.toolCall, args) }),
      ),
  };
}

/** A guardrail that judges each real call's output. */
export function bindOutputGuardrail(
  guardrail: ToolOutputGuardrailDefinition,
  exchangesOf: ExchangesOf,
): ToolOutputGuardrailDefinition {
  return {
    ...guardrail,
    run(data) {
      const exchanges = exchangesOf(data.context, data.toolCall);
      // What stands for a failure reaches the model too, so it is judged as it is.
      if (exchanges.length === 0) return guardrail.run(data);
      return strictest(exchanges, ({ args, output }) =>
        guardrail.run({ ...data, toolCall: withArguments(data.toolCall, args), output }),
      );
    },
  };
}

type Extractor = NonNullable<FunctionTool["customDataExtractor"]>;

/** The custom data of a split window is `{ parts }`, with that of each call. */
export function bindExtractor(extract: Extractor, exchangesOf: ExchangesOf): Extractor {
  return async (data) => {
    const parts = await Promise.all(
      exchangesOf(data.runContext, data.toolCall).map(({ args, input, output }) =>
        extract({ ...data, toolCall: withArguments(data.toolCall, args), input, output }),
      ),
    );
    return parts.length > 1 ? { parts: parts.map((part) => part ?? null) } : parts[0];
  };
}
