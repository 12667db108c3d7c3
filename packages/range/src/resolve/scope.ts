import { type EpochDay, type TimeError, type Timestamp, withOffset } from "@time/instant";
import { invalidInput } from "@time/instant/internal";
import { dayOf, type Zone } from "@time/zone";
import type { WeekStart } from "../date-math/calendar-unit.js";
import { expectWritable, NO_ZONE } from "../date-math/context.js";
import { parseNow } from "../interval/edge.js";

/** One expression as it was typed, and its context once that is checked. */
export interface Scope {
  readonly typed: string;
  readonly now: Timestamp | undefined;
  /** `NO_ZONE` when there is none. */
  readonly zone: Zone;
  readonly weekStart: WeekStart;
}

export const FIELD = "window";

/** The clock, or the error that asks for one. */
export const nowOf = (scope: Scope): Timestamp => scope.now ?? parseNow(undefined);

export const todayOf = (scope: Scope): EpochDay => dayOf(nowOf(scope), scope.zone);

/** The error for an expression. `fix` is one or more whole sentences. */
export const refusal = (scope: Scope, expected: string, fix: string): TimeError =>
  invalidInput(FIELD, expected, scope.typed, fix);

/** A time, checked to be within years 0000 to 9999, and in the zone's offset if there is a zone. */
export function settle(time: Timestamp, { typed, zone }: Scope): Timestamp {
  expectWritable(time, typed, FIELD);
  if (zone === NO_ZONE) return time;
  const offsetSec = zone.offsetAt(time.epochSec);
  return offsetSec === time.offsetSec ? time : expectWritable(withOffset(time, offsetSec), typed, FIELD);
}
