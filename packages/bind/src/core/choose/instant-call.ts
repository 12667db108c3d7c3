import {
  addTime,
  compareInstants,
  formatTimestamp,
  isTimeError,
  NANO_PER_MS,
  parseTimestamp,
  type TimeError,
  type Timestamp,
} from "@time/instant";
import { unlessRefused } from "@time/instant/internal";
import { type Arguments, applyValues, explainRefusal, instantValues } from "@time/period-form";
import { resolveTime } from "@time/range/english";
import { parseNow } from "@time/range/interval";
import { describeInstant } from "@time/range/resolve";
import { tryWindow } from "../binding/try-window.js";
import { type ChosenCalls, type Refusal, refuse, refuseWords } from "./choice.js";
import type { WindowSetting } from "./setting.js";

/** The one instant that a text names, if it names just that. */
function pointIn(named: unknown, { turn }: WindowSetting): Timestamp | undefined {
  // What is refused here gets its error as a window, under the argument's own name.
  const reading = unlessRefused(() => resolveTime(named as string, { ...turn, prefer: turn.prefer ?? "past" }));
  return reading && "at" in reading ? parseTimestamp(reading.at) : undefined;
}

/** A point as it is, and of a window its last instant that is not after now. */
function instantOf(named: unknown, now: Timestamp, setting: WindowSetting): Timestamp | TimeError {
  const { binding, turn } = setting;
  const point = named === undefined ? undefined : pointIn(named, setting);
  if (point) return point;
  const window = named === undefined ? setting.window : tryWindow(named, turn, binding.windowArgument, binding.period);
  if (window === undefined || isTimeError(window)) return window ?? now;
  const [from, to] = [parseTimestamp(window.range.from), parseTimestamp(window.range.to)];
  if (compareInstants(to, now) < 0) return addTime(to, 0, -NANO_PER_MS);
  return compareInstants(from, now) > 0 ? from : now;
}

/** A call that reads one instant, such as an instant query of Prometheus. It is now, unless a time is named. */
export function chooseInstant(args: Arguments, named: unknown, setting: WindowSetting): ChosenCalls | Refusal {
  const { binding, turn } = setting;
  const { period } = binding;
  const now = parseNow(turn.now);
  const at = instantOf(named, now, setting);
  if (isTimeError(at)) return refuseWords(at, turn);
  const isAhead = period.direction === "past" && compareInstants(at, now) > 0;
  const values = isAhead ? undefined : instantValues(at, period, turn);
  if (values === undefined) {
    const reason = isAhead ? "time-future" : "no-form-holds";
    return refuse(reason, explainRefusal(reason, period), turn);
  }
  const note = `Read at ${describeInstant(formatTimestamp(at), turn.zone)}.`;
  return { action: "run", calls: [applyValues(args, values, period)], readsNoRange: true, note };
}
