import { sideOf } from "@time/period-form";
import { toPeriod } from "@time/period-form/presets";
import type { ResolvedWindow } from "@time/range/resolve";
import { type Used, type WindowRequest, type WindowTool, windowResolveTool } from "@time/tools";
import { machineZone } from "../../input/machine-zone.js";
import { daysOffOf } from "../../input/working-day-flags.js";
import type { ContextFlags } from "./context-flags.js";

/** What an answer says it used. The command lends its clock, so there is always a `now`. */
export type UsedClock = Used & Required<Pick<Used, "now">>;

/** Asks a window tool, with the machine's clock and zone where the flags give none. */
export function askWindowTool<Request, Answer>(
  tool: WindowTool<Request, Answer>,
  request: NoInfer<Request>,
  flags: ContextFlags,
): Answer & UsedClock {
  const { now, zone = machineZone(), appZone, weekStart, prefer, dateOrder } = flags;
  const door = { now: () => new Date().toISOString() };
  const businessDays = daysOffOf(flags, "businessDays");
  return tool.execute({ ...request, now, zone, appZone, weekStart, prefer, dateOrder, businessDays }, door) as Answer &
    UsedClock;
}

/** The window behind an answer, at that answer's own `now`: the clock may have moved since. */
export function askedWindow(
  { window, period }: WindowRequest,
  { now }: UsedClock,
  flags: ContextFlags,
): ResolvedWindow {
  return askWindowTool(
    windowResolveTool,
    { window },
    { ...flags, now, prefer: flags.prefer ?? sideOf(toPeriod(period)) },
  );
}
