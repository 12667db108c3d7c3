import type { TimeRange } from "@time/range";
import { type ResolveContext, type ResolvedWindow, resolveWindow } from "@time/range/resolve";
import type { Period } from "../declaration/period.js";

/** `resolveWindow` for one tool. Where that holds only the past or only the future, "friday" is on that side. */
export function resolveFor(
  window: string | TimeRange,
  { direction }: Period,
  context?: ResolveContext,
): ResolvedWindow {
  const isOneSided = direction === "past" || direction === "future";
  return resolveWindow(window, isOneSided && !context?.prefer ? { ...context, prefer: direction } : context);
}
