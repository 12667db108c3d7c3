import { generateText, jsonSchema, stepCountIs, tool } from "ai";
import { describe } from "vitest";
import { z } from "zod";
import { describeInferred } from "../../test/inferred-scenarios.js";
import { resultsIn, scripted } from "../../test/scripted-ai-sdk.js";
import { bindTools } from "./index.js";

describe.each([
  ["zod's", (schema) => schema],
  ["a promise", (schema) => jsonSchema(async () => z.toJSONSchema(schema))],
])("a schema that is %s", (_, schemaOf) => {
  describeInferred(async (plain, options, call) => {
    const own = plain.map(({ name, schema, execute }) => [name, tool({ inputSchema: schemaOf(schema), execute })]);
    const model = scripted([call]);
    await generateText({
      model,
      prompt: "?",
      tools: bindTools(Object.fromEntries(own), options),
      stopWhen: stepCountIs(2),
    });
    const { tools, prompt } = model.doGenerateCalls[1];
    return { schemas: tools.map(({ inputSchema }) => inputSchema), result: resultsIn(prompt)[0].value };
  });
});
