import {
  convertToModelMessages,
  generateText,
  jsonSchema,
  type ModelMessage,
  stepCountIs,
  streamText,
  type Tool,
  tool,
  validateUIMessages,
} from "ai";
import { expect, it, vi } from "vitest";
import { z } from "zod";
import { clock, describeAgentLoop, METRICS_SCHEMA } from "../../test/agent-scenarios.js";
import { BERLIN, METRICS, TWO_DAYS, WEDNESDAY_IN_BERLIN, YESTERDAY_IN_BERLIN } from "../../test/made-up-tools.js";
import { contextFor, resultsIn, scripted, turnIn } from "../../test/scripted-ai-sdk.js";
import type { Turn } from "../index.js";
import { bindTool } from "./index.js";

describeAgentLoop(({ schema, execute, options, needsApproval }) => {
  const metrics = bindTool(
    tool({ inputSchema: schema, execute, needsApproval: needsApproval && ((input) => needsApproval(input)) }),
    {
      ...options,
      turn: turnIn,
    },
  );
  return {
    tool: metrics,
    async converse({ turn, calls, resume }) {
      const model = scripted(calls);
      const messages: ModelMessage[] = [{ role: "user", content: "Was it up?" }];
      const ask = (bound: Tool, given: Turn) =>
        generateText({ model, messages, tools: { metrics: bound }, ...contextFor(given), stopWhen: stepCountIs(9) });
      const { content, response } = await ask(metrics, turn);
      if (resume) {
        const { approvalId } = content.find((part) => part.type === "tool-approval-request");
        messages.push(...JSON.parse(JSON.stringify(response.messages)));
        messages.push({ role: "tool", content: [{ type: "tool-approval-response", approvalId, approved: true }] });
        await ask(resume.agent?.tool ?? metrics, resume.turn);
      }
      const { tools, prompt } = model.doGenerateCalls.at(-1);
      return { schema: tools[0].inputSchema, results: resultsIn(prompt).map(({ value }) => value) };
    },
  };
});

const binding = { period: METRICS, safeToRepeat: true, turn: () => BERLIN, clock };
const starts = [WEDNESDAY_IN_BERLIN.start, YESTERDAY_IN_BERLIN.start];

async function callOnce(metrics: Tool, window: string) {
  const model = scripted([{ query: "up", window }]);
  const { steps } = await generateText({ model, prompt: "?", tools: { metrics }, stopWhen: stepCountIs(2) });
  return { output: steps[0].toolResults[0]?.output, read: resultsIn(model.doGenerateCalls[1].prompt)[0] };
}

it("gives the tool's hooks its own inputs and outputs, and keeps an image an image", async () => {
  const onInputAvailable = vi.fn();
  const own = tool({
    inputSchema: METRICS_SCHEMA,
    onInputAvailable,
    execute: ({ start }) => ({ chart: `${start}` }),
    toModelOutput: ({ input, output }) => ({
      type: "content",
      value: [{ type: "image-data", data: `${output.chart}/${input.end}`, mediaType: "image/png" }],
    }),
  });
  const { output, read } = await callOnce(bindTool(own, binding), TWO_DAYS);
  expect(onInputAvailable.mock.calls.map(([{ input }]) => input.start)).toEqual(starts);
  expect(output.outputs).toEqual(starts.map((start) => ({ chart: `${start}` })));
  expect(read.value.map(({ mediaType = "text" }) => mediaType)).toEqual([
    "text",
    "image/png",
    "text",
    "image/png",
    "text",
  ]);
  expect(read.value[3].data).toBe(`${YESTERDAY_IN_BERLIN.start}/${YESTERDAY_IN_BERLIN.end}`);
});

it("takes a part that the tool words as an error for one that was not read", async () => {
  const toModelOutput = () => ({ type: "error-text" as const, value: "No such metric." });
  const bound = bindTool(tool({ inputSchema: METRICS_SCHEMA, execute: () => 0, toModelOutput }), binding);
  expect((await callOnce(bound, "yesterday")).read).toEqual(toModelOutput());
  expect((await callOnce(bound, TWO_DAYS)).read.value).toMatch(/^Part 1 of 2 .* not read.*No such metric/);
});

it("splits a tool with an output schema only with a merge, and its stored messages stay valid", async () => {
  const own = tool({ inputSchema: METRICS_SCHEMA, outputSchema: z.array(z.number()), execute: ({ start }) => [start] });
  expect((await callOnce(bindTool(own, binding), TWO_DAYS)).read.value).toContain("this tool makes only one");

  const tools = { metrics: bindTool(own, { ...binding, merge: (outputs) => outputs.flat() }) };
  const { output, read } = await callOnce(tools.metrics, TWO_DAYS);
  expect(output.outputs).toEqual([starts]);
  const stored = (saved: unknown) => {
    const part = { type: "tool-metrics", toolCallId: "1", state: "output-available", input: {}, output: saved };
    return JSON.parse(JSON.stringify([{ id: "1", role: "assistant", parts: [part] }]));
  };
  const messages = await validateUIMessages({ messages: stored(output), tools });
  expect(resultsIn(await convertToModelMessages(messages, { tools }))).toEqual([read]);
  await expect(validateUIMessages({ messages: stored({ ...output, outputs: ["?"] }), tools })).rejects.toThrow();
});

