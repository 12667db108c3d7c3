import type { InstantText } from "@time/instant";
import { type Arguments, explainRefusal, explainUnread, type Unread } from "@time/period-form";
import { checkCall } from "@time/period-form/check";
import { withDefaults } from "@time/period-form/schema";
import { toRange } from "@time/range/interval";
import { type ChosenCalls, type Refusal, refuse } from "./choice.js";
import { readAsSent, slotsOf, type WindowSetting } from "./setting.js";
import { writeWindow } from "./write-window.js";

/** Holds the window that the model wrote against the tool's facts and, if the turn has one, the person's window. */
export function guardCall(args: Arguments, now: InstantText, setting: WindowSetting): ChosenCalls | Refusal {
  const { binding, schema, turn } = setting;
  const { period, onMismatch } = binding;
  const received = withDefaults(args, slotsOf(binding), schema);
  const reading = readAsSent(received, setting);
  const asked = setting.window ?? ("interval" in reading ? { range: toRange(reading.interval) } : undefined);
  const unread = "problem" in reading && reading.problem === "dst-gap" ? "dst-gap" : "unreadable";
  if (asked === undefined) return refuse(unread, explainUnread(reading as Unread, received), turn);

  const { verdict, planned, refused, causes, explanation } = checkCall(received, asked, period, turn);
  const asSent: ChosenCalls = { action: "run", calls: [args], asked };
  if (planned || (verdict === "exact" && !refused)) return asSent;

  if (onMismatch === "repair") {
    const repaired = writeWindow(args, asked, now, setting);
    if (repaired.action === "run") return { ...repaired, note: "The call was rewritten to read what was asked for." };
    // This model writes the tool's own arguments, so it is told those of a first part, and not a window.
    return repaired.reason === "over-max-range" ? refuse(repaired.reason, explanation, turn) : repaired;
  }
  if (verdict === "unreadable") return refuse(unread, explanation, turn);
  if (refused) {
    // The explanation of an exact call says already that the tool refuses it.
    return refuse(
      refused,
      verdict === "exact" ? explanation : `${explainRefusal(refused, period)} ${explanation}`,
      turn,
    );
  }
  if (onMismatch === "refuse") return refuse("mismatch", explanation, turn);
  // With no known mistake behind it, a difference is taken for a drill-down, and the receipt only states it.
  return causes.length > 0 ? { ...asSent, note: explanation } : asSent;
}
