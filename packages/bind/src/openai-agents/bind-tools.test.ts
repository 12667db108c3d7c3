import { Agent, Runner, tool } from "@openai/agents";
import { assistantMessage, functionCall, ScriptedModel } from "@openai/agents/testing";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { describeInferred } from "../../test/inferred-scenarios.js";
import { BERLIN } from "../../test/made-up-tools.js";
import { bindTools } from "./index.js";

describe.each([
  ["finished tools", tool],
  ["definitions", (definition) => definition],
])("given %s", (_, make) => {
  async function callOnce(plain, options, [called, args]) {
    const own = plain.map(({ name, schema, execute }) => make({ name, description: "", parameters: schema, execute }));
    const tools = bindTools(own, options);
    // In strict mode a model writes every argument, with null for those that it leaves out.
    const { properties } = tools.find(({ name }) => name === called).parameters;
    const written = { ...Object.fromEntries(Object.keys(properties).map((key) => [key, null])), ...args };
    const model = new ScriptedModel([[functionCall(called, written, { callId: "1" })], [assistantMessage("Done.")]]);
    const { history } = await new Runner({ tracingDisabled: true }).run(new Agent({ name: "aide", model, tools }), "?");
    const { output } = history.find(({ type }) => type === "function_call_result");
    return { schemas: model.lastCall.request.tools.map(({ parameters }) => parameters), result: output.text };
  }
  describeInferred(callOnce);

  it("keeps a schema strict, and claims nothing for a call that failed", async () => {
    const snooze = {
      name: "snooze",
      schema: z.object({ minutes: z.number() }),
      execute: () => Promise.reject(new Error()),
    };
    const { schemas, result } = await callOnce([snooze], { turn: () => BERLIN }, ["snooze", { window: "5 minutes" }]);
    expect(schemas[0]).toMatchObject({ required: ["minutes", "window"], additionalProperties: false });
    expect(result).toBe("The tool failed.");
  });
});
