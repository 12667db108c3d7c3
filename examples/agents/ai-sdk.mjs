import { clockLine } from "@time/bind";
import { bindTool } from "@time/bind/ai-sdk";
import { generateText, stepCountIs, tool } from "ai";
import { countErrors, description, modelCalls, period, question, schema, turn } from "./metrics.mjs";
import { scriptedModel } from "./scripted-model.mjs";

const count_errors = bindTool(tool({ description, inputSchema: schema, execute: countErrors }), {
  period,
  safeToRepeat: true,
  turn: ({ experimental_context }) => experimental_context.turn,
});

await generateText({
  model: scriptedModel("count_errors", modelCalls),
  system: clockLine(turn),
  prompt: question,
  tools: { count_errors },
  experimental_context: { turn },
  stopWhen: stepCountIs(5),
});
