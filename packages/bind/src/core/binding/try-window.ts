import { isTimeError, type TimeError } from "@time/instant";
import { invalidInput, unsupportedInput } from "@time/instant/internal";
import { type Period, resolveFor } from "@time/period-form";
import type { TimeRange } from "@time/range";
import type { ResolveContext, ResolvedWindow } from "@time/range/resolve";

/** As `resolveWindow`, but a fault is answered and not thrown, and calls the window `name`. */
export function tryWindow(
  window: unknown,
  context: ResolveContext,
  name: string,
  period: Period = {},
): ResolvedWindow | TimeError {
  try {
    return resolveFor(window as string | TimeRange, period, context);
  } catch (error) {
    if (!isTimeError(error)) throw error;
    return underName(error, "window", name);
  }
}

/** An error about the parameter `own`, as one about the argument `name`, which is what its reader wrote. */
export function underName(error: TimeError, own: string, name: string): TimeError {
  const { code, field, expected, found, fix = "", choices } = error;
  const [root, ...path] = field.split(".");
  if (root !== own || expected === undefined) return error;
  const errorOf = code === "invalid_input" ? invalidInput : unsupportedInput;
  return errorOf([name, ...path].join("."), expected, found, fix, choices);
}
