import { addTime, compareInstants, SEC_PER_DAY, type Timestamp } from "@time/instant";
import { earlier, type Interval } from "@time/range/interval";
import type { Zone } from "@time/zone";
import { fits, maxRangeSecOf } from "../declaration/facts.js";
import { type ClosedLayout, isClosed, type Layout } from "../declaration/layout.js";
import { toWritable } from "../spellings/spellings.js";
import type { Job } from "./job.js";
import {
  endsAgainstNow,
  moveOutward,
  nextDayStart,
  onTicks,
  type WrittenCall,
  writeRange,
  writeUpToNow,
  writingZoneOf,
} from "./write-call.js";

/** The calls with which one form reads a whole window, in time order, and all that they read. */
export interface Cover {
  readonly calls: readonly WrittenCall[];
  readonly sent: Interval;
}

/** The last bound up to `limit` that can both end one call and start the next, if there is one after `start`. */
function lastCut(layout: ClosedLayout, start: Timestamp, limit: Timestamp, zone: Zone): Timestamp | undefined {
  let cut = limit;
  while (compareInstants(cut, start) > 0) {
    const moved = toWritable(toWritable(cut, -1, layout.to, zone), -1, layout.from, zone);
    if (compareInstants(moved, cut) === 0) return cut;
    cut = moved;
  }
  return undefined;
}

function endOfPiece(layout: ClosedLayout, rest: Interval, maxSec: number, zone: Zone): Timestamp | undefined {
  // A limit of a day holds any single day, even one of 25 hours.
  const wholeDay = () => (maxSec >= SEC_PER_DAY ? earlier(nextDayStart(rest.from, zone), rest.to) : undefined);
  if (layout.form.kind === "day") return wholeDay();
  if (maxSec === Infinity) return rest.to;
  const limit = addTime(rest.from, maxSec);
  if (compareInstants(limit, rest.to) >= 0) return rest.to;
  const cut = lastCut(layout, rest.from, limit, zone);
  const takesDates = layout.from.spelling.as === "date" || layout.to.spelling.as === "date";
  return cut ?? (takesDates ? wholeDay() : undefined);
}

/** The pieces are counted first, and never past `maxCalls`, so a window of any length is judged at once. */
function coverInPieces(layout: ClosedLayout, sent: Interval, maxSec: number, maxCalls: number, zone: Zone) {
  const pieces: Interval[] = [];
  for (let from = sent.from; compareInstants(from, sent.to) < 0; ) {
    if (pieces.length === maxCalls) return "too-many";
    const to = endOfPiece(layout, { from, to: sent.to }, maxSec, zone);
    if (to === undefined) return undefined;
    pieces.push({ from, to });
    from = to;
  }
  const calls = pieces.map((piece) => writeRange(layout, piece, zone));
  return calls.every((call) => call !== undefined) ? { calls, sent } : undefined;
}

/** What one form proposes for a window: a cover, none, or none that is within `maxCalls`. */
export function coverOf(job: Job, layout: Layout, maxCalls: number): Cover | "too-many" | undefined {
  const { asked, source, context, stepMs } = job;
  const zone = writingZoneOf(layout, context);
  if (zone === undefined) return undefined;
  const maxSec = maxRangeSecOf(layout.form, source);
  if (isClosed(layout)) {
    const whole = fits(asked.bounds, maxSec) && writeRange(layout, onTicks(layout, asked.bounds, maxSec), zone);
    if (whole) return { calls: [whole], sent: whole.sent };
    return coverInPieces(layout, moveOutward(layout, asked.bounds, zone, toWritable), maxSec, maxCalls, zone);
  }
  if (compareInstants(asked.bounds.from, context.now) > 0) return undefined;
  // Stopping at now loses nothing only where the source holds no future.
  if (source.direction !== "past" && endsAgainstNow(asked.bounds, context, stepMs) > 0) return undefined;
  const call = writeUpToNow(layout, asked.bounds.from, context, zone, toWritable);
  return call && fits(call.sent, maxSec) ? { calls: [call], sent: call.sent } : undefined;
}
