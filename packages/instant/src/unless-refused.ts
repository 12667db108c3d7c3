import { isTimeError } from "./time-error.js";

/** What `work` gives, or `undefined` if it throws a `TimeError`. Any other error is a bug, and goes on. */
export function unlessRefused<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch (error) {
    if (isTimeError(error)) return undefined;
    throw error;
  }
}
