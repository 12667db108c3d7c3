import { type Duration, type Steps, stepsOf } from "@time/duration";
import { addMonths, isWritableDay, withOffset } from "@time/instant";
import { fixedZone, type Zone } from "@time/zone";
import type { WorkingDays } from "../calendars/working-days.js";
import type { WorkingHours } from "../calendars/working-hours.js";
import { calculate, type Frame, localDateOf, type Outcome } from "../v1/calculate.js";
import { type Anchor, monthEndAfter } from "./month-end.js";

/** All that decides a result. A mistake is replayed by changing one part. */
export interface Plan {
  readonly frame: Frame;
  readonly zone: Zone | undefined;
  /** With the direction folded into its sign. */
  readonly duration: Duration;
  readonly anchor: Anchor;
  readonly workingDays: WorkingDays | undefined;
  readonly workingHours: WorkingHours | undefined;
}

/** A plan's steps. The way to a month's end, and working days, become the calendar days that they span. */
export function stepsFrom({ frame, duration, anchor, workingDays }: Plan): Steps {
  const steps = stepsOf(duration, duration.sign);
  if (workingDays === undefined && anchor === "start") return steps;
  const start = localDateOf(frame.start);
  const date = anchor === "start" ? addMonths(start, steps.months, frame.rollover) : monthEndAfter(start, steps.months);
  if (date === undefined || !isWritableDay(date)) return steps;
  const end = workingDays ? workingDays.addDays(date, steps.days) : date + steps.days;
  return { ...steps, months: 0, days: end - start };
}

/** What a plan gives. */
export function carryOut(plan: Plan, steps: Steps = stepsFrom(plan)): Outcome {
  const { frame, zone, workingHours } = plan;
  if (!workingHours) return calculate(frame, steps);
  const outcome = calculate(frame, { ...steps, sec: 0, nano: 0 });
  if (outcome.stop) return outcome;

  const { calendar_result } = outcome;
  const nano = BigInt(steps.sec) * 1_000_000_000n + BigInt(steps.nano);
  const end = workingHours.add(calendar_result, nano, zone ?? fixedZone(frame.start.offsetSec ?? 0));
  const result = withOffset(end, zone ? zone.offsetAt(end.epochSec) : frame.start.offsetSec);
  return isWritableDay(localDateOf(result))
    ? { calendar_result, result }
    : { stop: "result_out_of_range", calendar_result };
}
