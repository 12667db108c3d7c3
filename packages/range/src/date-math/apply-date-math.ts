import { UNITS } from "@time/duration";
import { addTime, isWritable, type Timestamp } from "@time/instant";
import { dayOf, inZone, startOfDay, stepCalendar, type Zone } from "@time/zone";
import type { Interval } from "../interval/interval.js";
import { addUnits, CALENDAR_UNITS, firstDayOf, type WeekStart } from "./calendar-unit.js";
import type { DateMath } from "./scan-date-math.js";

/** Takes the steps in order. Only a day or more consults the zone. It stops on leaving years 0000 to 9999. */
export function takeSteps(steps: DateMath["steps"], now: Timestamp, zone: Zone): Timestamp {
  let point = now;
  for (const { count, unit } of steps) {
    if (unit === "s" || unit === "m" || unit === "h") point = addTime(point, count * UNITS[unit].sec);
    else point = stepCalendar(point, count * CALENDAR_UNITS[unit].months, count * CALENDAR_UNITS[unit].days, zone);
    if (!isWritable(point)) break;
  }
  return point;
}

/**
 * What date math names, in the zone's offsets: the whole unit if it rounds, else one instant as both `from` and `to`.
 * It never throws, so check the answer with `isWritable`: it may be outside years 0000 to 9999.
 */
export function applyDateMath(math: DateMath, now: Timestamp, zone: Zone, weekStart: WeekStart = "monday"): Interval {
  const stepped = takeSteps(math.steps, now, zone);
  if (!isWritable(stepped)) return { from: stepped, to: stepped };
  const point = inZone(stepped, zone);
  if (math.round === undefined) return { from: point, to: point };
  const firstDay = firstDayOf(math.round, dayOf(point, zone), weekStart);
  return { from: startOfDay(firstDay, zone), to: startOfDay(addUnits(firstDay, 1, math.round), zone) };
}