it.each([
  ["yesterday", [["loading"], ["done"], ["done"]]],
  [
    TWO_DAYS,
    [
      ["done", "done"],
      ["done", "done"],
    ],
  ],
])("streams a generator's progress for %s", async (window, outputs) => {
  async function* execute() {
    yield* ["loading", "done"];
  }
  const metrics = bindTool(tool({ inputSchema: METRICS_SCHEMA, execute }), binding);
  const seen = [];
  const { fullStream } = streamText({ model: scripted([{ query: "up", window }]), prompt: "?", tools: { metrics } });
  for await (const part of fullStream) if (part.type === "tool-result") seen.push(part.output.outputs);
  expect(seen).toEqual(outputs);
});

it("binds a schema that is a promise", async () => {
  const inputSchema = jsonSchema(async () => z.toJSONSchema(METRICS_SCHEMA));
  const { output } = await callOnce(bindTool(tool({ inputSchema, execute: (input) => input }), binding), "yesterday");
  expect(output.outputs).toEqual([{ query: "up", ...YESTERDAY_IN_BERLIN }]);
});

it("starts no more calls once it is aborted", async () => {
  const controller = new AbortController();
  const execute = vi.fn(() => controller.abort());
  const bound = bindTool(tool({ inputSchema: METRICS_SCHEMA, execute }), { ...binding, concurrency: 1 });
  const options = { toolCallId: "1", messages: [], abortSignal: controller.signal };
  await expect(bound.execute({ query: "up", window: TWO_DAYS }, options)).rejects.toMatchObject({ name: "AbortError" });
  expect(execute).toHaveBeenCalledOnce();
});

it("refuses a tool that runs elsewhere, and a turn that is no function", () => {
  expect(() => bindTool(tool({ inputSchema: METRICS_SCHEMA }), binding)).toThrow(/^tool\.execute: .*bindCall/);
  const own = tool({ inputSchema: METRICS_SCHEMA, execute: () => 0 });
  expect(() => bindTool(own, { ...binding, turn: BERLIN as never })).toThrow(/^binding\.turn: expected a function/);
});

it("never runs a call unapproved because it was refused a moment earlier", async () => {
  const execute = vi.fn();
  const nows = ["2026-10-09T06:39:59Z", "2026-10-09T06:40:05Z"];
  const turn = () => ({ ...BERLIN, now: nows.length > 1 ? nows.shift() : nows[0] });
  const own = tool({ inputSchema: METRICS_SCHEMA, execute, needsApproval: true });
  expect((await callOnce(bindTool(own, { ...binding, turn }), "today 08:40-09:00")).read.type).toBe("error-text");

  let checks = 0;
  const inputSchema = METRICS_SCHEMA.refine(async () => checks++ > 0);
  expect((await callOnce(bindTool({ ...own, inputSchema }, binding), "1h")).read.value).toContain("Call it again");
  expect(execute).not.toHaveBeenCalled();
});

it("puts the real calls in a request for approval, also in a UI's stream, and nowhere else", async () => {
  const own = tool({ inputSchema: METRICS_SCHEMA, execute: () => 0, needsApproval: ({ query }) => query === "up" });
  const settingsFor = (query: string) => ({
    model: scripted([{ query, window: "yesterday" }]),
    prompt: "?",
    tools: { metrics: bindTool(own, binding) },
  });
  const calls = [{ query: "up", ...YESTERDAY_IN_BERLIN }];
  const { content } = await generateText(settingsFor("up"));
  expect(content.find(({ type }) => type === "tool-approval-request").toolCall.input.attime.calls).toEqual(calls);
  const streamed = await streamText(settingsFor("up")).toUIMessageStreamResponse().text();
  expect(streamed).toContain(`"attime":{"calls":${JSON.stringify(calls)}`);
  expect(JSON.stringify((await generateText(settingsFor("down"))).response.messages[0])).not.toContain("attime");
});

it.each([
  ["yesterday", 0],
  ["2026-10-08", 1],
])("runs %s, approved with no record of its calls, only if no clock can change them", async (window, runs) => {
  const execute = vi.fn();
  const tools = { metrics: bindTool(tool({ inputSchema: METRICS_SCHEMA, execute, needsApproval: true }), binding) };
  const call = { type: "tool-call", toolCallId: "1", toolName: "metrics", input: { query: "up", window } };
  const messages = [
    { role: "assistant", content: [call, { type: "tool-approval-request", approvalId: "a", toolCallId: "1" }] },
    { role: "tool", content: [{ type: "tool-approval-response", approvalId: "a", approved: true }] },
  ];
  await generateText({ model: scripted([]), messages, tools });
  expect(execute).toHaveBeenCalledTimes(runs);
});
