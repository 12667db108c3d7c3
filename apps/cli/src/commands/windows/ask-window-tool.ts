import { sideOf } from "@time/period-form";
import { toPeriod } from "@time/period-form/presets";
import type { ResolvedWindow } from "@time/range/resolve";
import { type WindowRequest, type WindowTool, windowResolveTool } from "@time/tools";
import { machineZone } from "../../input/machine-zone.js";
import { daysOffOf } from "../../input/working-day-flags.js";
import type { ContextFlags } from "./context-flags.js";

/** The clock and the zone that a window tool's answer says it used. */
export interface Used {
  readonly now: string;
  readonly zone?: string;
}

/** Asks a window tool, with the machine's clock and zone where the flags give none. */
export function askWindowTool<Request, Answer>(
  tool: WindowTool<Request, Answer>,
  request: NoInfer<Request>,
  flags: ContextFlags,
): Answer & Used {
  const { now, zone = machineZone(), appZone, weekStart, prefer, dateOrder } = flags;
  const door = { now: () => new Date().toISOString() };
  const businessDays = daysOffOf(flags, "businessDays");
  return tool.execute({ ...request, now, zone, appZone, weekStart, prefer, dateOrder, businessDays }, door) as Answer &
    Used;
}

/** The window behind an answer, at that answer's own `now`: the clock may have moved since. */
export function askedWindow({ window, period }: WindowRequest, { now }: Used, flags: ContextFlags): ResolvedWindow {
  return askWindowTool(
    windowResolveTool,
    { window },
    { ...flags, now, prefer: flags.prefer ?? sideOf(toPeriod(period)) },
  );
}
