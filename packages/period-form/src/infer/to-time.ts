import { invalidInput, isRecord } from "@time/instant/internal";
import type { TimeDeclaration } from "../times/declaration.js";
import { defineTime, slotsOfTime } from "../times/define-time.js";
import { declareTimes } from "./declare-times.js";

/** A checked time from a declaration, or from a tool whose schema is sure of just one. */
export function toTime(value: unknown, field = "time"): TimeDeclaration {
  if (!isRecord(value) || !isRecord(value.inputSchema)) return defineTime(value, field);
  const { times, left } = declareTimes(value);
  if (times.length === 1) return times[0] as TimeDeclaration;
  const names = times.map((time) => slotsOfTime(time)[0]?.argument).join(", ");
  const reasons = left.map(({ argument, why }) => ` ${argument} is left, as ${why}.`).join("");
  const fix = times.length > 1 ? `Give the declaration of one of: ${names}.` : `Declare its time.${reasons}`;
  throw invalidInput(field, "a tool with one time that its schema is sure of", times.length, fix);
}
