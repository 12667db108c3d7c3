import { tool } from "@langchain/core/tools";
import { MemorySaver } from "@langchain/langgraph";
import { createAgent } from "langchain";
import { describeGuard, REMINDER_SCHEMA } from "../../test/guard-scenarios.js";
import { ScriptedModel } from "../../test/scripted-langchain.js";
import { timeGuard } from "./index.js";

describeGuard(async ({ execute, options }, exchanges) => {
  const script = exchanges.flatMap(([, calls]) => [...calls.map((call) => ["set_reminder", call]), undefined]);
  const model = new ScriptedModel(script);
  const tools = [tool(execute, { name: "set_reminder", schema: REMINDER_SCHEMA })];
  const middleware = [timeGuard(options)];
  const agent = createAgent({ model, tools, middleware, systemPrompt: "Be brief.", checkpointer: new MemorySaver() });
  for (const [content] of exchanges) {
    await agent.invoke({ messages: [{ role: "user", content }] }, { configurable: { thread_id: "1" } });
  }
  return model.read.map(({ text }) => text);
});
