// Mistakes at one end: it is a step off, as when an inclusive bound is taken for an exclusive one.
import { describeElapsed } from "@time/duration";
import { addTime, compareInstants, elapsedBetween, type Timestamp } from "@time/instant";
import { dayOf, startOfDay, type Zone } from "@time/zone";
import { type End, type Read, readBound, readingZoneOf, textAt } from "../internal/index.js";
import { endsRight, isSameBound, startsRight } from "./compare.js";
import { isRightWith } from "./miswritten-values.js";
import type { Replay, Trial } from "./trial.js";

type Side = "from" | "to";

/** The bounds that are one step of an end's spelling from the one that it names. */
function neighboursOf({ args, job, layout }: Trial, end: End, bound: Timestamp): Timestamp[] {
  const zone = readingZoneOf(args, layout, job.clock) as Zone;
  if (end.spelling.as === "date") return [-1, 1].map((days) => startOfDay(dayOf(bound, zone) + days, zone));
  // Read under each edge, the value gives the two ends of its step.
  const [written, stepped] = [false, true].map((early) =>
    readBound(textAt(args, layout, end) as string, { ...end, early }, end === layout.to, zone, job.clock),
  ) as [Timestamp, Timestamp];
  const { sec, nano } = elapsedBetween(written, stepped);
  // 23:59:59 is written for "the end of the day" whatever the tool's precision.
  return [addTime(bound, sec, nano), addTime(bound, -sec, -nano), addTime(written, 1)];
}

/** How far off one end of a call is, in words, if that is one step and the other end is right. */
function stepOff(trial: Trial, { layout, interval }: Read, side: Side, end: End): string | false {
  const { job } = trial;
  const [isRight, otherIsRight] = side === "from" ? [startsRight, endsRight] : [endsRight, startsRight];
  if (isRight(interval, layout, job) || (layout.to && !otherIsRight(interval, layout, job))) return false;
  const meant = neighboursOf(trial, end, interval[side]).find((bound) =>
    isSameBound(bound, job.asked.bounds[side], side === "from" ? -1 : 1, end, job),
  );
  if (meant === undefined) return false;
  const size = end.spelling.as === "date" ? "1 day" : describeElapsed(elapsedBetween(meant, interval[side]));
  return `${size} ${compareInstants(interval[side], meant) < 0 ? "early" : "late"}`;
}

/** The same, for a call of one day that the slip leaves empty. */
function emptiedBy(trial: Trial, side: Side, end: End): string | false {
  const isFound =
    trial.unread?.problem === "reversed" &&
    end.spelling.as === "date" &&
    isRightWith(trial, (one) => [
      one === end ? { ...one, early: !one.early } : one,
      textAt(trial.args, trial.layout, one),
    ]);
  return isFound && `1 day ${side === "from" ? "late" : "early"}`;
}

function edgeOff(trial: Trial, side: Side): string | false {
  const { read, layout } = trial;
  const end = layout[side];
  if (end === undefined || layout.form.kind === "day") return false;
  const off = read ? stepOff(trial, read, side, end) : emptiedBy(trial, side, end);
  const edge = end.early === (side === "to") ? "includes" : "leaves out";
  const written = `the ${end.spelling.as === "date" ? "day" : "instant"} written in ${end.slot.label}`;
  return off && `it ${side === "from" ? "starts" : "ends"} ${off} (the tool ${edge} ${written})`;
}

export const startEdge: Replay = (trial) => edgeOff(trial, "from");

export const endEdge: Replay = (trial) => edgeOff(trial, "to");
