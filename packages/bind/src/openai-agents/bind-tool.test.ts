import { Agent, RunContext, Runner, RunState, tool } from "@openai/agents";
import { assistantMessage, functionCall, ScriptedModel } from "@openai/agents/testing";
import { expect, it, vi } from "vitest";
import { z } from "zod";
import { clock, describeAgentLoop, METRICS_SCHEMA } from "../../test/agent-scenarios.js";
import { BERLIN, METRICS, TWO_DAYS, WEDNESDAY_IN_BERLIN, YESTERDAY_IN_BERLIN } from "../../test/made-up-tools.js";
import { bindTool, callsToApprove } from "./index.js";

const runner = new Runner({ tracingDisabled: true });

async function converse(metrics, { turn = BERLIN, calls, resume = undefined }) {
  const steps = calls.map((args, step) => [functionCall("metrics", args, { callId: `call_${step}` })]);
  const model = new ScriptedModel([...steps, [assistantMessage("It was.")]]);
  const agentWith = (bound) => new Agent({ name: "ops", model, tools: [bound] });
  let result = await runner.run(agentWith(metrics), "Was it up?", { context: { turn } });
  if (resume) {
    const agent = agentWith(resume.agent?.tool ?? metrics);
    const state = await RunState.fromStringWithContext(agent, `${result.state}`, new RunContext({ turn: resume.turn }));
    for (const interruption of state.getInterruptions()) state.approve(interruption);
    result = await runner.run(agent, state);
  }
  const { tools, input } = model.lastCall.request;
  const outputs = [input].flat().flatMap((item) => (item.type === "function_call_result" ? [item.output] : []));
  return { shown: tools[0], schema: tools[0].parameters, results: outputs.map((one) => one.text ?? one), result };
}

describeAgentLoop(({ schema, execute, options, needsApproval }) => {
  const metrics = bindTool(
    {
      name: "metrics",
      description: "",
      parameters: schema,
      execute,
      needsApproval: needsApproval && (async (_, input) => needsApproval(input)),
    },
    { ...options, turn: ({ context }) => context.turn },
  );
  return { tool: metrics, converse: (script) => converse(metrics, script) };
});

const definition = { name: "metrics", description: "", parameters: METRICS_SCHEMA, execute: ({ start }) => start };
const binding = { period: METRICS, safeToRepeat: true, turn: () => BERLIN, clock };
const bothDays = [WEDNESDAY_IN_BERLIN, YESTERDAY_IN_BERLIN].map((day) => ({ query: "up", ...day }));
const starts = bothDays.map(({ start }) => start);
const callOnce = (changes: object, window: string, options = {}) =>
  converse(bindTool({ ...definition, ...changes }, { ...binding, ...options }), { calls: [{ query: "up", window }] });
const allow = async (_: unknown) => ({ behavior: { type: "allow" } });

it("shows a schema that is valid in strict mode", async () => {
  const { shown } = await callOnce({ parameters: METRICS_SCHEMA.extend({ step: z.string().optional() }) }, "1h");
  expect(shown).toMatchObject({
    strict: true,
    parameters: { required: ["query", "step", "window"], additionalProperties: false },
  });
  expect(shown.parameters.properties.window.type).toEqual(["string", "null"]);
});

it("binds a JSON Schema that is not strict", async () => {
  const parameters = { ...z.toJSONSchema(METRICS_SCHEMA), additionalProperties: true };
  const { shown, results } = await callOnce({ parameters, strict: false }, "yesterday");
  expect(shown).toMatchObject({ strict: false, parameters: { required: ["query"] } });
  expect(results[0]).toMatch(new RegExp(`^${starts[1]}\nIt is now`));
});

it("heeds a JSON Schema's default, as strict mode drops the null that was sent in its place", async () => {
  const properties = { since: { type: "string", default: "1h" }, start: { type: "number" }, end: { type: "number" } };
  const parameters = { type: "object", properties, required: [], additionalProperties: false };
  const period = { forms: [{ kind: "lookback", argument: "since", signed: false }, ...METRICS.forms] };
  const { results } = await callOnce({ parameters, execute: ({ since = "1h" }) => since }, "yesterday", { period });
  expect(results[0]).toMatch(/^1960m\n/);
});

it("shows guardrails and the data extractor each real call and its own output", async () => {
  const [before, after] = [vi.fn(allow), vi.fn(allow)];
  const { result } = await callOnce(
    {
      inputGuardrails: [{ name: "before", run: before }],
      outputGuardrails: [{ name: "after", run: after }],
      customDataExtractor: ({ input, output }) => ({ end: input.end, output }),
    },
    TWO_DAYS,
  );
  expect(before.mock.calls.map(([{ toolCall }]) => JSON.parse(toolCall.arguments))).toEqual(bothDays);
  expect(after.mock.calls.map(([{ output }]) => output)).toEqual(starts);
  expect(result.newItems[1].customData).toEqual({ parts: bothDays.map(({ start, end }) => ({ end, output: start })) });
});

