import { endEdge, startEdge } from "./edges.js";
import { misspelled, overridden, reversed, wrongEpochUnit } from "./miswritten-values.js";
import { rollingForCalendar, wrongDay, wrongOffset, wrongYear, zoneDropped } from "./moved-window.js";
import type { Replay, Trial } from "./trial.js";

/** One named mistake that gives a call exactly. */
export type CallCause =
  | "overridden"
  | "wrong-epoch-unit"
  | "reversed"
  | "misspelled"
  | "start-edge"
  | "end-edge"
  | "zone-dropped"
  | "wrong-offset"
  | "wrong-year"
  | "wrong-day"
  | "rolling-for-calendar";

// The explanation tells the first that applies, so the more particular come first.
const REPLAYS: Record<CallCause, Replay> = {
  overridden,
  "wrong-epoch-unit": wrongEpochUnit,
  reversed,
  misspelled,
  "start-edge": startEdge,
  "end-edge": endEdge,
  "zone-dropped": zoneDropped,
  "wrong-offset": wrongOffset,
  "wrong-year": wrongYear,
  "wrong-day": wrongDay,
  "rolling-for-calendar": rollingForCalendar,
};

/** Every cause that `checkCall` can name. */
export const CALL_CAUSES: readonly CallCause[] = /* @__PURE__ */ Object.freeze(
  /* @__PURE__ */ Object.keys(REPLAYS) as CallCause[],
);

/** The mistakes that give the call, each with a clause that tells it. */
export function causesOf(trial: Trial): { cause: CallCause; clause: string }[] {
  return CALL_CAUSES.flatMap((cause) => {
    const clause = REPLAYS[cause](trial);
    return clause ? { cause, clause } : [];
  });
}
