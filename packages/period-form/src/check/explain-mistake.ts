import { describeElapsed } from "@time/duration";
import { formatOffset, SEC_PER_DAY } from "@time/instant";
import type { Layout } from "../declaration/layout.js";
import { unreadClause } from "../read/explain-unread.js";
import { READERS } from "../spellings/spellings.js";
import type { CallCause, Mistake } from "./causes.js";
import type { Mistakes, Trial } from "./trial.js";

const names = (layout: Layout): string => layout.slots.map((slot) => slot.label).join(" and ");

function edgeSlip({ by, isEarly, end }: Mistakes["end-edge"], isRead: boolean): string {
  const written = `the ${end.spelling.as === "date" ? "day" : "instant"} written in ${end.slot.label}`;
  return `${describeElapsed(by)} ${isEarly ? "early" : "late"} (the tool ${isRead ? "includes" : "leaves out"} ${written})`;
}

const CLAUSES: { [Cause in CallCause]: (mistake: Mistakes[Cause], trial: Trial) => string } = {
  overridden: (found, { args }) =>
    "unread" in found
      ? unreadClause(found.unread, args, false)
      : `the tool obeys ${names(found.obeyed)}, and ignores the right window in ${names(found.ignored)}`,
  "wrong-epoch-unit": ({ sent, taken }) => `it is in ${READERS[sent].noun}, and the tool takes ${READERS[taken].noun}`,
  reversed: () => "its start and end are swapped",
  misspelled: ({ unread }, { args, plan }) => unreadClause(unread, args, typeof plan === "string"),
  "end-left-out": ({ end }) => `it has no ${end.slot.label}, so it runs up to now`,
  "start-edge": (slip) => `it starts ${edgeSlip(slip, !slip.end.early)}`,
  "end-edge": (slip) => `it ends ${edgeSlip(slip, slip.end.early)}`,
  "zone-dropped": ({ meant, taken }) => `its clock times are right for ${meant}, but the tool takes them as ${taken}`,
  "wrong-offset": ({ offsetSec, zone }) =>
    `it uses the offset ${formatOffset(offsetSec)}, which ${zone} has in another season`,
  "wrong-year": ({ sent, asked }) => `it is in ${sent}, not ${asked}`,
  "wrong-day": ({ days }) =>
    `it is ${describeElapsed({ sec: days * SEC_PER_DAY, nano: 0 })} ${days < 0 ? "early" : "late"}`,
  "rolling-for-calendar": () => "it counts the window's length back from now",
};

/** What went wrong, as a clause. */
export const mistakeClause = (mistake: Mistake, trial: Trial): string =>
  CLAUSES[mistake.cause](mistake as never, trial);
