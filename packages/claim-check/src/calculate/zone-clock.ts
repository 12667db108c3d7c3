import { type Timestamp, wallTimeOf } from "@time/instant";
import { type Disambiguation, instantsAt, inZone, resolveWallTime, type Zone } from "@time/zone";
import type { WallClock, WallClockStop } from "../v1/calculate.js";

// Well past year 9999. A count of 90 digits must not fill the zone's tables with times that nothing can write.
const FAR_SEC = 1e12;

/** A zone's wall clock, with a rule for the times that it skips or shows twice. */
export class ZoneClock implements WallClock {
  constructor(
    private readonly zone: Zone,
    private readonly rule: Disambiguation,
  ) {}

  place(time: Timestamp): Timestamp | WallClockStop {
    const wall = wallTimeOf(time);
    const placed = resolveWallTime(wall, this.zone, this.rule);
    if (placed) return placed;
    return instantsAt(wall, this.zone).length === 0 ? "skipped_time_rejected" : "ambiguous_time_rejected";
  }

  show(instant: Timestamp): Timestamp {
    return Math.abs(instant.epochSec) < FAR_SEC ? inZone(instant, this.zone) : instant;
  }
}
