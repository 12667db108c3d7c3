import { tool } from "@langchain/core/tools";
import { createAgent } from "langchain";
import { describeInferred } from "../../test/inferred-scenarios.js";
import { ScriptedModel } from "../../test/scripted-langchain.js";
import { bindTools } from "./index.js";

describeInferred(async (plain, options, call) => {
  const model = new ScriptedModel([call]);
  const tools = bindTools(
    plain.map(({ execute, ...fields }) => tool(execute, fields)),
    options,
  );
  await createAgent({ model, tools }).invoke({ messages: [{ role: "user", content: "?" }] });
  return { schemas: model.shown, result: model.read[0].text };
});
