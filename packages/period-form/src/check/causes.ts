import { endEdge, endLeftOut, startEdge } from "./edges.js";
import { misspelled, overridden, reversed, wrongEpochUnit } from "./miswritten-values.js";
import { rollingForCalendar, wrongDay, wrongOffset, wrongYear, zoneDropped } from "./moved-window.js";
import type { Mistakes, Replay, Trial } from "./trial.js";

/** One named mistake that gives a call exactly. */
export type CallCause = keyof Mistakes;

/** A cause, with its particulars. */
export type Mistake = { [Cause in CallCause]: { readonly cause: Cause } & Mistakes[Cause] }[CallCause];

// The explanation tells the first that applies, so the more particular come first.
const REPLAYS: { [Cause in CallCause]: Replay<Cause> } = {
  overridden,
  "wrong-epoch-unit": wrongEpochUnit,
  reversed,
  misspelled,
  "end-left-out": endLeftOut,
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

/** The mistakes that give the call. */
export function mistakesOf(trial: Trial): Mistake[] {
  return CALL_CAUSES.flatMap((cause) => {
    const found = REPLAYS[cause](trial);
    return found ? ({ cause, ...found } as Mistake) : [];
  });
}
