// What a reviewer saw is what runs, or nothing does.

import type { InstantText } from "@time/instant";
import type { Arguments } from "@time/period-form";
import { readBackTime } from "@time/period-form/times";
import { toUtcRange } from "@time/range/interval";
import { type BoundCall, bindCall, type Run, runOf } from "../choose/bind-call.js";
import { type Refusal, refuse } from "../choose/choice.js";
import { hasPeriod, readAsReceived, type Setting, toolClockAt } from "../choose/setting.js";
import type { PinnedCall } from "./pinned-calls.js";
import type { ParsedCalls } from "./plan-call.js";
import { isSameJson } from "./same-json.js";

// More than a year, so that no relative words keep their meaning.
const FAR_MS = 400 * 86_400_000;
// A delay is counted from the minute that the clock shows, and a call may take a minute to arrive.
const MAX_DRIFT_MS = 120_000;

function isSameAtAnyClock(
  args: Arguments,
  { calls, setting: { binding, turn, schema } }: ParsedCalls<unknown>,
): boolean {
  return [FAR_MS, -FAR_MS].some((shift) => {
    const now = new Date(Date.parse(turn.now) + shift).toISOString();
    const bound = bindCall(args, binding, { ...turn, now, window: undefined }, now, schema);
    return bound.action === "run" && isSameJson(bound.calls, calls);
  });
}

/** A plan, if its calls are those that were reviewed. Where that is not known, they must not depend on the clock. */
export function asReviewed<Input>(
  plan: ParsedCalls<Input> | Refusal,
  pinned: PinnedCall | undefined,
  args: Arguments,
): ParsedCalls<Input> | Refusal {
  if (plan.action === "refuse" || (pinned ? isSameJson(pinned.calls, plan.calls) : isSameAtAnyClock(args, plan)))
    return plan;
  const why = "What would run is not known to be what was reviewed. Call it again, with full dates for relative words.";
  return refuse("outdated", why, plan.setting.turn);
}

function readsNoneOfWindow({ calls: [first = {}], receipt: { asked, read } }: Run, setting: Setting): boolean {
  const isPast = (from: string) => asked !== null && Date.parse(from) >= Date.parse(asked.to);
  if (!read || !isPast(read.from)) return false;
  if (!hasPeriod(setting)) return true;
  // A call that was off from the start, as `report` allows, has not become so by waiting.
  const inTurn = readAsReceived(first, setting);
  return "interval" in inTurn && !isPast(toUtcRange(inTurn.interval).from);
}

function missesMoment({ calls: [args = {}], times = [], setting }: ParsedCalls<unknown>, now: InstantText): boolean {
  return times.some(({ time, said, isAnchored }) => {
    const sent = isAnchored ? readBackTime(args, time, { ...setting.turn, now }).time : null;
    return sent && said && "at" in sent && "at" in said && Date.parse(sent.at) - Date.parse(said.at) > MAX_DRIFT_MS;
  });
}

/** A plan as it runs at `now`, unless it has waited so long that what it counts from now has moved off its mark. */
export function runUnlessOutdated(plan: ParsedCalls<unknown>, now: InstantText): BoundCall {
  const { setting } = plan;
  const run = runOf(plan, now, setting);
  const lookback = readsNoneOfWindow(run, setting) && "its look-back no longer reaches the window";
  const why = lookback || (missesMoment(plan, toolClockAt(now, setting)) && "its delay no longer ends when it should");
  return why ? refuse("outdated", `Time has passed, so ${why}. Call it again.`, setting.turn) : run;
}
