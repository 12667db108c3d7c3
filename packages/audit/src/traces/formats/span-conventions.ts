import { type Fields, fieldsOf, itemsOf, opened, textIn } from "../../messages/loose-json.js";
import { asHistory, exchangeOf, type Step, type StepFacts, withModel } from "./exchange.js";
import { readObservation } from "./langfuse.js";
import { readOpenInference } from "./open-inference.js";

/** Reads a span's attributes, or gives `undefined` if they follow another convention. */
type Convention = (attributes: Fields, setting: StepFacts) => Step[] | undefined;

function toolRun(setting: StepFacts, id: unknown, name: unknown, args: unknown, result: unknown): Step[] {
  return typeof name === "string" && args
    ? [{ ...setting, call: { id: textIn(id), name, arguments: fieldsOf(args) }, result }]
    : [];
}

const readGenAi: Convention = (span, setting) => {
  const operation = span["gen_ai.operation.name"];
  if (operation === "execute_tool") {
    const [id, args, result] = ["id", "arguments", "result"].map((key) => span[`gen_ai.tool.call.${key}`]);
    return toolRun(setting, id, span["gen_ai.tool.name"], args, result);
  }
  const [messages, output] = [span["gen_ai.input.messages"], span["gen_ai.output.messages"]];
  if (messages === undefined && output === undefined) return undefined;
  const input = { system: opened(span["gen_ai.system_instructions"]), messages };
  const model = textIn(span["gen_ai.response.model"] ?? span["gen_ai.request.model"]);
  const isAgent = String(operation).startsWith("invoke_");
  // A model's output messages are its alternatives.
  const answer = isAgent ? output : itemsOf(output).slice(0, 1);
  const exchange = exchangeOf(input, answer, withModel(setting, model), span["gen_ai.tool.definitions"]);
  return [isAgent ? asHistory(exchange) : exchange];
};

const readAiSdk: Convention = (span, setting) => {
  if (span["ai.toolCall.name"]) {
    const [id, name, args, result] = ["id", "name", "args", "result"].map((key) => span[`ai.toolCall.${key}`]);
    return toolRun(setting, id, name, args, result);
  }
  const messages = span["ai.prompt.messages"];
  if (messages === undefined && span["ai.prompt"] === undefined) return undefined;
  const answer = { role: "assistant", content: span["ai.response.text"], toolCalls: span["ai.response.toolCalls"] };
  const model = textIn(span["ai.response.model"] ?? span["ai.model.id"]);
  const exchange = exchangeOf(
    messages ?? span["ai.prompt"],
    answer,
    withModel(setting, model),
    span["ai.prompt.tools"],
  );
  return [messages === undefined ? asHistory(exchange) : exchange];
};

const readLangfuse: Convention = (span, setting) => {
  const [type, input, output, model] = ["type", "input", "output", "model.name"].map(
    (key) => span[`langfuse.observation.${key}`],
  );
  return input === undefined ? undefined : readObservation({ type, input, output, model, name: span.name }, setting);
};

/** The ways in which a span's attributes hold an agent's work. The first that knows a span reads it. */
export const CONVENTIONS: readonly Convention[] = [readAiSdk, readGenAi, readOpenInference, readLangfuse];
