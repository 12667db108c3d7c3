import { type EpochDay, fromEpochNano, type Instant, SEC_PER_DAY, toEpochNano } from "@time/instant";
import { unsupportedInput } from "@time/instant/internal";
import { dayOf, resolveWallTime, type Zone } from "@time/zone";
import type { WorkingDays } from "./working-days.js";

/** Working time is counted a day at a time, for at most this many calendar days. */
export const MAX_WORKING_TIME_DAYS = 3660;

/** The hours of each working day. A shift that runs past midnight belongs to the day on which it opens. */
export class WorkingHours {
  constructor(
    private readonly days: WorkingDays,
    /** On the wall clock, from the day's midnight. */
    private readonly opensSec: number,
    /** Later than `opensSec`. */
    private readonly closesSec: number,
  ) {}

  /** The same hours, on other days. */
  on(days: WorkingDays): WorkingHours {
    return new WorkingHours(days, this.opensSec, this.closesSec);
  }

  /** The first instant by which so much working time has passed since `start`, or the last, going back. */
  add(start: Instant, nano: bigint, zone: Zone): Instant {
    if (nano === 0n) return start;
    const step = nano < 0n ? -1 : 1;
    const sign = BigInt(step);
    const shifts = this.shiftsFrom(start, step, zone, "duration");
    for (let left = nano * sign; ; ) {
      const [from, to] = shifts.next().value;
      if (left <= to - from) return fromEpochNano((from + left) * sign);
      left -= to - from;
    }
  }

  /** The working time from `start` to `end`, in nanoseconds. Negative going back. */
  between(start: Instant, end: Instant, zone: Zone): bigint {
    const step = toEpochNano(end) < toEpochNano(start) ? -1 : 1;
    const last = toEpochNano(end) * BigInt(step);
    let total = 0n;
    for (const [from, to] of this.shiftsFrom(start, step, zone, "end")) {
      if (from < last) total += (to < last ? to : last) - from;
      if (to >= last) break;
    }
    return total * BigInt(step);
  }

  /**
   * What is left of each day's shift, from `start` on, in epoch nanoseconds. A day off has an empty one. Going back,
   * they are negated, so that either way they rise.
   */
  private *shiftsFrom(start: Instant, step: 1 | -1, zone: Zone, field: string): Generator<[bigint, bigint], never> {
    const sign = BigInt(step);
    const at = (date: EpochDay, sec: number): bigint =>
      toEpochNano(resolveWallTime({ wallSec: date * SEC_PER_DAY + sec, nano: 0 }, zone)) * sign;
    const [nearSec, farSec] = step > 0 ? [this.opensSec, this.closesSec] : [this.closesSec, this.opensSec];
    const first = dayOf(start, zone) - (step > 0 && this.closesSec > SEC_PER_DAY ? 1 : 0);

    let reached = toEpochNano(start) * sign;
    for (let count = 0; count <= MAX_WORKING_TIME_DAYS; count++) {
      const date = first + count * step;
      const near = at(date, nearSec);
      const from = near > reached ? near : reached;
      const far = this.days.isWorkingDay(date) ? at(date, farSec) : from;
      const isOpen = far > from;
      if (isOpen) reached = far;
      yield [from, isOpen ? far : from];
    }
    const expected = `working time within ${MAX_WORKING_TIME_DAYS} days of the start`;
    throw unsupportedInput(field, expected, "more", "Count working days instead, with no hours.");
  }
}
