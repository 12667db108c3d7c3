import { generateText, type InferToolInput, type InferToolOutput, type LanguageModel, tool } from "ai";
import { expectTypeOf } from "vitest";
import { z } from "zod";
import { BERLIN, METRICS } from "../../test/made-up-tools.js";
import type { Receipt } from "../index.js";
import { bindTool, bindTools, guardTools } from "./index.js";

const own = tool({
  inputSchema: z.object({ query: z.string(), start: z.number(), end: z.number() }),
  execute: async ({ start }) => ({ points: [start] }),
});
const binding = { period: METRICS, turn: () => BERLIN };
const metrics = bindTool(own, {
  ...binding,
  merge: (outputs) => ({ points: outputs.flatMap(({ points }) => points) }),
});

expectTypeOf<InferToolInput<typeof metrics>["window"]>().toEqualTypeOf<string | null | undefined>();
expectTypeOf<InferToolInput<typeof metrics>["query"]>().toEqualTypeOf<string | undefined>();
expectTypeOf<InferToolOutput<typeof metrics>["inputs"][number]["start"]>().toEqualTypeOf<number>();

declare const model: LanguageModel;
for (const { output } of (await generateText({ model, prompt: "", tools: { metrics } })).staticToolResults) {
  expectTypeOf(output.outputs).toEqualTypeOf<{ points: number[] }[]>();
  expectTypeOf(output.receipt).toEqualTypeOf<Receipt>();
}

const renamed = bindTool(own, { ...binding, windowArgument: "span" });
expectTypeOf<keyof InferToolInput<typeof renamed>>().toEqualTypeOf<"query" | "start" | "end" | "span">();

// @ts-expect-error A merge gives what the tool gives.
bindTool(own, { ...binding, merge: () => "text" });
// @ts-expect-error A turn is needed.
bindTool(own, { period: METRICS });

expectTypeOf(guardTools({ own }, { zone: "UTC" })).toEqualTypeOf<{ own: typeof own }>();
await generateText({ model, prompt: "", tools: bindTools({ own }, { turn: () => BERLIN }) });
