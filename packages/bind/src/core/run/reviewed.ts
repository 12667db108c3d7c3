// What a reviewer saw is what runs, or nothing does.
import type { Arguments } from "@time/period-form";
import { toUtcRange } from "@time/range/interval";
import { type BoundCall, bindCall, type Run } from "../choose/bind-call.js";
import { type Refusal, refuse } from "../choose/choice.js";
import { readAsReceived } from "../choose/setting.js";
import type { PinnedCall } from "./pinned-calls.js";
import type { Plan } from "./plan-call.js";

// More than a year, so that no relative words keep their meaning.
const FAR_MS = 400 * 86_400_000;

/** Stores such as Postgres's jsonb give an object's keys back in an order of their own. */
const sortKeys = (_: string, value: unknown): unknown =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** Whether two values are the same JSON. */
export const isSameJson = (a: unknown, b: unknown): boolean =>
  JSON.stringify(a, sortKeys) === JSON.stringify(b, sortKeys);

function isSameAtAnyClock(args: Arguments, { calls, setting: { binding, turn, schema } }: Plan<unknown>): boolean {
  return [FAR_MS, -FAR_MS].some((shift) => {
    const now = new Date(Date.parse(turn.now) + shift).toISOString();
    const bound = bindCall(args, binding, { ...turn, now, window: undefined }, now, schema);
    return bound.action === "run" && isSameJson(bound.calls, calls);
  });
}

/** A plan, if its calls are those that were reviewed. Where that is not known, they must not depend on the clock. */
export function asReviewed<Input>(
  plan: Plan<Input> | Refusal,
  pinned: PinnedCall | undefined,
  args: Arguments,
): Plan<Input> | Refusal {
  if (plan.action === "refuse" || (pinned ? isSameJson(pinned.calls, plan.calls) : isSameAtAnyClock(args, plan)))
    return plan;
  const why = "What would run is not known to be what was reviewed. Call it again, with full dates for relative words.";
  return refuse("outdated", why, plan.setting.turn);
}

/** A run, unless it has waited so long that its look-back reads none of the window. */
export function unlessOutdated(run: Run, { setting }: Plan<unknown>): BoundCall {
  const { asked, read } = run.receipt;
  const isPast = (from: string) => asked !== null && Date.parse(from) >= Date.parse(asked.to);
  if (!read || !isPast(read.from)) return run;
  // A call that was off from the start, as `report` allows, has not become so by waiting.
  const inTurn = readAsReceived(run.calls[0] as Arguments, setting);
  if (!("interval" in inTurn) || isPast(toUtcRange(inTurn.interval).from)) return run;
  return refuse(
    "outdated",
    "Time has passed, so its look-back no longer reaches the window. Call it again.",
    setting.turn,
  );
}
