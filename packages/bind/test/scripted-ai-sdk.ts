// A model for the AI SDK that makes the calls that it is given, in versions 6 and 7 alike.
import { simulateReadableStream } from "ai";
import { MockLanguageModelV3 } from "ai/test";

const usage = { inputTokens: {}, outputTokens: {} } as never;

/** It makes one call a step, to `metrics` unless the call is `[name, arguments]`. */
export function scripted(calls: object[]) {
  let step = 0;
  function next() {
    const call = calls[step++];
    const [toolName, args] = Array.isArray(call) ? call : ["metrics", call];
    const content = call
      ? [{ type: "tool-call", toolCallId: `call_${step}`, toolName, input: JSON.stringify(args) }]
      : [];
    return { content, finishReason: { unified: call ? "tool-calls" : "stop" }, usage, warnings: [] };
  }
  return new MockLanguageModelV3({
    doGenerate: async () => next() as never,
    async doStream() {
      const { content, finishReason } = next();
      return {
        stream: simulateReadableStream({ chunks: [...content, { type: "finish", finishReason, usage }] }),
      } as never;
    },
  });
}

/** The tool results in a prompt. */
export const resultsIn = (prompt) =>
  prompt.flatMap(({ role, content }) => (role === "tool" ? content : [])).flatMap(({ output }) => output ?? []);

/** Each version heeds its own setting. */
export const contextFor = (turn: object) => ({ experimental_context: turn, toolsContext: { metrics: turn } });
export const turnIn = (options) => options.context ?? options.experimental_context;
