import { writeFileSync } from "node:fs";
import { mock } from "node:test";
import { LegacyOpenTelemetry, OpenTelemetry } from "@ai-sdk/otel";
import Anthropic from "@anthropic-ai/sdk";
import { OpenAIInstrumentation } from "@arizeai/openinference-instrumentation-openai";
import { awaitAllCallbacks } from "@langchain/core/callbacks/promises";
import { HumanMessage, SystemMessage, ToolMessage } from "@langchain/core/messages";
import { LangChainTracer } from "@langchain/core/tracers/tracer_langchain";
import { ChatOpenAI } from "@langchain/openai";
import { observeOpenAI } from "@langfuse/openai";
import { context, trace } from "@opentelemetry/api";
import { AsyncLocalStorageContextManager } from "@opentelemetry/context-async-hooks";
import { OTLPTraceExporter } from "@opentelemetry/exporter-trace-otlp-http";
import { resourceFromAttributes } from "@opentelemetry/resources";
import { BasicTracerProvider, BatchSpanProcessor } from "@opentelemetry/sdk-trace-base";
import * as ai6 from "ai";
import * as ai7 from "ai7";
import { Client } from "langsmith";
import { wrapOpenAI } from "langsmith/wrappers";
import OpenAI from "openai";
import * as script from "./script.mjs";

const { ASKED, CALL_ID, DESCRIPTION, MODEL, SCHEMA, SYSTEM, TOOL } = script;
const RESULT = JSON.stringify(script.RESULT);
const USER = { role: "user", content: ASKED };
const CHAT_TOOLS = [{ type: "function", function: { name: TOOL, description: DESCRIPTION, parameters: SCHEMA } }];

mock.timers.enable({ apis: ["Date"], now: script.NOW_SEC * 1000 });
const { url, exchanges } = await script.startStandIn();
const openai = () => new OpenAI({ baseURL: url, apiKey: "none" });
const spans = new BasicTracerProvider({
  resource: resourceFromAttributes({ "service.name": "agent" }),
  spanProcessors: [new BatchSpanProcessor(new OTLPTraceExporter({ url: `${url}/v1/traces` }))],
});
context.setGlobalContextManager(new AsyncLocalStorageContextManager());
trace.setGlobalTracerProvider(spans);
const langsmith = new Client({ apiUrl: url, apiKey: "none", autoBatchTracing: false, omitTracedRuntimeInfo: true });

async function chat(client) {
  const messages = [{ role: "system", content: SYSTEM }, USER];
  const { choices } = await client.chat.completions.create({ model: MODEL, messages, tools: CHAT_TOOLS });
  const later = [choices[0].message, { role: "tool", tool_call_id: CALL_ID, content: RESULT }];
  await client.chat.completions.create({ model: MODEL, messages: [...messages, ...later], tools: CHAT_TOOLS });
}

async function responses(client) {
  const request = { model: MODEL, instructions: SYSTEM, tools: [{ type: "function", ...CHAT_TOOLS[0].function }] };
  const { output } = await client.responses.create({ ...request, input: ASKED });
  const result = { type: "function_call_output", call_id: CALL_ID, output: RESULT };
  await client.responses.create({ ...request, input: [USER, ...output, result] });
}

async function anthropic() {
  const { messages } = new Anthropic({ baseURL: url, apiKey: "none" });
  const tools = [{ name: TOOL, description: DESCRIPTION, input_schema: SCHEMA }];
  const request = { model: MODEL, max_tokens: 99, system: SYSTEM, tools };
  const { content } = await messages.create({ ...request, messages: [USER] });
  const result = { role: "user", content: [{ type: "tool_result", tool_use_id: CALL_ID, content: RESULT }] };
  await messages.create({ ...request, messages: [USER, { role: "assistant", content }, result] });
}

function generate({ generateText, jsonSchema, stepCountIs }, version, options) {
  const tools = { [TOOL]: { description: DESCRIPTION, inputSchema: jsonSchema(SCHEMA), execute: () => script.RESULT } };
  const model = script.scriptedModel(version);
  return generateText({ model, system: SYSTEM, prompt: ASKED, tools, stopWhen: stepCountIs(2), ...options });
}

async function langchain(callbacks) {
  const model = new ChatOpenAI({ model: MODEL, apiKey: "none", configuration: { baseURL: url } }).bindTools(CHAT_TOOLS);
  const messages = [new SystemMessage(SYSTEM), new HumanMessage(ASKED)];
  messages.push(await model.invoke(messages, { callbacks }), new ToolMessage(RESULT, CALL_ID));
  return [...messages, await model.invoke(messages, { callbacks })];
}

/** What the stand-in got while `work` ran, at paths that start so. */
async function sent(path, work) {
  exchanges.length = 0;
  await trace.getTracer("agent").startActiveSpan("turn", (span) => work().finally(() => span.end()));
  await Promise.all([spans.forceFlush(), awaitAllCallbacks(), langsmith.awaitPendingTraceBatches()]);
  await new Promise((resolve) => setTimeout(resolve, 300));
  return exchanges.filter((exchange) => exchange.path.startsWith(path));
}

const pairs = async (path, work) => (await sent(path, work)).map(({ request, response }) => ({ request, response }));
const exported = async (work) => (await sent("/v1/traces", work)).map(({ request }) => request);

/** LangSmith keeps a run as its creation with its update laid over it. */
async function runs(work) {
  const byId = {};
  for (const { path, request } of await sent("/runs", work)) {
    const id = request.id ?? path.split("/").at(-1);
    byId[id] = { ...byId[id], ...request };
  }
  return Object.values(byId);
}

const TRACES = {
  "openai-chat": () => pairs("/chat", () => chat(openai())),
  "openai-responses": () => pairs("/responses", () => responses(openai())),
  anthropic: () => pairs("/v1/messages", anthropic),
  "ai-sdk-messages": async () => [{ messages: [USER, ...(await generate(ai6, "v3")).response.messages] }],
  "langchain-messages": async () => [{ messages: await langchain() }],
  "otlp-ai-sdk-6": () => exported(() => generate(ai6, "v3", { experimental_telemetry: { isEnabled: true } })),
  "otlp-ai-sdk-7": () =>
    exported(() => generate(ai7, "v4", { telemetry: { integrations: [new LegacyOpenTelemetry()] } })),
  "otlp-gen-ai": () => exported(() => generate(ai7, "v4", { telemetry: { integrations: [new OpenTelemetry()] } })),
  "otlp-langfuse": () => exported(() => chat(observeOpenAI(openai()))),
  "langsmith-langchain": () => runs(() => langchain([new LangChainTracer({ client: langsmith })])),
  "langsmith-openai": () => runs(() => chat(wrapOpenAI(openai(), { client: langsmith, tracingEnabled: true }))),
  // These two come last, as they change the OpenAI class for good.
  "otlp-openinference": () => {
    new OpenAIInstrumentation().manuallyInstrument(OpenAI);
    return exported(() => chat(openai()));
  },
  "otlp-openinference-responses": () => exported(() => responses(openai())),
};

for (const [name, record] of Object.entries(TRACES)) {
  const lines = (await record()).map((value) => `${JSON.stringify(value)}\n`);
  writeFileSync(new URL(`../traces/${name}.jsonl`, import.meta.url), lines.join(""));
}
