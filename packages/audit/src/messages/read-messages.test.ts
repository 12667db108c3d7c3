import { expect, it } from "vitest";
import { readMessages } from "./read-messages.js";
import { readTools } from "./read-tools.js";

const ARGS = { day: "2026-10-08" };
const TEXT = JSON.stringify(ARGS);
const MODEL = [
  { role: "system", content: "Be brief." },
  { role: "user", content: "Sales yesterday?" },
  { role: "assistant", content: "Looking.", calls: [{ id: "c1", name: "sales", arguments: ARGS }] },
  { role: "tool", content: '{"total":7}', callId: "c1" },
];
const [SYSTEM, USER] = MODEL;
const text = (text: string, type = "text") => ({ type, text });
const LANGCHAIN: [string, string, object][] = [
  ["system", "SystemMessage", { content: "Be brief." }],
  ["human", "HumanMessage", { content: [text("Sales yesterday?")] }],
  [
    "ai",
    "AIMessageChunk",
    {
      content: [text("Looking."), { type: "tool_use", id: "c1", name: "sales", input: ARGS }],
      tool_calls: [{ id: "c1", name: "sales", args: ARGS }],
    },
  ],
  ["tool", "ToolMessage", { content: '{"total":7}', tool_call_id: "c1" }],
];

it.each<[string, unknown]>([
  ["the model itself", MODEL],
  ["JSON text", JSON.stringify(MODEL)],
  [
    "Chat Completions",
    [
      { ...SYSTEM, role: "developer" },
      USER,
      {
        role: "assistant",
        content: "Looking.",
        tool_calls: [{ id: "c1", type: "function", function: { name: "sales", arguments: TEXT } }],
      },
      { role: "tool", tool_call_id: "c1", content: '{"total":7}' },
    ],
  ],
  [
    "Responses",
    [
      SYSTEM,
      { role: "user", content: [text("Sales yesterday?", "input_text")] },
      { type: "reasoning", summary: [] },
      { type: "message", role: "assistant", content: [text("Looking.", "output_text")] },
      { type: "function_call", id: "fc1", call_id: "c1", name: "sales", arguments: TEXT },
      { type: "function_call_output", call_id: "c1", output: '{"total":7}' },
    ],
  ],
  [
    "OpenAI Agents",
    [
      SYSTEM,
      USER,
      { role: "assistant", content: "Looking." },
      { type: "function_call", callId: "c1", name: "sales", arguments: TEXT },
      { type: "function_call_result", callId: "c1", name: "sales", output: text('{"total":7}') },
    ],
  ],
  [
    "Anthropic",
    [
      SYSTEM,
      USER,
      {
        role: "assistant",
        content: [
          { type: "thinking", thinking: "Today?" },
          text("Looking."),
          { type: "tool_use", id: "c1", name: "sales", input: ARGS },
        ],
      },
      { role: "user", content: [{ type: "tool_result", tool_use_id: "c1", content: [text('{"total":7}')] }] },
    ],
  ],
  [
    "the AI SDK",
    [
      SYSTEM,
      USER,
      {
        role: "assistant",
        content: [
          text("Today?", "reasoning"),
          text("Looking."),
          { type: "tool-call", toolCallId: "c1", toolName: "sales", input: ARGS },
        ],
      },
      {
        role: "tool",
        content: [
          { type: "tool-result", toolCallId: "c1", toolName: "sales", output: { type: "json", value: { total: 7 } } },
        ],
      },
    ],
  ],
  [
    "the AI SDK's UI",
    [
      SYSTEM,
      { role: "user", parts: [text("Sales yesterday?")] },
      {
        role: "assistant",
        parts: [text("Looking."), { type: "tool-sales", toolCallId: "c1", input: ARGS, output: { total: 7 } }],
      },
    ],
  ],
  ["LangChain's fields", LANGCHAIN.map(([type, , fields]) => ({ type, ...fields }))],
  ["LangChain's stored messages", LANGCHAIN.map(([type, , data]) => ({ type, data }))],
  [
    "LangChain's serialized messages",
    LANGCHAIN.map(([, name, kwargs]) => ({ lc: 1, type: "constructor", id: ["messages", name], kwargs })),
  ],
])("reads %s", (_format, messages) => {
  expect(readMessages(messages)).toEqual(MODEL);
});

it("takes text for the person's, and leaves out what is no message", () => {
  expect(readMessages("Sales yesterday?")).toEqual([USER]);
  expect(readMessages([null, 7, { role: "critic" }, ["Human", "Sales yesterday?"]])).toEqual([USER]);
});

it("reads a tool in each spelling", () => {
  const [named, schema] = [{ name: "sales", description: "Sums." }, { type: "object" }];
  const tools = [
    { type: "function", function: { ...named, parameters: schema } },
    { ...named, input_schema: schema },
    JSON.stringify({ ...named, inputSchema: schema }),
  ];
  expect(readTools([...tools, { type: "web_search" }])).toEqual(tools.map(() => ({ ...named, inputSchema: schema })));
});
