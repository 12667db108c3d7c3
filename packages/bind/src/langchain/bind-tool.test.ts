import { AIMessage, ToolMessage } from "@langchain/core/messages";
import { tool } from "@langchain/core/tools";
import { Command, interrupt, MemorySaver } from "@langchain/langgraph";
import { createAgent, humanInTheLoopMiddleware } from "langchain";
import { expect, it, vi } from "vitest";
import { z } from "zod";
import { clock, describeAgentLoop, METRICS_SCHEMA } from "../../test/agent-scenarios.js";
import { BERLIN, METRICS, TWO_DAYS, WEDNESDAY_IN_BERLIN, YESTERDAY_IN_BERLIN } from "../../test/made-up-tools.js";
import { ScriptedModel } from "../../test/scripted-langchain.js";
import type { Turn } from "../index.js";
import { bindTool, type CallContext } from "./index.js";

const turn = ({ context }: CallContext<{ turn: Turn }>) => context.turn;
const contextSchema = z.object({ turn: z.any() });
const question = { messages: [{ role: "user", content: "Was it up?" }] };
const configFor = (given: Turn, thread_id: string) => ({ context: { turn: given }, configurable: { thread_id } });

describeAgentLoop(({ schema, execute, options, needsApproval }) => {
  const metrics = bindTool(
    tool(async (input) => execute(input), { name: "metrics", schema }),
    { ...options, turn },
  );
  const when = (calls) => calls.map((call) => needsApproval(call)).some(Boolean);
  const interruptOn = needsApproval ? { metrics: metrics.review({ allowedDecisions: ["approve"], when }) } : {};
  const parts = { tools: [metrics], middleware: [humanInTheLoopMiddleware({ interruptOn })] };
  return {
    tool: parts,
    async converse({ turn: given, calls, resume }) {
      const shared = { model: new ScriptedModel(calls), checkpointer: new MemorySaver(), contextSchema };
      const thread = crypto.randomUUID();
      await createAgent({ ...shared, ...parts }).invoke(question, configFor(given, thread));
      if (resume) {
        const approval = new Command({ resume: { decisions: [{ type: "approve" }] } });
        await createAgent({ ...shared, ...(resume.agent?.tool ?? parts) }).invoke(
          approval,
          configFor(resume.turn, thread),
        );
      }
      return { schema: shared.model.shown[0], results: shared.model.read.map(({ text }) => text) };
    },
  };
});

const fields = { name: "metrics", schema: METRICS_SCHEMA };
const binding = { period: METRICS, safeToRepeat: true, turn: () => BERLIN, clock };
const toolCall = (window: string) => ({ type: "tool_call", id: "1", name: "metrics", args: { query: "up", window } });
const bothDays = [WEDNESDAY_IN_BERLIN, YESTERDAY_IN_BERLIN].map((day) => ({ query: "up", ...day }));

function agentOf(metrics, window: string, middleware = []) {
  const model = new ScriptedModel([{ query: "up", window }]);
  return createAgent({ model, tools: [metrics], middleware, contextSchema, checkpointer: new MemorySaver() });
}

it.each(["batched", "per_call"])("shows a person the real calls, %s", async (interruptMode) => {
  const metrics = bindTool(
    tool(() => "", fields),
    binding,
  );
  const interruptOn = { metrics: metrics.review({ allowedDecisions: ["approve"] }) };
  const agent = agentOf(metrics, TWO_DAYS, [humanInTheLoopMiddleware({ interruptOn, interruptMode })]);
  const [{ value }] = (await agent.invoke(question, configFor(BERLIN, "1"))).__interrupt__;
  const lines = bothDays.map((call) => `metrics ${JSON.stringify(call)}`);
  expect((value.actionRequests?.[0] ?? value).description).toBe(lines.join("\n"));
});

it.each(["batched", "per_call"])("holds a call's clock for its approval and no longer, %s", async (interruptMode) => {
  const execute = vi.fn((_) => "");
  const metrics = bindTool(tool(execute, fields), { ...binding, turn });
  const interruptOn = { metrics: metrics.review({ allowedDecisions: ["approve", "reject"] }) };
  const model = new ScriptedModel([]);
  model._generate = async (messages) => {
    const tool_calls = messages.at(-1).type === "human" ? [toolCall("yesterday")] : [];
    return { generations: [{ text: "", message: new AIMessage({ content: "", tool_calls }) }] };
  };
  const middleware = [humanInTheLoopMiddleware({ interruptOn, interruptMode })];
  const agent = createAgent({ model, tools: [metrics], middleware, contextSchema, checkpointer: new MemorySaver() });
  const on = (day: string) => configFor({ ...BERLIN, now: `2026-10-${day}T06:40:00Z` }, "1");
  const answer = (type: string) =>
    new Command({ resume: interruptMode === "batched" ? { decisions: [{ type }] } : { type } });
  await agent.invoke(question, on("01"));
  await agent.invoke(answer("reject"), on("01"));
  await agent.invoke(question, on("09"));
  await agent.invoke(answer("approve"), on("10"));
  expect(execute.mock.calls.map(([input]) => input)).toEqual([bothDays[1]]);
});

