import { type InstantText, isWritable, type Timestamp } from "@time/instant";
import { invalidInput, unsupportedInput } from "@time/instant/internal";
import type { Zone, ZoneName } from "@time/zone";
import type { WeekStart } from "./calendar-unit.js";

/** What date math is read against. `now` and `zone` may be left out where it does not use them. */
export interface DateMathContext {
  readonly now?: InstantText | undefined;
  readonly zone?: ZoneName | undefined;
  /** Monday by default. */
  readonly weekStart?: WeekStart | undefined;
}

/** Stands in for a zone that was left out, and asks for one the moment that its rules are needed. */
export const NO_ZONE: Zone = {
  name: "",
  offsetAt() {
    const fix = 'Days and clock times depend on it. Name one, like "Europe/Berlin" or "UTC".';
    throw invalidInput("zone", "an IANA time zone", undefined, fix);
  },
};

/** The timestamp itself, if it is within years 0000 to 9999. `text` is the expression that led to it. */
export function expectWritable(timestamp: Timestamp, text: unknown, field: string): Timestamp {
  if (isWritable(timestamp)) return timestamp;
  throw unsupportedInput(field, "times within years 0000 to 9999", text, "Use a smaller count or a nearer date.");
}
