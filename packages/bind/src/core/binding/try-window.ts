import { isTimeError, type TimeError } from "@time/instant";
import { invalidInput, unsupportedInput } from "@time/instant/internal";
import type { TimeRange } from "@time/range";
import { type ResolveContext, type ResolvedWindow, resolveWindow } from "@time/range/resolve";

/** As `resolveWindow`, but a fault is answered and not thrown, and calls the window `name`. */
export function tryWindow(window: unknown, context: ResolveContext, name: string): ResolvedWindow | TimeError {
  try {
    return resolveWindow(window as string | TimeRange, context);
  } catch (error) {
    if (!isTimeError(error)) throw error;
    const { code, field, expected, found, fix = "", choices } = error;
    const [root, ...path] = field.split(".");
    if (root !== "window" || expected === undefined) return error;
    return (code === "invalid_input" ? invalidInput : unsupportedInput)(
      [name, ...path].join("."),
      expected,
      found,
      fix,
      choices,
    );
  }
}