it("sees a default that only the validator knows", async () => {
  const since = z
    .string()
    .nullish()
    .transform((given) => given ?? "1h");
  const schema = METRICS_SCHEMA.partial().extend({ since });
  const period = { forms: [{ kind: "lookback", argument: "since", signed: false }, ...METRICS.forms] };
  const bound = bindTool(
    tool((input) => input, { name: "metrics", schema }),
    { ...binding, period },
  );
  expect((await bound.invoke({ window: "yesterday" })).outputs).toEqual([{ since: "1960m" }]);
});

it.each([
  [METRICS_SCHEMA, "query: Invalid input"],
  [z.toJSONSchema(METRICS_SCHEMA), 'required property "query"'],
])("refuses what the tool's validator would, before a hook hears of a run", async (schema, words) => {
  const onCall = vi.fn();
  const bound = bindTool(
    tool(() => "", { name: "metrics", schema }),
    { ...binding, onCall },
  );
  await expect(bound.invoke({ window: TWO_DAYS })).rejects.toThrow(words);
  expect(onCall.mock.calls.map(([event]) => event.reason)).toEqual(["invalid-arguments"]);
});

it("lets a tool interrupt in a split read, and takes it up with the same arguments", async () => {
  const own = tool(
    (input) => JSON.stringify(input.start === WEDNESDAY_IN_BERLIN.start ? interrupt(input) && input : input),
    fields,
  );
  const agent = agentOf(bindTool(own, { ...binding, turn }), "now-2d/d to yesterday");
  expect((await agent.invoke(question, configFor(BERLIN, "1"))).__interrupt__[0].value).toEqual(bothDays[0]);
  const nextDay = { ...BERLIN, now: "2026-10-10T06:40:00Z" };
  const { messages } = await agent.invoke(new Command({ resume: "yes" }), configFor(nextDay, "1"));
  expect(messages[2].text).toContain(JSON.stringify(bothDays[0]));
});

it("shows callbacks the real calls, and keeps artifacts and content blocks", async () => {
  const image = { type: "image", url: "chart.png" };
  const own = tool(({ start }) => [[image], start], { ...fields, responseFormat: "content_and_artifact" });
  const handler = { handleToolStart: vi.fn(), handleToolEnd: vi.fn(), awaitHandlers: true };
  const message = await bindTool(own, binding).invoke(toolCall(TWO_DAYS), { callbacks: [handler] });
  expect(message.content.map(({ type }) => type)).toEqual(["text", "image", "text", "image", "text"]);
  expect(message.artifact).toEqual(bothDays.map(({ start }) => start));
  expect(message.response_metadata["attime/receipt"].missing).toEqual([]);
  await vi.waitFor(() =>
    expect(handler.handleToolEnd.mock.calls.map(([end]) => end.content)).toEqual([[image], [image]]),
  );
  expect(
    handler.handleToolStart.mock.calls.map(([, input]) => (typeof input === "string" ? JSON.parse(input) : input)),
  ).toEqual(bothDays);
});

it("answers bare arguments with the tool's own outputs, for a JSON Schema too", async () => {
  const bound = bindTool(
    tool((input) => input, { name: "metrics", schema: z.toJSONSchema(METRICS_SCHEMA) }),
    binding,
  );
  expect(await bound.invoke({ query: "up", window: TWO_DAYS })).toMatchObject({ outputs: bothDays });
  await expect(bound.invoke({ query: "up" })).rejects.toMatchObject({ cause: { reason: "no-window" } });
  expect(await bound.invoke(toolCall("lately"))).toMatchObject({ status: "error", tool_call_id: "1" });
});

it("takes an error message for a part that was not read", async () => {
  const failure = new ToolMessage({ status: "error", content: "No such metric.", tool_call_id: "1" });
  const bound = bindTool(
    tool(() => failure, fields),
    binding,
  );
  expect(await bound.invoke(toolCall("yesterday"))).toBe(failure);
  expect((await bound.invoke(toolCall(TWO_DAYS))).text).toMatch(/^Part 1 of 2 .* not read.*No such metric/);
});

it("adds the receipt to a Command's message, and cannot join Commands", async () => {
  const answer = (tool_call_id: string) => new ToolMessage({ content: "up", tool_call_id });
  const own = tool((_, { toolCall }) => new Command({ update: { messages: [answer(toolCall.id)] } }), fields);
  const { messages } = await agentOf(bindTool(own, binding), "yesterday").invoke(question, configFor(BERLIN, "1"));
  expect(messages[2].text).toMatch(/^up\nIt is now.*Read: all of Thursday/);
  await expect(bindTool(own, binding).invoke(toolCall(TWO_DAYS))).rejects.toThrow("leave safeToRepeat off");
});

it("names an option that it does not have, and a clock that gives no timestamp", async () => {
  const own = tool(() => "", fields);
  expect(() => bindTool(own, { ...binding, merge: () => "" } as never)).toThrow(/^metrics\.merge: .*onCall/);
  const bound = bindTool(own, { ...binding, clock: Date.now as never });
  await expect(bound.invoke({ window: "1h" })).rejects.toMatchObject({ field: "metrics.clock()" });
});
