import type { DurationText } from "@time/duration";
import type { InstantText, Timestamp } from "@time/instant";
import { expectObject } from "@time/instant/internal";
import { endOfNow, type Interval, parseNow, sameInterval } from "@time/range/interval";
import type { ResolveContext } from "@time/range/resolve";
import { parseZone, type Zone, type ZoneName } from "@time/zone";

/** The setting of a call. A value that is left out is an error only if it turns out to be needed. */
export interface CallContext extends Omit<ResolveContext, "now" | "zone"> {
  /** Read to the millisecond. */
  readonly now?: InstantText;
  /** The zone of wall times and dates in forms that send none. */
  readonly appZone?: ZoneName;
  /** The person's zone. It is sent to a form that has a zone argument, and used by one whose `wallZone` is `person`. */
  readonly zone?: ZoneName;
  /** The tool's step, where its facts state no `granularity`. One minute unless stated. */
  readonly granularityMs?: number;
  /** The most calls that a plan may take. */
  readonly maxCalls?: number;
  /** How far either end may be from the window's in a call that is checked as exact, as a compact length. */
  readonly tolerance?: DurationText;
}

/** A context, read once. Asking it for a `now` or a `zone` that was not given throws the error that says so. */
export class ParsedContext {
  readonly givenNow: Timestamp | undefined;
  readonly givenZone: Zone | undefined;
  readonly appZone: Zone | undefined;

  constructor(context: CallContext = {}) {
    const { now, zone, appZone } = expectObject(context, "context");
    this.givenNow = now === undefined ? undefined : parseNow(now);
    this.givenZone = zone === undefined ? undefined : parseZone(zone);
    this.appZone = appZone === undefined ? undefined : parseZone(appZone, "appZone");
  }

  get now(): Timestamp {
    return this.givenNow ?? parseNow(undefined);
  }

  get zone(): Zone {
    return this.givenZone ?? parseZone(undefined);
  }

  /** Whether a part is just the millisecond at `now`, which look-backs hold and bounds do not. */
  isJustNow(part: Interval): boolean {
    return this.givenNow !== undefined && sameInterval(part, { from: this.givenNow, to: endOfNow(this.givenNow) });
  }
}
