import { addTime, type EpochDay, SEC_PER_DAY, type Timestamp } from "@time/instant";
import { dayOf, resolveWallTime, startOfDay, type Zone } from "@time/zone";
import type { PointTime } from "./declaration.js";
import {
  dayFieldOf,
  fieldAsSent,
  isGiven,
  leftOut,
  type Point,
  readPoint,
  settled,
  takesInstants,
  writePoint,
  zoneToRead,
  zoneToWrite,
} from "./point-field.js";
import { type Call, dayNamedBy, Fault, type TimeKind, type Values, wholeDay } from "./time.js";

/** Noon, or the nearest instant after it that has the same date in UTC, which is all that some tools keep. */
function middleOf(day: EpochDay, zone: Zone): Timestamp {
  const noon = resolveWallTime({ wallSec: (day + 0.5) * SEC_PER_DAY, nano: 0 }, zone);
  return addTime(noon, Math.max(0, day * SEC_PER_DAY - noon.epochSec));
}

/** The person's date, whichever zone the tool's days are in. */
function writeDay(day: EpochDay, point: Point, dayField: Point, call: Call): Values | Fault {
  const zone = zoneToWrite(dayField, call);
  const values = zone instanceof Fault ? zone : writePoint(startOfDay(day, zone), dayField, call);
  return values instanceof Fault ? values : [...leftOut(point), ...values];
}

/** One moment or one day. */
export const POINT: TimeKind<PointTime> = {
  write(time, point, call) {
    const day = dayNamedBy(time, call);
    const dayField = dayFieldOf(point);
    if (day !== undefined && dayField) return writeDay(day, point, dayField, call);
    const at = day !== undefined && point.wholeDay ? middleOf(day, call.home()) : time.at;
    if (at === undefined) return new Fault(day === undefined ? "wrong-kind" : "needs-clock", point.argument);
    if (!takesInstants(point)) return new Fault("needs-day", point.argument);
    const instant = settled(at, point, call);
    const values = instant instanceof Fault ? instant : writePoint(instant, point, call);
    return values instanceof Fault ? values : [...leftOut(point), ...values];
  },

  read(point, call) {
    if (!isGiven(point, call)) return new Fault("absent", point.argument);
    const field = fieldAsSent(point, call);
    const at = readPoint(field, call);
    if (at instanceof Fault) return at;
    return takesInstants(field) ? { at } : wholeDay(dayOf(at, zoneToRead(field, call) as Zone), call.home());
  },
};
