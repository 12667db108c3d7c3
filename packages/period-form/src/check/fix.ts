import type { Arguments } from "../arguments/path.js";
import { applyValues } from "../plan/apply-values.js";
import { readSource } from "../read/read-call.js";
import type { Unread } from "../read/read-form.js";
import type { Trial } from "./trial.js";

/** Why the call would still name no window with a plan's values in it, if it would not. */
export function flawLeftBy(values: Arguments, { sent, period, job }: Trial): Unread | undefined {
  const fixed = applyValues(sent, values, period);
  const read = readSource(fixed, job.source, job.context);
  return "problem" in read ? { restated: fixed, ...read } : undefined;
}

/** The complete arguments of each call to make instead, or `null` if there is no plan or the call cannot take it. */
export function fixOf(trial: Trial): Arguments[] | null {
  const { sent, period, plan } = trial;
  // The calls of a plan differ only in their windows, so the first stands for all.
  if (typeof plan === "string" || flawLeftBy(plan.calls[0]?.values as Arguments, trial)) return null;
  return plan.calls.map(({ values }) => applyValues(sent, values, period));
}
