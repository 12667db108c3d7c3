import { type EpochDay, formatTimestamp, fromEpochMs, type InstantText, toEpochMs, withOffset } from "@time/instant";
import { dayOf, resolveWallTime, startOfDay, type Zone } from "@time/zone";

export const MINUTE_MS = 60_000;
export const HOUR_MS = 3_600_000;
export const DAY_MS = 86_400_000;
/** No zone is further from UTC. */
export const MOST_OFFSET_MS: number = 14 * HOUR_MS;

/** An instant, or a wall time read as if in UTC, in milliseconds since 1970. No verdict turns on anything finer. */
export type Ms = number;

/** An epoch in the wrong unit can lie past the years that a zone has rules for. */
const withinYears = (ms: Ms): Ms => Math.max(-6e13, Math.min(2.5e14, ms));

/** A zone's days and clocks, on milliseconds. */
export class Calendar {
  constructor(readonly zone: Zone) {}

  dayOf(ms: Ms): EpochDay {
    return dayOf(fromEpochMs(withinYears(ms)), this.zone);
  }

  startOf(day: EpochDay): Ms {
    return toEpochMs(startOfDay(day, this.zone));
  }

  floorToDay(ms: Ms): Ms {
    return this.startOf(this.dayOf(ms));
  }

  ceilToDay(ms: Ms): Ms {
    return this.startOf(this.dayOf(ms - 1) + 1);
  }

  offsetAt(ms: Ms): number {
    return this.zone.offsetAt(Math.floor(withinYears(ms) / 1000)) * 1000;
  }

  wallOf(ms: Ms): Ms {
    return ms + this.offsetAt(ms);
  }

  instantOf(wall: Ms): Ms {
    const { epochSec, nano } = fromEpochMs(wall);
    return toEpochMs(resolveWallTime({ wallSec: epochSec, nano }, this.zone));
  }

  write(ms: Ms): InstantText {
    return formatTimestamp(withOffset(fromEpochMs(ms), this.offsetAt(ms) / 1000));
  }
}

/** A turn's clock and zone. Where one is not known, a stand-in is used, and what rests on it is left unchecked. */
export interface Setting {
  readonly now: Ms;
  readonly person: Calendar;
  readonly hasClock: boolean;
  readonly hasZone: boolean;
}
