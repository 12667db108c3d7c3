import { type Duration, MAX_DURATION_CHARS, negateDuration, parseDuration, scanDuration } from "@time/duration";
import { expectWithin, invalidInput } from "@time/instant/internal";
import { scanStatedLength } from "@time/range/english";

/** A request's `duration`, read. */
export interface Term {
  readonly duration: Duration;
  /** Which days its words say that it counts, if they do. */
  readonly counts?: "working" | "calendar" | undefined;
  /** Whether it runs from the end of the start's month. */
  readonly fromMonthEnd?: boolean;
}

const NET = /^\s*net[\s-]*(\d+)(?:\s*days?)?(?:[\s,]*(eom|e\.o\.m\.?|end of (?:the )?month))?\s*$/i;
const SIGN = /^\s*([+-])/;
const ISO_LIKE = /^\s*[+-]?P[T\d]/i;

/** Reads an ISO 8601 duration, a length in words, or payment terms such as `net 30 EOM`. */
export function readTerm(text: unknown): Term {
  const scanned = scanDuration(text);
  if (typeof scanned !== "string") return { duration: scanned };
  // This throws, with ISO 8601's own advice.
  if (typeof text !== "string" || ISO_LIKE.test(text)) return { duration: parseDuration(text) };
  expectWithin(MAX_DURATION_CHARS, text, "duration");

  const net = NET.exec(text);
  if (net) return { duration: parseDuration(`P${net[1]}D`), counts: "calendar", fromMonthEnd: net[2] !== undefined };
  const [signed = "", sign] = SIGN.exec(text) ?? [];
  const stated = scanStatedLength(text.slice(signed.length));
  if (stated) {
    const duration = sign === "-" ? negateDuration(stated.duration) : stated.duration;
    return { duration, counts: stated.working ? "working" : /calendar/i.test(text) ? "calendar" : undefined };
  }
  throw invalidInput(
    "duration",
    "a duration",
    text,
    'Write it like "P1M", "90 minutes", "5 business days" or "net 30".',
  );
}
