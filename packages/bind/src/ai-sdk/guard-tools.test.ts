import { generateText, stepCountIs, streamText, tool } from "ai";
import { describe } from "vitest";
import { describeGuard, REMINDER_SCHEMA } from "../../test/guard-scenarios.js";
import { resultsIn, scripted } from "../../test/scripted-ai-sdk.js";
import { guardTools } from "./index.js";

async function streamed(settings) {
  const result = streamText({ ...settings, onError() {} });
  for await (const part of result.fullStream) if (part.type === "error") throw part.error;
  return {
    steps: await result.steps,
    response: await result.response,
    responseMessages: await result.responseMessages,
  };
}

describe.each([generateText, streamed])("with %o", (generate) => {
  describeGuard(async ({ execute, options }, exchanges) => {
    const tools = guardTools({ set_reminder: tool({ inputSchema: REMINDER_SCHEMA, execute }) }, options);
    const messages = [];
    for (const [content, calls] of exchanges) {
      messages.push({ role: "user", content });
      const model = scripted(calls.map((call) => ["set_reminder", call]));
      const { response, responseMessages } = await generate({ model, messages, tools, stopWhen: stepCountIs(9) });
      messages.push(...(responseMessages ?? response.messages));
    }
    return resultsIn(messages).map(({ value }) => value);
  });
});
