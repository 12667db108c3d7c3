import { isTimeError, TimeError } from "@time/instant";
import type { TimeRange } from "@time/range";
import { type ResolveContext, type ResolvedWindow, resolveWindow } from "@time/range/resolve";

/** As `resolveWindow`, but a fault is answered and not thrown, and calls the window `field`. */
export function tryWindow(window: unknown, context: ResolveContext, field: string): ResolvedWindow | TimeError {
  try {
    return resolveWindow(window as string | TimeRange, context);
  } catch (error) {
    if (!isTimeError(error)) throw error;
    const renamed = (text: string): string => text.replace(/^window/, () => field);
    return new TimeError(error.code, renamed(error.field), renamed(error.message));
  }
}
