// Mistakes in how the window was written. Each reads the call's values as they were meant, and sees if that is right.

import { endOfNow } from "@time/range/interval";
import { readSlot } from "../arguments/slot.js";
import type { Layout } from "../declaration/layout.js";
import { isSpelled, readBound, readForm, readingZoneOf, textAt } from "../read/read-form.js";
import type { End } from "../spellings/bound-spelling.js";
import { BOUND_AS } from "../spellings/spellings.js";
import type { Replay, Trial } from "./trial.js";

const isEpoch = (end: End | undefined): boolean => end?.spelling.as.startsWith("epoch") === true;

/** Whether the call is right when the value at each end is read by `reread`. */
export function isRightWith(trial: Trial, reread: (end: End, layout: Layout) => readonly [End, unknown]): boolean {
  const { layout } = trial;
  const zone = readingZoneOf(trial.args, layout, trial.job.context);
  const [start, end] = [layout.from, layout.to].map((one) => one && reread(one, layout));
  if (zone === undefined || start === undefined) return false;
  const { context } = trial.job;
  const from = readBound(String(start[1]), start[0], false, zone, context);
  const to = end ? readBound(String(end[1]), end[0], true, zone, context) : endOfNow(context.now);
  if (typeof from === "string" || typeof to === "string") return false;
  return trial.isRight({ from, to }, { ...layout, from: start[0], to: end?.[0] });
}

/** The right epochs, in another unit. */
export const wrongEpochUnit: Replay<"wrong-epoch-unit"> = (trial) => {
  const { layout } = trial;
  const taken = [layout.from, layout.to].find(isEpoch)?.spelling.as;
  const meant = BOUND_AS.find(
    (as) =>
      taken !== undefined &&
      as !== taken &&
      as.startsWith("epoch") &&
      isRightWith(trial, (end) => [
        isEpoch(end) ? { ...end, spelling: { as, precision: end.spelling.precision } } : end,
        textAt(trial.args, layout, end) ?? readSlot(trial.args, end.slot),
      ]),
  );
  return taken && meant && { sent: meant, taken };
};

/** The right bounds, each in the other's place. */
export const reversed: Replay<"reversed"> = (trial) =>
  trial.unread?.problem === "reversed" &&
  isRightWith(trial, (end, layout) => [end, textAt(trial.args, layout, end === layout.to ? layout.from : layout.to)]) &&
  {};

/** Another value in the call wins over the window. */
export const overridden: Replay<"overridden"> = ({ read, unread, args, job, isRight }) => {
  if (unread?.problem === "overridden") return { unread };
  const loser = job.source.layouts.find((layout, form) => {
    const lost = read && form > read.form && readForm(args, layout, job.context);
    return lost && !("problem" in lost) && isRight(lost, layout);
  });
  return read && loser && { obeyed: read.layout, ignored: loser };
};

/** A value is not in its form's spelling. */
export const misspelled: Replay<"misspelled"> = ({ unread, args }) => {
  if (unread === undefined) return false;
  const { problem, layout } = unread;
  if (problem === "overridden") return false;
  const wrongEnd = [layout.from, layout.to].find(
    (end) => end && readSlot(args, end.slot) !== undefined && !isSpelled(args, layout, end),
  );
  if (wrongEnd) return { unread: { ...unread, slot: wrongEnd.slot } };
  const hasValue = problem === "no-zone" ? unread.slot === layout.zoneSlot : problem === "misspelled";
  return hasValue && readSlot(args, unread.slot) !== undefined && { unread };
};
