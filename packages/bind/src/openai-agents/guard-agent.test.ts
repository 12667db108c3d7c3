import { Agent, Runner, tool } from "@openai/agents";
import { assistantMessage, functionCall, ScriptedModel } from "@openai/agents/testing";
import { describeGuard, REMINDER_SCHEMA } from "../../test/guard-scenarios.js";
import { guardAgent } from "./index.js";

describeGuard(async ({ execute, options }, exchanges) => {
  const steps = exchanges.flatMap(([, calls], turn) => [
    ...calls.map((args, step) => [functionCall("set_reminder", args, { callId: `call_${turn}_${step}` })]),
    [assistantMessage("Is that right?")],
  ]);
  const tools = [tool({ name: "set_reminder", description: "", parameters: REMINDER_SCHEMA, execute })];
  const agent = guardAgent(new Agent({ name: "aide", model: new ScriptedModel(steps), tools }), options);
  let history = [];
  for (const [content] of exchanges) {
    ({ history } = await new Runner({ tracingDisabled: true }).run(agent, [...history, { role: "user", content }]));
  }
  return history.flatMap(({ type, output }) => (type === "function_call_result" ? [output.text] : []));
});
