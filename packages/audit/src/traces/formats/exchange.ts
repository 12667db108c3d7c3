import type { InstantText } from "@time/instant";
import { isRecord } from "@time/instant/internal";
import type { Call, Message, ToolDefinition } from "../../conversation.js";
import { fieldsOf, itemsOf, opened, textIn } from "../../messages/loose-json.js";
import { readMessages } from "../../messages/read-messages.js";
import { readTools } from "../../messages/read-tools.js";

/** Where and when a step of an agent ran, as far as its record says. */
export interface StepFacts {
  readonly now?: InstantText | undefined;
  /** `null` if the record names one that is no IANA zone. */
  readonly zone?: string | null | undefined;
  readonly model?: string | undefined;
  readonly trace?: string | undefined;
}

/** The setting of a step of this model. */
export const withModel = ({ now, zone, trace }: StepFacts, model: string | undefined): StepFacts => ({
  now,
  zone,
  trace,
  model,
});

/** A conversation as far as one step of a model. */
export interface Exchange extends StepFacts {
  readonly messages: readonly Message[];
  readonly tools: readonly ToolDefinition[];
  /** How many of the messages the model was given, where the record tells them from its answer. */
  readonly given?: number | undefined;
  /** When each of the person's messages was sent, where they say. */
  readonly clocks?: readonly (InstantText | undefined)[] | undefined;
}

/** A tool's run, recorded apart from the messages. */
export interface ToolRun extends StepFacts {
  readonly call: Call;
  readonly result: unknown;
}

/** What a record is made of. */
export type Step = Exchange | ToolRun;

/** LangChain logs a batch of one conversation. A list that starts with text is a pair of role and content. */
function unbatched(messages: unknown): readonly unknown[] {
  const items = itemsOf(messages);
  return Array.isArray(items[0]) && typeof items[0][0] !== "string" ? items[0] : items;
}

/** Langfuse's LangChain handler lists each tool's definition as a message. */
const isDefinition = (message: unknown): boolean =>
  isRecord(message) && message.role === "tool" && isRecord(message.content) && message.content.type === "function";

function readAnswer(response: unknown): Message[] {
  const value = opened(response);
  if (typeof value === "string") return readMessages([{ role: "assistant", content: value }]);
  if (!isRecord(value) || value.role !== undefined || value.kwargs !== undefined) return readMessages(value);
  const alternatives = value.choices ?? value.generations;
  if (alternatives !== undefined) {
    const first = fieldsOf(unbatched(alternatives)[0]);
    return readAnswer(first.message ?? first.text);
  }
  const inner = value.messages ?? value.output ?? value.message ?? value.response;
  return inner
    ? readAnswer(inner)
    : readMessages([{ ...value, role: "assistant", content: value.content ?? value.text }]);
}

/** The exchange of a request to any model's API, or of its messages alone, and the response to it. */
export function exchangeOf(input: unknown, output: unknown, setting: StepFacts, offered?: unknown): Exchange {
  const value = opened(input);
  const request = isRecord(value) && value.role === undefined ? value : { messages: value };
  const listed = unbatched(request.messages ?? request.input ?? request.prompt);
  const system = request.system ?? request.instructions;
  const asked = readMessages([{ role: "system", content: system }, ...listed.filter((one) => !isDefinition(one))]);
  const answered = readAnswer(output);
  // An agent's output may be its whole state, with the input in it.
  const isWhole = answered.some(({ role }) => role === "user");
  const definitions = listed.filter(isDefinition).map((message) => fieldsOf(message).content);
  return {
    now: setting.now,
    zone: setting.zone,
    trace: setting.trace,
    model: setting.model ?? textIn(fieldsOf(output).model ?? request.model),
    messages: isWhole ? answered : [...asked, ...answered],
    tools: readTools(request.tools ?? request.functions ?? offered ?? fieldsOf(output).tools ?? definitions),
    given: answered.length > 0 && !isWhole ? asked.length : undefined,
  };
}

/** An agent's whole run as an exchange. Its steps have records of their own, so all that it holds is history. */
export const asHistory = (exchange: Exchange): Exchange => ({ ...exchange, given: exchange.messages.length });
