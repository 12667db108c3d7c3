import { readFileSync } from "node:fs";

const SAMPLE = readFileSync(new URL("../../examples/audit/traces.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

const TIME_TOOLS = Object.values(
  Object.fromEntries(SAMPLE.map(({ request }) => [request.tools[0].function.name, request.tools[0]])),
);

const text = (description) => ({ type: "string", description });
const OTHER_TOOLS = ["customer", "invoice", "ticket", "order", "refund", "article", "contact", "project"].map(
  (noun) => ({
    type: "function",
    function: {
      name: `find_${noun}`,
      description: `Finds one ${noun} by its id, or the few that best match some words. Use it before changing any ${noun}.`,
      parameters: {
        type: "object",
        properties: { id: text(`The id of the ${noun}`), query: text("Words to look for"), owner: text("Whose it is") },
      },
    },
  }),
);

const SYSTEM =
  "You help the staff of an online shop. Look things up with the tools, answer briefly, and never make up a figure. ".repeat(
    12,
  );

/** The sample's record `index`, with ids and a clock of its own, so that no two are the same turn. */
function sampleAt(index) {
  const { request, response } = structuredClone(SAMPLE[index % SAMPLE.length]);
  const { message } = response.choices[0];
  message.tool_calls[0].id = `call_${String(index).padStart(24, "0")}`;
  request.messages[0].content += ` (ticket T${index})`;
  return {
    request,
    response: { ...response, id: `chatcmpl-${index}`, created: response.created + (index % 59) },
    message,
  };
}

/** The least that a record can hold: one question, one tool and one call. */
export function bareRecords(index) {
  const { request, response } = sampleAt(index);
  return [{ request, response }];
}

/** A turn as an agent logs it: a system prompt and twelve tools, for the call and again for the answer to its result. */
export function agentRecords(index) {
  const { request, response, message } = sampleAt(index);
  const first = {
    ...request,
    messages: [{ role: "system", content: SYSTEM }, ...request.messages],
    tools: [...TIME_TOOLS, ...OTHER_TOOLS],
  };
  const rows = Array.from({ length: 12 }, (_, row) => ({
    id: index + row,
    status: "ok",
    note: "Nothing out of the ordinary here",
  }));
  const result = { role: "tool", tool_call_id: message.tool_calls[0].id, content: JSON.stringify(rows) };
  const answer = {
    role: "assistant",
    content: "That is done, and I found nothing out of the ordinary. Is there anything else?",
  };
  return [
    { request: first, response },
    {
      request: { ...first, messages: [...first.messages, message, result] },
      response: { ...response, choices: [{ message: answer }] },
    },
  ];
}
