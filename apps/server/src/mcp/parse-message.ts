import { isRecord } from "@time/instant/internal";
import { tryJson } from "@time/period-form/json";

/** Down to a tool's request, digits are dropped: the SDK refuses the symbol under which an object remembers them. */
function plainEnvelope(value: unknown, levels = 3): unknown {
  if (!isRecord(value) || levels === 0) return value;
  return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, plainEnvelope(inner, levels - 1)]));
}

/** A JSON-RPC message or batch, whose tools' requests lose no digits. It is `undefined` if the text is not JSON. */
export function parseMessage(text: string): unknown {
  const value = tryJson(text);
  return Array.isArray(value) ? value.map((message) => plainEnvelope(message)) : plainEnvelope(value);
}
