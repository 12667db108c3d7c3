import { MockLanguageModelV3 } from "ai/test";
import { printResult } from "./metrics.mjs";

/** Stands in for a real model of the AI SDK. It makes these calls, one a step, and prints what it reads. */
export function scriptedModel(toolName, calls) {
  return new MockLanguageModelV3({
    async doGenerate({ prompt }) {
      const results = prompt.filter(({ role }) => role === "tool");
      if (results.length > 0) printResult(results.at(-1).content[0].output.value);
      const input = JSON.stringify(calls[results.length]);
      return {
        content: input ? [{ type: "tool-call", toolCallId: `${results.length}`, toolName, input }] : [],
        finishReason: { unified: input ? "tool-calls" : "stop" },
        usage: { inputTokens: {}, outputTokens: {} },
        warnings: [],
      };
    },
  });
}
