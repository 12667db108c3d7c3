import { type InstantText, isTimeError } from "@time/instant";
import { type Arguments, MAX_CALLS } from "@time/period-form";
import { fitsSlot, unmetCondition, withRequired } from "@time/period-form/schema";
import { tryWindow } from "../binding/try-window.js";
import { type ChosenCalls, type Refusal, refuse, refuseWords } from "./choice.js";
import { guardCall } from "./guard-call.js";
import { chooseInstant } from "./instant-call.js";
import { readAsSent, slotsOf, type WindowSetting } from "./setting.js";
import { writeWindow } from "./write-window.js";

/** Whether the tool's schema is known, and takes a call that has none of the period's arguments. */
function allowsNoWindow(call: Arguments, { binding, schema }: WindowSetting): boolean {
  return Object.keys(schema).length > 0 && slotsOf(binding).every((slot) => fitsSlot(call, slot, schema));
}

/** The window that the model named, if it did, and the arguments that are the tool's own. */
function takeWindow(given: Arguments, { binding }: WindowSetting): [named: unknown, args: Arguments] {
  if (binding.mode === "guard") return [undefined, given];
  const { [binding.windowArgument]: named, ...args } = given;
  // Models write an empty text for an argument that they mean to leave out.
  return [typeof named === "string" && named.trim() === "" ? undefined : (named ?? undefined), args];
}

/** The calls that read the window of one call of the model's, if the tool gets it when its clock is at `now`. */
export function chooseWindow(given: Arguments, now: InstantText, setting: WindowSetting): ChosenCalls | Refusal {
  const { binding, schema, turn } = setting;
  const { mode, windowArgument } = binding;
  const [named, args] = takeWindow(given, setting);
  const readsNoRange = unmetCondition(args, binding.when, schema) !== undefined;
  const reading = readAsSent(args, setting);
  const hasOwnValues = !("problem" in reading && reading.problem === "absent");
  const askForWindow = `Name the time window in "${windowArgument}", such as "last 24h" or "yesterday"`;

  if (readsNoRange && binding.period.instant && (named !== undefined || !hasOwnValues)) {
    return chooseInstant(args, named, setting);
  }
  if (named === undefined && readsNoRange && (hasOwnValues || mode === "guard")) {
    return { action: "run", calls: [args], readsNoRange };
  }
  if (named === undefined && hasOwnValues) {
    if (mode === "guard") return guardCall(args, now, setting);
    // Filling this call would replace a window that the model meant with one that it did not.
    const labels = reading.layout.slots.map(({ label }) => label).join(" and ");
    return refuse("no-window", `${askForWindow}, and leave out ${labels}.`, turn);
  }

  const text = named ?? (setting.window ? undefined : binding.defaultWindow);
  const window = text === undefined ? setting.window : tryWindow(text, turn, windowArgument, binding.period);
  if (isTimeError(window)) return refuseWords(window, turn);
  if (window === undefined) {
    const call = mode === "window" ? withRequired(args, slotsOf(binding), schema) : args;
    if (readsNoRange) return { action: "run", calls: [call], readsNoRange };
    if (mode === "window" && !allowsNoWindow(call, setting)) return refuse("no-window", `${askForWindow}.`, turn);
    return { action: "run", calls: [call], note: "The call named no window, so the tool's default applied." };
  }

  const choice = writeWindow(args, window, now, setting, readsNoRange ? MAX_CALLS : undefined);
  if (choice.action === "refuse") return choice;
  // Such a call still needs its time arguments, but is never split: it gets those that end where the window does.
  if (readsNoRange) return { ...choice, calls: choice.calls.slice(-1), readsNoRange };
  if (named !== undefined) return choice;
  return { ...choice, note: `The call named no window, so ${setting.window ? "the user's" : "the default"} was used.` };
}
