import { invalidInput, isRecord } from "@time/instant/internal";
import type { Call, Message } from "../../conversation.js";
import type { Fields } from "../../messages/loose-json.js";
import { readMessages } from "../../messages/read-messages.js";
import { resultOf } from "../../messages/read-parts.js";
import { readApiLog } from "./api-log.js";
import type { Exchange, Step, ToolRun } from "./exchange.js";
import { readLangfuse } from "./langfuse.js";
import { readLangSmith } from "./langsmith.js";
import { readOtlp } from "./otlp.js";
import { withinDepth } from "./within-depth.js";

/** A page of an API's results. */
function readPage({ data, runs, traces, observations }: Fields): Step[] | undefined {
  const records = data ?? runs ?? traces ?? observations;
  return Array.isArray(records) ? stepsOf(records) : undefined;
}

/** Each gives `undefined` for a record of another format. The least particular comes last. */
const FORMATS: readonly ((record: Fields) => Step[] | undefined)[] = [
  readOtlp,
  readLangSmith,
  readLangfuse,
  readPage,
  readApiLog,
];

/** Whether a value is one message, and so only a part of a record. */
export function isMessage(value: unknown): boolean {
  if (!isRecord(value) || value.messages || value.request || value.choices || value.input) return false;
  const inner = isRecord(value.message) ? value.message : value;
  return inner.role !== undefined || inner.type === "reasoning" || readMessages([inner]).length > 0;
}

function stepsOf(record: unknown): Step[] | undefined {
  if (Array.isArray(record)) {
    if (record.some(isMessage)) return readApiLog({ messages: record });
    const steps = record.map(stepsOf);
    return steps.length > 0 && steps.every((some) => some === undefined)
      ? undefined
      : steps.flatMap((some) => some ?? []);
  }
  if (!isRecord(record)) return undefined;
  for (const read of FORMATS) {
    const steps = read(record);
    if (steps) return steps;
  }
  return isMessage(record) ? readApiLog({ messages: [record] }) : undefined;
}

const epochOf = ({ now }: Step): number => (now === undefined ? 0 : Date.parse(now));

/** A trace's exchanges, with the tools' runs that no message shows put after the messages that they followed. */
function withToolRuns(steps: readonly Step[]): Exchange[] {
  const exchanges = steps.filter((step): step is Exchange => "messages" in step && step.messages.length > 0);
  const runs = steps.filter((step): step is ToolRun => "call" in step).sort((a, b) => epochOf(a) - epochOf(b));
  const shown = exchanges.flatMap(({ messages }) => messages.flatMap(({ calls = [] }): readonly Call[] => calls));
  const [ids, names] = [new Set(shown.map(({ id }) => id)), new Set(shown.map(({ name }) => name))];
  for (const run of runs) {
    const { id, name } = run.call;
    if (id === undefined ? names.has(name) : ids.has(id)) continue;
    const at = exchanges.findLastIndex((exchange) => epochOf(exchange) <= epochOf(run));
    const before = exchanges[at];
    if (before === undefined) continue;
    const added: Message[] = [{ role: "assistant", content: "", calls: [run.call] }, resultOf(id, run.result)];
    exchanges[at] = { ...before, messages: [...before.messages, ...added] };
  }
  // A zone is often set on a trace's root alone.
  const zone = steps.find((step) => step.zone !== undefined)?.zone;
  return exchanges.map((exchange) => (exchange.zone === undefined ? { ...exchange, zone } : exchange));
}

/** The exchanges in one record of any format, each trace's longest first. What is no trace throws a `TimeError`. */
export function readRecord(record: unknown): Exchange[] {
  const steps = withinDepth(() => stepsOf(record));
  if (steps === undefined) {
    const expected = "a model's request and response, messages, OTLP spans, or a Langfuse or LangSmith export";
    throw invalidInput("record", expected, record, 'Give each as {"messages": […], "tools": […], "created": EPOCH}.');
  }
  if (steps.length === 1) return steps.filter((step) => "messages" in step);
  const byTrace = new Map<unknown, Step[]>();
  for (const step of steps) {
    const key = step.trace ?? step;
    const known = byTrace.get(key);
    if (known) known.push(step);
    else byTrace.set(key, [step]);
  }
  // A model's own steps come before an agent's summary, as they have the tools and the clock.
  const weight = ({ messages, given }: Exchange) => (given === messages.length ? 0 : messages.length);
  return [...byTrace.values()].flatMap((trace) => withToolRuns(trace).sort((a, b) => weight(b) - weight(a)));
}