it("lets a guardrail stop the whole window for one part", async () => {
  const execute = vi.fn(() => "secret");
  const reject = { behavior: { type: "rejectContent", message: "Not that day." } };
  const run = async ({ toolCall }) => (JSON.parse(toolCall.arguments).start === starts[1] ? reject : allow(0));
  const stopped = await callOnce({ execute, inputGuardrails: [{ name: "days", run }] }, TWO_DAYS);
  expect([stopped.results, execute.mock.calls]).toEqual([["Not that day."], []]);
  const withheld = await callOnce({ execute, outputGuardrails: [{ name: "days", run }] }, TWO_DAYS);
  expect(withheld.results).toEqual(["Not that day."]);
});

it("runs what a guardrail saw, though the turn's clock ticks", async () => {
  let now = Date.parse(BERLIN.now);
  const turn = () => {
    now += 5000;
    return { ...BERLIN, now: new Date(now).toISOString() };
  };
  const [run, execute] = [vi.fn(allow), vi.fn((_) => "")];
  await callOnce({ execute, inputGuardrails: [{ name: "sees", run }] }, "1h", { turn });
  expect(JSON.parse(run.mock.calls[0][0].toolCall.arguments)).toEqual(execute.mock.calls[0][0]);
});

it("keeps an image an image", async () => {
  const { results } = await callOnce({ execute: () => ({ type: "image", image: "data:image/png;base64,AA==" }) }, "1h");
  expect(results[0].map(({ type }) => type)).toEqual(["input_image", "input_text"]);
});

it("leaves a failure's words to the tool's error function", async () => {
  const execute = () => Promise.reject(new Error("password=1"));
  expect((await callOnce({ execute }, TWO_DAYS)).results[0]).not.toContain("password");
  const errorFunction = (_, error) => `Saw ${error.message}`;
  expect((await callOnce({ execute, errorFunction }, "1h")).results).toEqual(["Saw password=1"]);
  expect((await callOnce({ execute, errorFunction }, TWO_DAYS)).results[0]).toMatch(/^Part 1 .* Saw password=1$/);
  await expect(callOnce({ execute, errorFunction: null }, TWO_DAYS)).rejects.toThrow("Part 1 of 2");
});

it("holds the whole window to the tool's time limit", async () => {
  const { results } = await callOnce({ execute: () => new Promise(() => {}), timeoutMs: 20 }, TWO_DAYS);
  expect(results[0]).toContain("timed out");
});

it("answers within an output schema, and splits only with a merge", async () => {
  const changes = { outputSchema: z.object({ at: z.array(z.number()) }), execute: ({ start }) => ({ at: [start] }) };
  const refused = await callOnce(changes, TWO_DAYS);
  expect(JSON.parse(refused.results[0])).toEqual({ output: null, note: expect.stringContaining("makes only one") });

  const merge = (outputs) => ({ at: outputs.flatMap(({ at }) => at) });
  const { shown, results } = await callOnce(changes, TWO_DAYS, { merge });
  expect(z.fromJSONSchema(shown.outputSchema).parse(JSON.parse(results[0]))).toEqual({
    output: { at: starts },
    note: expect.stringContaining("Read in 2 calls"),
  });
  await expect(callOnce({ ...changes, execute: () => ({ at: "?" }) }, "1h")).rejects.toThrow("Invalid output");
});

it("says what to pass in place of a finished tool", () => {
  expect(() => bindTool(tool(definition) as never, binding)).toThrow("not the tool that it makes");
});

it("gives the real calls of an interruption, and runs none if the paused run has lost them", async () => {
  const execute = vi.fn();
  const { result } = await callOnce({ needsApproval: true, execute }, TWO_DAYS);
  expect(callsToApprove(result.state, result.interruptions[0])).toEqual(bothDays);

  const paused = `${(await callOnce({ needsApproval: true, execute }, "yesterday")).result.state}`;
  const model = new ScriptedModel([[assistantMessage("It was.")]]);
  const agent = new Agent({
    name: "ops",
    model,
    tools: [bindTool({ ...definition, needsApproval: true, execute }, binding)],
  });
  const state = await RunState.fromStringWithContext(agent, paused, new RunContext(), { contextStrategy: "replace" });
  state.approve(state.getInterruptions()[0]);
  await runner.run(agent, state);
  expect(JSON.stringify(model.lastCall.request.input)).toContain("not known to be what was reviewed");
  expect(execute).not.toHaveBeenCalled();
});
