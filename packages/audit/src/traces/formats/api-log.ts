import type { InstantText } from "@time/instant";
import { isRecord } from "@time/instant/internal";
import { type Fields, fieldsOf, itemsOf, textIn } from "../../messages/loose-json.js";
import { readMessages } from "../../messages/read-messages.js";
import { type Exchange, exchangeOf } from "./exchange.js";
import { loggedTime, loggedZone } from "./setting.js";

const CLOCK_KEYS = [
  "now",
  "created",
  "created_at",
  "createdAt",
  "timestamp",
  "@timestamp",
  "ts",
  "time",
  "start_time",
  "startTime",
];
const TRACE_KEYS = ["trace_id", "traceId", "conversation_id", "conversationId", "thread_id", "session_id", "sessionId"];

function clockIn(fields: Fields): InstantText | undefined {
  for (const key of CLOCK_KEYS) {
    const time = loggedTime(fields[key]);
    if (time) return time;
  }
  return undefined;
}

/** The conversation that a log's record says it is a part of. */
export const traceIn = (fields: Fields): string | undefined =>
  textIn(fields[TRACE_KEYS.find((key) => fields[key]) ?? ""]);

/** An HTTP log, and OpenAI's batch files, keep each side in a `body`. */
const bodyOf = (side: unknown): unknown => fieldsOf(side).body ?? side;

/** A session's log wraps each message, to add its time. */
const unwrapped = (item: unknown): unknown => (isRecord(item) && isRecord(item.message) ? item.message : item);

function clocksOf(items: readonly unknown[]): Exchange["clocks"] {
  const clockOf = (item: unknown) => (isRecord(item) ? clockIn(item) : undefined);
  if (!items.some((item) => isRecord(item) && CLOCK_KEYS.some((key) => key in item))) return undefined;
  return items.flatMap((item) =>
    readMessages([unwrapped(item)]).flatMap(({ role }) => (role === "user" ? [clockOf(item)] : [])),
  );
}

/** A logged call of a model's API: its request and response, under keys of their own or side by side. */
export function readApiLog(record: Fields): Exchange[] | undefined {
  const request = bodyOf(record.request ?? record.request_body ?? record.params ?? record);
  const response = bodyOf(record.response ?? record.response_body ?? record.completion ?? record.result);
  const [sent, got] = [fieldsOf(request), fieldsOf(response)];
  const beside = record.choices || record.content || record.tool_calls ? record : record.output;
  if (!(sent.messages ?? sent.input ?? sent.prompt ?? record.choices ?? got.choices ?? record.output ?? got.output))
    return undefined;

  const items = itemsOf(sent.messages);
  const input =
    items.length > 0
      ? { ...sent, messages: items.map(unwrapped) }
      : isRecord(sent.input) && sent.input.messages
        ? sent.input
        : sent;
  const setting = {
    now: clockIn(got) ?? clockIn(record) ?? clockIn(sent),
    zone: loggedZone(record, record.metadata, record.user, sent.metadata),
    model: textIn(got.model ?? record.model),
    trace: traceIn(record),
  };
  const exchange = exchangeOf(
    input,
    response ?? (beside === record ? { ...record, messages: undefined } : beside),
    setting,
    record.tools,
  );
  const clocks = clocksOf(items);
  return [clocks ? { ...exchange, clocks } : exchange];
}
