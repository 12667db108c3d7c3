import { formatDuration, scanDuration, scanLength } from "@time/duration";
import {
  atOffset,
  dateOf,
  formatDate,
  formatTimestamp,
  formatWallTime,
  type InstantText,
  isWritable,
  scanTime,
} from "@time/instant";
import { EPOCH_UNITS, scanEpoch } from "../spellings/epoch-spelling.js";
import { fromPattern } from "../spellings/pattern.js";
import { durationOfCount } from "../times/length-field.js";
import type { CountUnit, InferredArgument } from "./facts.js";
import { samplesIn } from "./sightings.js";

/** One argument's value, as it stands: no zone and no clock is applied. Each is ISO 8601 text. */
export type ArgumentValue =
  | { readonly at: InstantText }
  | { readonly wall: string }
  | { readonly date: string }
  | { readonly clock: string }
  | { readonly month: string }
  | { readonly duration: string };

type Facts = Pick<InferredArgument, "role" | "as" | "pattern" | "unit">;

function readEpoch(text: string, as = ""): ArgumentValue | undefined {
  const unit = EPOCH_UNITS[as];
  const at = unit && scanEpoch(text, unit);
  return at && isWritable(at) ? { at: formatTimestamp(at) } : undefined;
}

function readIso(text: string): ArgumentValue | undefined {
  const time = scanTime(text);
  if (time === undefined || time.flaw) return undefined;
  if (time.unit === "day") return { date: formatDate(dateOf(time)) };
  return time.offsetSec === undefined
    ? { wall: formatWallTime(time) }
    : { at: formatTimestamp(atOffset(time, time.offsetSec)) };
}

function readLaidOut(text: string, pattern: string): ArgumentValue | undefined {
  if (/D/.test(pattern)) return readIso(fromPattern(text, pattern));
  const isMonth = /Y/.test(pattern);
  const iso = isMonth
    ? fromPattern(`${text} 01`, `${pattern} DD`)
    : fromPattern(`20010101 ${text}`, `YYYYMMDD ${pattern}`);
  const time = scanTime(iso);
  if (time === undefined || time.flaw) return undefined;
  const [date = "", clock = ""] = formatWallTime(time).split("T");
  return isMonth ? { month: date.slice(0, "YYYY-MM".length) } : { clock };
}

function readLength(text: string, unit: CountUnit | undefined): ArgumentValue | undefined {
  const length = scanLength(text.replace(/^(?:now)?-/, ""));
  const iso = text[0] === "P" ? scanDuration(text) : undefined;
  const counted =
    unit && unit !== "us" && unit !== "ns" && /^\d+(?:\.\d+)?$/.test(text)
      ? durationOfCount(Number(text), unit)
      : undefined;
  const duration = length ? durationOfCount(length.count, length.unit) : typeof iso === "object" ? iso : counted;
  return duration && { duration: formatDuration(duration) };
}

/**
 * What a value says under an argument's facts, or `undefined` if it is no time or could be several. Where the facts do
 * not take it, it is read by its own shape, so the answer does not say that the tool would take it.
 *
 * @example readArgumentValue("10/09/2026", { role: "point", as: ["pattern"], pattern: "MM/DD/YYYY" }) // { date: "2026-10-09" }
 */
export function readArgumentValue(value: unknown, { role, as, pattern, unit }: Facts): ArgumentValue | undefined {
  if (typeof value !== "string" && typeof value !== "number") return undefined;
  const text = String(value).trim();
  if (text.length > 100) return undefined;
  if (role === "length" || role === "lookback" || role === "lookahead") return readLength(text, unit);
  const stated = readIso(text) ?? (pattern ? readLaidOut(text, pattern) : undefined);
  if (stated) return stated;
  const [shown] = samplesIn({ source: "example", text }).filter((sample) => sample.text === text);
  const epochs = as.filter((one) => one.startsWith("epoch"));
  const read = readEpoch(text, epochs.length === 1 ? epochs[0] : shown?.as);
  if (read || shown?.pattern === undefined) return read;
  // The layout of a sample has two digits for the hour, and three for a fraction.
  return readLaidOut(
    text,
    shown.pattern.replace(/^HH/, "H").replace(/^(MM|DD)(\W)(MM|DD)/, (_, a, mark, b) => a[0] + mark + b[0]),
  );
}
