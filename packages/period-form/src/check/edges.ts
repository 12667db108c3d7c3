// Mistakes at one end: it is a step off, as when an inclusive bound is taken for an exclusive one.
import { addTime, compareInstants, elapsedBetween, SEC_PER_DAY, type Timestamp } from "@time/instant";
import { dayOf, startOfDay, type Zone } from "@time/zone";
import { slotsCollide } from "../arguments/slot.js";
import type { Read } from "../read/read-call.js";
import { readBound, readingZoneOf, textAt } from "../read/read-form.js";
import type { End } from "../spellings/bound-spelling.js";
import { endsRight, isNearBound, isSameBound, startsRight } from "./compare.js";
import { isRightWith } from "./miswritten-values.js";
import type { Mistakes, Replay, Trial } from "./trial.js";

type Side = "from" | "to";
type Slip = Mistakes["start-edge"] | false;

const A_DAY = { sec: SEC_PER_DAY, nano: 0 };

/** The bounds that are one step of an end's spelling from the one that it names. */
function neighboursOf({ args, job, layout }: Trial, end: End, bound: Timestamp): Timestamp[] {
  const zone = readingZoneOf(args, layout, job.context) as Zone;
  if (end.spelling.as === "date") return [-1, 1].map((days) => startOfDay(dayOf(bound, zone) + days, zone));
  // Read under each edge, the value gives the two ends of its step.
  const [written, stepped] = [false, true].map((early) =>
    readBound(textAt(args, layout, end) as string, { ...end, early }, end === layout.to, zone, job.context),
  ) as [Timestamp, Timestamp];
  const { sec, nano } = elapsedBetween(written, stepped);
  // 23:59:59 is written for "the end of the day" whatever the tool's precision.
  return [addTime(bound, sec, nano), addTime(bound, -sec, -nano), addTime(written, 1)];
}

/** How far off one end of a call is, if that is one step and the other end is right. */
function stepOff(trial: Trial, { layout, interval }: Read, side: Side, end: End): Slip {
  const { job } = trial;
  const [isRight, otherIsRight] = side === "from" ? [startsRight, endsRight] : [endsRight, startsRight];
  if (isRight(interval, layout, job) || (layout.to && !otherIsRight(interval, layout, job))) return false;
  const meant = neighboursOf(trial, end, interval[side]).find((bound) =>
    isSameBound(bound, job.asked.bounds[side], side === "from" ? -1 : 1, end, job),
  );
  if (meant === undefined) return false;
  const by = end.spelling.as === "date" ? A_DAY : elapsedBetween(meant, interval[side]);
  return { by, isEarly: compareInstants(interval[side], meant) < 0, end };
}

/** The same, for a call of one day that the slip leaves empty. */
function emptiedBy(trial: Trial, side: Side, end: End): Slip {
  const isFound =
    trial.unread?.problem === "reversed" &&
    end.spelling.as === "date" &&
    isRightWith(trial, (one) => [
      one === end ? { ...one, early: !one.early } : one,
      textAt(trial.args, trial.layout, one),
    ]);
  return isFound && { by: A_DAY, isEarly: side === "to", end };
}

function edgeOff(trial: Trial, side: Side): Slip {
  const { read, layout } = trial;
  const end = layout[side];
  if (end === undefined || layout.form.kind === "day") return false;
  return read ? stepOff(trial, read, side, end) : emptiedBy(trial, side, end);
}

/** The call has a start alone, which is right but for a tick, where the tool also takes an end. */
export const endLeftOut: Replay<"end-left-out"> = ({ read, job }) => {
  const start = read?.layout.from;
  if (!read || !start || read.layout.to || endsRight(read.interval, read.layout, job)) return false;
  const end = job.source.layouts.find(({ from, to }) => to && from && slotsCollide(from.slot, start.slot))?.to;
  return end && isNearBound(read.interval.from, job.asked.bounds.from, -1, start, job) && { end };
};

/** The start alone is one step off. */
export const startEdge: Replay<"start-edge"> = (trial) => !endLeftOut(trial) && edgeOff(trial, "from");

/** The end alone is one step off. */
export const endEdge: Replay<"end-edge"> = (trial) => edgeOff(trial, "to");
