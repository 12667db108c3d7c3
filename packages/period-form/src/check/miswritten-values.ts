// Mistakes in how the window was written. Each reads the call's values as they were meant, and sees if that is right.

import { endOfNow } from "@time/range/interval";
import { BOUND_AS } from "../index.js";
import {
  type End,
  explainUnread,
  isSpelled,
  type Layout,
  READERS,
  readBound,
  readForm,
  readingZoneOf,
  readSlot,
  textAt,
} from "../internal/index.js";
import { asClause } from "./clause.js";
import type { Replay, Trial } from "./trial.js";

const isEpoch = (end: End | undefined): boolean => end?.spelling.as.startsWith("epoch") === true;

/** Whether the call is right when the value at each end is read by `reread`. */
export function isRightWith(trial: Trial, reread: (end: End, layout: Layout) => readonly [End, unknown]): boolean {
  const { layout } = trial;
  const zone = readingZoneOf(trial.args, layout, trial.job.clock);
  const [start, end] = [layout.from, layout.to].map((one) => one && reread(one, layout));
  if (zone === undefined || start === undefined) return false;
  const { clock } = trial.job;
  const from = readBound(String(start[1]), start[0], false, zone, clock);
  const to = end ? readBound(String(end[1]), end[0], true, zone, clock) : endOfNow(clock.now);
  if (typeof from === "string" || typeof to === "string") return false;
  return trial.isRight({ from, to }, { slots: layout.slots, from: start[0], to: end?.[0] });
}

export const wrongEpochUnit: Replay = (trial) => {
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
  return taken && meant && `it is in ${READERS[meant].noun}, and the tool takes ${READERS[taken].noun}`;
};

export const reversed: Replay = (trial) =>
  trial.unread?.problem === "reversed" &&
  isRightWith(trial, (end, layout) => [end, textAt(trial.args, layout, end === layout.to ? layout.from : layout.to)]) &&
  "its start and end are swapped";

export const overridden: Replay = ({ read, args, job, isRight }) => {
  const loser = job.source.layouts.find((layout, form) => {
    const lost = read && form > read.form && readForm(args, layout, job.clock);
    return lost && !("problem" in lost) && isRight(lost, layout);
  });
  const names = (layout: Layout) => layout.slots.map((slot) => slot.label).join(" and ");
  return read && loser && `the tool obeys ${names(read.layout)}, and ignores the right window in ${names(loser)}`;
};

export const misspelled: Replay = ({ unread, args, plan }) => {
  if (unread === undefined) return false;
  const { problem, layout } = unread;
  const withExample = typeof plan === "string";
  const wrongEnd = [layout.from, layout.to].find(
    (end) => end && readSlot(args, end.slot) !== undefined && !isSpelled(args, layout, end),
  );
  if (wrongEnd) return asClause(explainUnread({ ...unread, slot: wrongEnd.slot }, args, withExample));
  const hasValue = problem === "no-zone" ? unread.slot === layout.zoneSlot : problem === "misspelled";
  return hasValue && readSlot(args, unread.slot) !== undefined && asClause(explainUnread(unread, args, withExample));
};
