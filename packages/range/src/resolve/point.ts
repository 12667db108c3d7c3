import { atOffset, scanTime, type Timestamp } from "@time/instant";
import { flawError } from "@time/instant/internal";
import { takeSteps } from "../date-math/apply-date-math.js";
import { scanDateMath } from "../date-math/scan-date-math.js";
import { fromNow, scanAmount } from "./amount.js";
import { type Clock, onDay, onlyInstantAt, scanClock } from "./clock.js";
import { FIELD, nowOf, type Scope } from "./scope.js";
import { DATE_CHARS, readSpan } from "./span.js";

const CLOCK_RANGE = / \d\d:\d\d-/;

function readDateTime(text: string, scope: Scope): Timestamp | undefined {
  // After a space, "14:00-16:00" is two clock times, and never a time with an offset.
  const hasSpace = text[DATE_CHARS] === " " && !CLOCK_RANGE.test(text);
  const time = scanTime(hasSpace ? `${text.slice(0, DATE_CHARS)}T${text.slice(DATE_CHARS + 1)}` : text);
  if (!time || time.unit === "day" || time.suffix) return undefined;
  if (time.flaw) throw flawError(time.flaw, text, FIELD);
  return time.offsetSec === undefined ? onlyInstantAt(time, scope) : atOffset(time, time.offsetSec);
}

/**
 *     date math that does not round  |  amount ago  |  instant  |  wall time  |  day clock
 *
 * `end` is the clock time that ends the range which this point starts, if there is one.
 */
export function readPoint(text: string, scope: Scope, end?: Clock): Timestamp | undefined {
  const space = text.lastIndexOf(" ");
  if (space < 0) {
    const math = scanDateMath(text);
    if (!math) return readDateTime(text, scope);
    return math.round ? undefined : takeSteps(math.steps, nowOf(scope), scope.zone);
  }
  const head = text.slice(0, space);
  const tail = text.slice(space + 1);
  if (tail === "ago") {
    const amount = scanAmount(head);
    return amount && fromNow(amount, -1, scope);
  }
  const clock = scanClock(tail, end);
  if (!clock) return readDateTime(text, scope);
  const day = readSpan(head, scope);
  return day?.unit === "d" ? onlyInstantAt(onDay(day.firstDay, clock), scope) : undefined;
}
