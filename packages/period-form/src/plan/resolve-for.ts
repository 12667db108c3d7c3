import type { TimeRange } from "@time/range";
import { type Prefer, type ResolveContext, type ResolvedWindow, resolveWindow } from "@time/range/resolve";
import type { Period } from "../declaration/period.js";

/** The side of now on which "friday" lies for a tool that holds only the past or only the future. */
export const sideOf = ({ direction }: Period): Prefer | undefined => (direction === "any" ? undefined : direction);

/** `resolveWindow` for one tool, on its side of now unless the context prefers one. */
export function resolveFor(window: string | TimeRange, period: Period, context?: ResolveContext): ResolvedWindow {
  const prefer = sideOf(period);
  return resolveWindow(window, prefer && !context?.prefer ? { ...context, prefer } : context);
}
