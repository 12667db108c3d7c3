// One turn, as each API sends it: asked for yesterday, the model calls a tool with the wrong year, and then answers.
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

export const NOW_SEC = Date.parse("2026-10-09T15:40:00Z") / 1000;
export const [SYSTEM, ASKED, ANSWER] = ["Be brief.", "Show me the sales for yesterday.", "There were 7."];
export const [MODEL, TOOL, DESCRIPTION, CALL_ID] = ["scripted", "sales_report", "One day's sales.", "call_1"];
export const [ARGS, RESULT] = [{ date: "2025-10-08" }, { total: 7 }];
export const SCHEMA = { type: "object", properties: { date: { type: "string", description: "YYYY-MM-DD" } } };

const RESPONSES = {
  "/chat/completions": (isDone) => {
    const call = { id: CALL_ID, type: "function", function: { name: TOOL, arguments: JSON.stringify(ARGS) } };
    const message = { role: "assistant", ...(isDone ? { content: ANSWER } : { content: null, tool_calls: [call] }) };
    const choices = [{ index: 0, message, finish_reason: isDone ? "stop" : "tool_calls" }];
    return { object: "chat.completion", created: NOW_SEC, choices };
  },
  "/responses": (isDone) => {
    const call = { type: "function_call", id: "fc_1", call_id: CALL_ID, name: TOOL, arguments: JSON.stringify(ARGS) };
    const text = { type: "message", role: "assistant", content: [{ type: "output_text", text: ANSWER }] };
    return { object: "response", created_at: NOW_SEC, status: "completed", output: [isDone ? text : call] };
  },
  "/v1/messages": (isDone) => {
    const block = isDone ? { type: "text", text: ANSWER } : { type: "tool_use", id: CALL_ID, name: TOOL, input: ARGS };
    return { type: "message", role: "assistant", content: [block], stop_reason: isDone ? "end_turn" : "tool_use" };
  },
};

/** Plays the model and the collectors on loopback. `exchanges` gathers each request that it gets. */
export async function startStandIn() {
  const exchanges = [];
  const server = createServer(async (incoming, outgoing) => {
    const request = incoming.method === "GET" ? {} : await json(incoming);
    const isDone = JSON.stringify(request).includes(CALL_ID);
    const response = { id: `response_${isDone ? 2 : 1}`, model: MODEL, ...RESPONSES[incoming.url]?.(isDone) };
    exchanges.push({ path: incoming.url, request, response });
    outgoing.setHeader("content-type", "application/json").end(JSON.stringify(response));
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return { url: `http://127.0.0.1:${server.address().port}`, exchanges };
}

/** The same model, for the AI SDK of either version. */
export function scriptedModel(specificationVersion) {
  const call = { type: "tool-call", toolCallId: CALL_ID, toolName: TOOL, input: JSON.stringify(ARGS) };
  async function doGenerate({ prompt }) {
    const isDone = prompt.at(-1).role === "tool";
    return {
      content: [isDone ? { type: "text", text: ANSWER } : call],
      finishReason: { unified: isDone ? "stop" : "tool-calls" },
      usage: { inputTokens: { total: 1 }, outputTokens: { total: 1 } },
      warnings: [],
    };
  }
  return { specificationVersion, provider: "script", modelId: MODEL, supportedUrls: {}, doGenerate };
}
