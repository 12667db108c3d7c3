// Mistakes that move the whole window. Each makes the mistake on the asked window, and sees if the call reads that.

import {
  addMonths,
  addTime,
  atOffset,
  compareInstants,
  dateOf,
  type EpochDay,
  elapsedBetween,
  onDate,
  type Timestamp,
} from "@time/instant";
import type { Interval } from "@time/range/interval";
import { dayOf, parseZone, resolveWallTime, startOfDay, type Zone } from "@time/zone";
import { readingZoneOf } from "../read/read-form.js";
import type { End } from "../spellings/bound-spelling.js";
import { toWritable } from "../spellings/spellings.js";
import { isNearBound } from "./compare.js";
import { MAX_DAYS_OFF, offsetsAround, wallIn, yearIn } from "./slips.js";
import type { Replay, Trial } from "./trial.js";

/** Whether the call is what its form would be sent for this range. A form with no end shows only the start. */
function isCallFor({ read, job }: Trial, { from, to }: Interval): boolean {
  if (read === undefined || !isNearBound(read.interval.from, from, -1, read.layout.from, job)) return false;
  return read.layout.to === undefined || isNearBound(read.interval.to, to, 1, read.layout.to, job);
}

/**
 * Whether the call reads the window with its bounds moved. A look-back names no bound, so it cannot, and a start alone
 * that is right shows no move.
 */
function readsMoved(trial: Trial, move: (bound: Timestamp) => Timestamp, moveEnd = move): boolean {
  const { bounds } = trial.job.asked;
  if (trial.read?.layout.from === undefined || isCallFor(trial, bounds)) return false;
  return isCallFor(trial, { from: move(bounds.from), to: moveEnd(bounds.to) });
}

/** A move to the same time on another date. A day's start stays one, also where midnight is skipped. */
const toDate =
  (zone: Zone, newDate: (date: EpochDay) => EpochDay) =>
  (bound: Timestamp): Timestamp => {
    const day = dayOf(bound, zone);
    if (compareInstants(bound, startOfDay(day, zone)) === 0) return startOfDay(newDate(day), zone);
    const wall = wallIn(bound, zone);
    return resolveWallTime(onDate(wall, newDate(dateOf(wall))), zone);
  };

/** Whether the call reads the window on other dates, or the whole days around that if its form takes only days. */
function readsOnDates(trial: Trial, newDate: (date: EpochDay) => EpochDay, newEndDate = newDate): boolean {
  const { args, layout, zone, job } = trial;
  const toolZone = readingZoneOf(args, layout, job.context) ?? zone;
  const written = (end: End | undefined, outward: -1 | 1, move: typeof newDate) => (bound: Timestamp) => {
    const moved = toDate(zone, move)(bound);
    return end?.spelling.as === "date" ? toWritable(moved, outward, end, toolZone) : moved;
  };
  return readsMoved(trial, written(layout.from, -1, newDate), written(layout.to, 1, newEndDate));
}

/** The right clock times, taken in another zone: the person's, the tool's or UTC. */
export const zoneDropped: Replay<"zone-dropped"> = (trial) => {
  const toolZone = trial.read && readingZoneOf(trial.args, trial.read.layout, trial.job.context);
  const zones = [trial.zone, parseZone("UTC"), toolZone ?? trial.zone];
  for (const shown of zones) {
    const taken = zones.find(
      (zone) => zone !== shown && readsMoved(trial, (bound) => resolveWallTime(wallIn(bound, shown), zone)),
    );
    if (taken) return { meant: shown.name, taken: taken.name };
  }
  return false;
};

/** The right dates of another year. */
export const wrongYear: Replay<"wrong-year"> = (trial) => {
  const { read, zone, job } = trial;
  if (read === undefined) return false;
  const [sent, asked] = [yearIn(read.interval.from, zone), yearIn(job.asked.bounds.from, zone)];
  const move = (date: EpochDay) => addMonths(date, (sent - asked) * 12);
  // Around 29 February, moving the end differs from moving the last day before it.
  const moveLastDay = (date: EpochDay) => move(date - 1) + 1;
  const found = sent !== asked && [move, moveLastDay].some((end) => readsOnDates(trial, move, end));
  return found && { sent, asked };
};

/** The whole window, some days early or late. */
export const wrongDay: Replay<"wrong-day"> = (trial) => {
  const { read, zone, job } = trial;
  const days = read ? dayOf(read.interval.from, zone) - dayOf(job.asked.bounds.from, zone) : 0;
  // A start date alone that is one day off is a `start-edge`: it has no end to show that the whole window moved.
  const isEdge = Math.abs(days) === 1 && !read?.layout.to && read?.layout.from?.spelling.as === "date";
  const found = days !== 0 && !isEdge && Math.abs(days) <= MAX_DAYS_OFF && readsOnDates(trial, (date) => date + days);
  return found && { days };
};

/** The right clock times, with the zone's offset of another season. */
export const wrongOffset: Replay<"wrong-offset"> = (trial) => {
  const { zone, job } = trial;
  const used = offsetsAround(job.asked.bounds.from, zone).find((offsetSec) =>
    readsMoved(trial, (bound) => atOffset(wallIn(bound, zone), offsetSec)),
  );
  return used !== undefined && { offsetSec: used, zone: zone.name };
};

/** The window's length, counted back from now. */
export const rollingForCalendar: Replay<"rolling-for-calendar"> = (trial) => {
  const { zone, job } = trial;
  const now = job.context.givenNow;
  const { from, to } = job.asked.bounds;
  const { sec, nano } = elapsedBetween(from, to);
  // A day of 23 or 25 hours is still "24h" to whoever makes this mistake.
  const wallSec = sec + zone.offsetAt(to.epochSec) - zone.offsetAt(from.epochSec);
  const found =
    now && [sec, wallSec].some((length) => isCallFor(trial, { from: addTime(now, -length, -nano), to: now }));
  return found && {};
};
