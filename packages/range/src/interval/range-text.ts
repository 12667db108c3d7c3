import { expectOneOf, invalidInput } from "@time/instant/internal";
import { type TimeRange, toInterval, toRange } from "./interval.js";

/**
 * Reads two instants joined by `/` or `..`, or checks a `{from, to}`, and answers it in the canonical spelling.
 *
 * @example parseRange("2026-10-08T00:00Z/2026-10-09T00:00Z") // { from: "2026-10-08T00:00:00Z", to: "2026-10-09T00:00:00Z" }
 */
export function parseRange(range: unknown, field = "range"): TimeRange {
  if (typeof range !== "string") return toRange(toInterval(range, field));
  const [from, to, ...rest] = range.split(/\.\.|\//, 3);
  if (to !== undefined && rest.length === 0) return toRange(toInterval({ from, to }, field));
  const fix = 'Write it like "2026-10-08T00:00Z/2026-10-09T00:00Z".';
  throw invalidInput(field, 'two instants joined by "/" or ".."', range, fix);
}

/** Writes a range as one text, which `parseRange` reads back. */
export function formatRange(range: TimeRange, joiner: "/" | ".." = "/"): string {
  const { from, to } = toRange(toInterval(range));
  return `${from}${expectOneOf(joiner, "joiner", ["/", ".."])}${to}`;
}
