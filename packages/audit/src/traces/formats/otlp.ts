import { isRecord } from "@time/instant/internal";
import { type Fields, fieldsOf, itemsOf, textIn } from "../../messages/loose-json.js";
import type { Step } from "./exchange.js";
import { loggedTime, loggedZone } from "./setting.js";
import { CONVENTIONS } from "./span-conventions.js";

// The machine's zone is not the person's.
const ZONE_ATTRIBUTE = /^(?!host|os\.|process|server|service).*(^|[._])(time_?zone|tz)$/i;

/** The plain value of an OTLP `AnyValue`. A 64-bit integer is text in OTLP's JSON. */
function plainValue(any: unknown): unknown {
  const { stringValue, intValue, doubleValue, boolValue, arrayValue, kvlistValue } = fieldsOf(any);
  if (arrayValue) return itemsOf(fieldsOf(arrayValue).values).map(plainValue);
  if (kvlistValue) return attributesOf(fieldsOf(kvlistValue).values);
  return stringValue ?? doubleValue ?? boolValue ?? (intValue === undefined ? undefined : Number(intValue));
}

/** OTLP lists attributes as keys and values. An SDK's console or file exporter writes them as an object. */
function attributesOf(attributes: unknown): Fields {
  if (isRecord(attributes)) return attributes;
  return Object.fromEntries(itemsOf(attributes).map((pair) => [fieldsOf(pair).key, plainValue(fieldsOf(pair).value)]));
}

function zoneIn(attributes: Fields): string | null | undefined {
  return loggedZone(
    { timezone: attributes[Object.keys(attributes).find((key) => ZONE_ATTRIBUTE.test(key)) ?? ""] },
    attributes.metadata,
  );
}

function readSpan(span: Fields, resourceZone?: string | null): Step[] {
  // The GenAI conventions also allow the messages on an event of the span.
  const events = itemsOf(span.events).map((event) => attributesOf(fieldsOf(event).attributes));
  const attributes: Fields = Object.assign({ name: span.name }, ...events, attributesOf(span.attributes));
  const zone = zoneIn(attributes);
  const setting = {
    now: loggedTime(span.startTimeUnixNano ?? span.start_time ?? span.timestamp),
    zone: zone === undefined ? resourceZone : zone,
    trace: textIn(span.traceId ?? fieldsOf(span.context).trace_id),
  };
  for (const read of CONVENTIONS) {
    const steps = read(attributes, setting);
    if (steps) return steps;
  }
  return [];
}

/** An OTLP export of traces, or one span by itself. */
export function readOtlp(record: Fields): Step[] | undefined {
  if (record.attributes && (record.traceId ?? record.context)) return readSpan(record);
  if (record.resourceSpans === undefined) return undefined;
  return itemsOf(record.resourceSpans).flatMap((group) => {
    const { resource, scopeSpans } = fieldsOf(group);
    const zone = zoneIn(attributesOf(fieldsOf(resource).attributes));
    return itemsOf(scopeSpans)
      .flatMap((scope) => itemsOf(fieldsOf(scope).spans))
      .flatMap((span) => readSpan(fieldsOf(span), zone));
  });
}
