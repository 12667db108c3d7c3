import { type Fields, fieldsOf, itemsOf, textIn } from "../../messages/loose-json.js";
import { readMessages } from "../../messages/read-messages.js";
import { asHistory, exchangeOf, type Step, type StepFacts, withModel } from "./exchange.js";

/** The items of a list that is flattened into keys such as `llm.tools.0.tool.json_schema`. Each keeps its own dots. */
function listAt(fields: Fields, list: string, item: string): Fields[] {
  const items: Record<string, Record<string, unknown>> = {};
  for (const key in fields) {
    if (!key.startsWith(`${list}.`)) continue;
    const [, index, name] = /^(\d+)\.(.+)/.exec(key.slice(list.length + 1)) ?? [];
    if (index === undefined || name === undefined) continue;
    items[index] ??= Object.create(null) as Record<string, unknown>;
    items[index][name.startsWith(`${item}.`) ? name.slice(item.length + 1) : name] = fields[key];
  }
  // Keys that are whole numbers come in order.
  return Object.values(items);
}

function chatMessage(message: Fields): Fields {
  const contents = listAt(message, "contents", "message_content");
  const calls = [...listAt(message, "tool_calls", "tool_call"), ...listAt(message, "contents", "tool_call")].flatMap(
    (call) =>
      call["function.name"] ? { id: call.id, name: call["function.name"], arguments: call["function.arguments"] } : [],
  );
  const name = message.function_call_name;
  return {
    role: message.role,
    content: message.content ?? contents,
    tool_call_id: message.tool_call_id,
    // An instrumentation may list a call in both places.
    tool_calls: name
      ? [{ name, arguments: message.function_call_arguments_json }]
      : calls.filter(({ id }, at) => !id || calls.findIndex((call) => call.id === id) === at),
  };
}

/** A span in the OpenInference conventions. */
export function readOpenInference(attributes: Fields, setting: StepFacts): Step[] | undefined {
  const kind = attributes["openinference.span.kind"];
  if (kind === undefined) return undefined;
  const [input, output] = [attributes["input.value"], attributes["output.value"]];
  if (kind === "TOOL") {
    const name = textIn(attributes["tool.name"]);
    const id = textIn(attributes["tool.id"] ?? attributes["tool_call.id"]);
    return name ? [{ ...setting, call: { id, name, arguments: fieldsOf(input) }, result: output }] : [];
  }
  if (kind === "AGENT" || kind === "CHAIN") return [asHistory(exchangeOf(input, output, setting))];
  if (kind !== "LLM") return [];
  const [asked, answered] = ["llm.input_messages", "llm.output_messages"].map((list) =>
    listAt(attributes, list, "message").map(chatMessage),
  );
  const tools = listAt(attributes, "llm.tools", "tool").map((tool) => tool.json_schema);
  // A span keeps 128 attributes by default, so a long conversation is whole only in the raw request.
  const isRawWhole = readMessages(fieldsOf(input).messages).length > itemsOf(asked).length;
  const offered = tools.length > 0 ? tools : fieldsOf(attributes["llm.invocation_parameters"]).tools;
  const model = textIn(attributes["llm.model_name"]);
  return [
    exchangeOf(
      asked?.length && !isRawWhole ? asked : input,
      answered?.length ? answered : output,
      withModel(setting, model),
      offered,
    ),
  ];
}
