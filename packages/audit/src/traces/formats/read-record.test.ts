import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { readRecord } from "./read-record.js";

const FOLDER = new URL("../../../test/traces/", import.meta.url);
const recordsIn = (name: string) =>
  readFileSync(new URL(name, FOLDER), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

const NOW = "2026-10-09T15:40:00Z";
const CALL = { id: "call_1", name: "sales_report", arguments: { date: "2025-10-08" } };
const USER = { role: "user", content: "Show me the sales for yesterday." };
const CONVERSATION = [
  USER,
  { role: "assistant", content: "", calls: [CALL] },
  { role: "tool", content: '{"total":7}', callId: "call_1" },
  { role: "assistant", content: "There were 7." },
];
const TOOLS = [{ name: "sales_report", description: "One day's sales.", inputSchema: { properties: { date: {} } } }];

describe.each(readdirSync(FOLDER))("%s, as the real SDK wrote it", (name) => {
  const exchanges = recordsIn(name).flatMap(readRecord);
  const longest = exchanges.toSorted((a, b) => b.messages.length - a.messages.length)[0];

  it("has the whole conversation", () => {
    expect(longest?.messages.filter(({ role }) => role !== "system")).toEqual(CONVERSATION);
  });

  if (name.includes("-messages")) return;
  it("has the prompt, the tools, the model and any clock", () => {
    expect(longest).toMatchObject({ tools: TOOLS, model: "scripted", given: 4 });
    expect(longest?.messages[0]).toEqual({ role: "system", content: "Be brief." });
    expect(longest?.now).toBe(name.startsWith("anthropic") ? undefined : NOW);
  });
});

const [{ request, response }] = recordsIn("openai-chat.jsonl");
const output = response.choices[0].message;
const GENERATION = { id: "o1", traceId: "t", type: "GENERATION", startTime: NOW, model: "m", input: request, output };
const EXPORTED = {
  trace_id: "t",
  type: "GENERATION",
  start_time: "2026-10-09 15:40:00.000000",
  provided_model_name: "m",
};

it.each<[string, unknown]>([
  ["a Langfuse observation", GENERATION],
  ["a page of them", { data: [GENERATION], meta: {} }],
  ["a Langfuse trace", { id: "t", timestamp: NOW, observations: [GENERATION] }],
  ["a Langfuse blob export", { ...EXPORTED, input: JSON.stringify(request), output: JSON.stringify(output) }],
  ["a request and response side by side", { ...request, ...response }],
  ["an HTTP log", { request: { body: JSON.stringify(request) }, response: { status: 200, body: response } }],
  ["a log of input and output", { ts: "2026-10-09 17:40:00+02", input: request, output }],
])("reads %s", (_format, record) => {
  expect(readRecord(record)).toMatchObject([
    { now: NOW, tools: TOOLS, given: 2, messages: [{}, USER, { calls: [CALL] }] },
  ]);
});

it("joins a tool's span to its trace's input, and a zone on one span to the others", () => {
  const span = (attributes: object) => ({ traceId: "t", start_time: NOW, attributes });
  const tool = {
    "gen_ai.operation.name": "execute_tool",
    "gen_ai.tool.name": CALL.name,
    "gen_ai.tool.call.id": CALL.id,
    "gen_ai.tool.call.arguments": CALL.arguments,
  };
  const spans = [
    span({ ...tool, "user.timezone": "Asia/Tokyo", "host.timezone": "UTC" }),
    span({ "ai.prompt": JSON.stringify({ prompt: USER.content }) }),
  ];
  expect(readRecord(spans)).toMatchObject([
    { zone: "Asia/Tokyo", messages: [USER, { calls: [CALL] }, { role: "tool" }] },
  ]);
});

it("takes no clock from a plain log's time with no offset", () => {
  expect(readRecord({ messages: [USER], timestamp: "2026-10-09 15:40:00" })[0]?.now).toBeUndefined();
});

it.each([[7], [null], [{ level: "info" }], [[1, 2]]])("refuses %j", (record) => {
  expect(() => readRecord(record)).toThrow(/^record: expected a model's request/);
});
