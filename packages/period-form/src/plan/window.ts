import { type DurationText, parseLength } from "@time/duration";
import { addTime, type InstantText, isWritable, withOffset } from "@time/instant";
import { expectObject, unlessRefused, unsupportedInput } from "@time/instant/internal";
import type { TimeRange } from "@time/range";
import { type Interval, parseNow, toInterval, toRange } from "@time/range/interval";
import type { ParsedContext } from "./context.js";

/** A window, as `resolveWindow` answers it. With a `lookback`, its range is `[now − lookback, now + 1 ms)`. */
export interface WindowToConvert {
  readonly range: TimeRange;
  readonly lookback?: DurationText;
}

/** A window, read. */
export interface Asked {
  readonly range: Interval;
  /** What a form with two ends is sent: the range, but `[now − L, now)` for a look-back. */
  readonly bounds: Interval;
  readonly lookbackSec: number | undefined;
}

/** Whether a range can be reported, which is done in UTC. */
export function isReportable({ from, to }: Interval): boolean {
  return isWritable(withOffset(from, 0)) && isWritable(withOffset(to, 0));
}

/** Checks and reads a window. */
export function askedOf(window: WindowToConvert, context: ParsedContext): Asked {
  const given = expectObject(window, "window");
  const range = toInterval(given.range, "window.range");
  const lookbackSec = given.lookback == null ? undefined : parseLength(given.lookback, "window.lookback").sec;
  const bounds = lookbackSec === undefined ? range : { from: addTime(context.now, -lookbackSec), to: context.now };
  if (isReportable(range) && isReportable(bounds)) return { range, bounds, lookbackSec };
  const found = window.lookback ?? `${window.range.from}/${window.range.to}`;
  throw unsupportedInput("window", "a window within years 0000 to 9999 in UTC", found, "Shorten it.");
}

/** `[now − L, now)`, as a look-back is sent to a form with two ends, or `undefined` for a bad argument. */
export function lookbackAsBounds(now: InstantText, lookback: DurationText): TimeRange | undefined {
  return unlessRefused(() => {
    const to = parseNow(now);
    return toRange({ from: addTime(to, -parseLength(lookback).sec), to });
  });
}
