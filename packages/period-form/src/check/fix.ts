import type { Arguments } from "../arguments/path.js";
import { readSlot, type Slot, slotAt } from "../arguments/slot.js";
import { applyValues } from "../plan/apply-values.js";
import { refusalClauses } from "../plan/refusal.js";
import { unreadClause } from "../read/explain-unread.js";
import { readSource } from "../read/read-call.js";
import type { Trial } from "./trial.js";

/** What to do in place of a call. */
interface Remedy {
  /** The complete arguments of each call to make, or `null` if there is no plan or the call cannot take it. */
  readonly fix: Arguments[] | null;
  readonly advice: string;
}

/** What to send and what to leave out, where `written` is a plan's values and `fixed` the call with them in it. */
function changesInWords(written: Arguments, fixed: Arguments, { sent, job }: Trial): string {
  const { layouts, habits } = job.source;
  const slots = [...layouts.flatMap((layout) => layout.slots), ...(habits.overrides ?? []).map((one) => slotAt(one))];
  // A window inside a query is shown with all of the query, which sending the window alone would lose.
  const isInQuery = habits.dialect !== undefined || slots.some(({ qualifier }) => qualifier);
  const changed = Object.entries(fixed).filter(([key, value]) => key in written || value !== sent[key]);
  const values = isInQuery ? Object.fromEntries(changed) : written;
  const isDropped = (slot: Slot) => readSlot(sent, slot) !== undefined && readSlot(written, slot) === undefined;
  const dropped = slots
    .filter((slot) => isDropped(slot) && !(slot.qualifier && readSlot(fixed, slot)))
    .map((slot) => slot.label);
  return JSON.stringify(values) + (dropped.length > 0 ? ` and no ${[...new Set(dropped)].join(" or ")}` : "");
}

/** The calls to make instead, and the same in words. */
export function remedyOf(trial: Trial): Remedy {
  const { sent, job, plan, period } = trial;
  if (typeof plan === "string") {
    return { fix: null, advice: `No call can read that: ${refusalClauses(plan, period).join("; ")}.` };
  }
  const [written, ...later] = plan.calls.map(({ values }) => values) as [Arguments, ...Arguments[]];
  // The calls of a plan differ only in their windows, so the first stands for all.
  const fixed = applyValues(sent, written, period);
  const read = readSource(fixed, job.source, job.context);
  if ("problem" in read) {
    const flaw = unreadClause({ restated: fixed, ...read }, sent, false);
    return { fix: null, advice: `No fix is safe while ${flaw}: take that out first.` };
  }
  const fix = [fixed, ...later.map((values) => applyValues(sent, values, period))];
  const changes = changesInWords(written, fixed, trial);
  return {
    fix,
    advice: fix.length === 1 ? `Send ${changes}.` : `Make ${fix.length} calls, the first with ${changes}.`,
  };
}
