import type { InstantText } from "@time/instant";
import type { Arguments } from "@time/period-form";
import type { ChosenCalls, Refusal } from "./choice.js";
import { chooseTimes } from "./choose-times.js";
import { chooseWindow } from "./choose-window.js";
import { hasPeriod, type Setting } from "./setting.js";

/** What to send the tool for one call of the model's, if the tool gets it when its clock is at `now`. */
export function chooseCalls(given: Arguments, now: InstantText, setting: Setting): ChosenCalls | Refusal {
  const timed = chooseTimes(given, now, setting);
  if (timed.action === "refuse" || !hasPeriod(setting)) return timed;
  const windowed = chooseWindow(timed.calls[0] as Arguments, now, setting);
  return windowed.action === "refuse" ? windowed : { ...windowed, times: timed.times };
}
