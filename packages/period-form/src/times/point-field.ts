// One point in time, in one or two arguments and its zone's.
import { elapsedBetween, type Timestamp, wallTimeOf } from "@time/instant";
import { findZone, instantsAt, inZone, parseZone, type Zone } from "@time/zone";
import { pathOf, valueAt } from "../arguments/path.js";
import { slotAt } from "../arguments/slot.js";
import type { WallZone } from "../declaration/form.js";
import type { End, Spelling } from "../spellings/bound-spelling.js";
import { SPELLINGS, scanBound, toTick, toWritable, writeBound } from "../spellings/spellings.js";
import type { PointField } from "./declaration.js";
import { type Call, Fault, isNow, isSame, type Values } from "./time.js";

/** A field, with what it takes from the declaration around it. */
export interface Point extends PointField {
  readonly wallZone?: WallZone;
  /** It is written one step early: an inclusive end, or an exclusive start. */
  readonly early?: boolean;
}

// A date and its time of day are one wall time, whose layout is cut in two here.
const SEAM = "\n";

/** A field's spelling. A date with its time of day is a wall time. */
export function spellingOf(field: PointField): Spelling {
  const { clock, pattern = "YYYY-MM-DD" } = field;
  return clock ? { as: "wall", pattern: pattern + SEAM + (clock.pattern ?? "HH:mm") } : field;
}

/** Whether a field takes a time of day, and not only a date. */
export const takesInstants = (field: PointField): boolean => spellingOf(field).as !== "date";

/** The field as it takes a whole day, if it does. */
export function dayFieldOf(point: Point): Point | undefined {
  const { as, clock, dateArgument, early } = point;
  if (as === "date") return !clock || clock.optional ? { ...point, clock: undefined } : undefined;
  // The date of something that lasts all day is in no zone.
  return dateArgument === undefined ? undefined : { argument: dateArgument, as: "date", early };
}

/** An argument's value, with `null` as none. */
export const valueIn = ({ args }: Call, argument: string | undefined): unknown =>
  argument === undefined ? undefined : (valueAt(args, pathOf(argument)) ?? undefined);

/** Whether a call has a value in any of a field's arguments. */
export const isGiven = (point: PointField, call: Call): boolean =>
  [point.argument, point.dateArgument, point.clock?.argument].some((argument) => valueIn(call, argument) !== undefined);

/** Values that leave a field out of a call. */
export const leftOut = ({ argument, dateArgument, clock }: PointField): Values =>
  [argument, dateArgument, clock?.argument].flatMap((one) => (one === undefined ? [] : [[one, undefined] as const]));

const endOf = (point: Point): End => ({
  slot: slotAt(point),
  spelling: spellingOf(point),
  early: point.early ?? false,
});

const zoneArgumentOf = ({ zone }: Point): string | undefined =>
  zone && "argument" in zone ? zone.argument : undefined;

/** The zone of a field that is sent none. */
function defaultZoneOf({ zone, wallZone }: Point, call: Call): Zone | undefined {
  if (zone?.name !== undefined) return parseZone(zone.name);
  return wallZone === "app" ? call.context.appZone : call.home();
}

/** The zone that a field is written in. A time keeps the zone that the call has, as its other times may depend on it. */
export function zoneToWrite(point: Point, call: Call): Zone | Fault {
  const argument = zoneArgumentOf(point);
  const given = takesInstants(point) ? findZone(valueIn(call, argument)) : undefined;
  const sent = argument !== undefined && point.zone?.name === undefined ? (given ?? call.context.zone) : undefined;
  return given ?? sent ?? defaultZoneOf(point, call) ?? new Fault("no-zone", point.argument);
}

/** Whether all that an instant has below a field's tick is what the clock showed, as in "in 20 minutes". */
function isFinerByClock(instant: Timestamp, end: End, { context: { givenNow } }: Call): boolean {
  if (givenNow === undefined) return false;
  const [own, clocks] = [instant, givenNow].map((one) => elapsedBetween(toTick(one, -1, end), one));
  return own?.sec === clocks?.sec && own?.nano === clocks?.nano;
}

/** The instant that a field is sent for this one. It moves `outward` only where reading more is allowed. */
export function settled(wanted: Timestamp, point: Point, call: Call, outward?: -1 | 1): Timestamp | Fault {
  const zone = zoneToWrite(point, call);
  if (zone instanceof Fault) return zone;
  const end = endOf(point);
  const instant =
    outward !== -1 && isNow(wanted, call.context) && !isSame(wanted, toTick(wanted, -1, end))
      ? call.context.now
      : wanted;
  if (outward) return toWritable(instant, outward, end, zone);
  const onTick = toTick(instant, -1, end);
  return isSame(onTick, instant) || isFinerByClock(instant, end, call) ? onTick : new Fault("inexact", point.argument);
}

/** The values that name just this instant, which is on the field's tick. */
export function writePoint(instant: Timestamp, point: Point, call: Call): Values | Fault {
  const zone = zoneToWrite(point, call);
  if (zone instanceof Fault) return zone;
  const end = endOf(point);
  const { as } = end.spelling;
  const local = inZone(instant, zone);
  const text = writeBound(local, end, zone);
  const isNumber = SPELLINGS[as].isNumber(end.spelling);
  if (text === undefined || (isNumber && !Number.isSafeInteger(Number(text)))) {
    const isDoubled = as === "wall" && instantsAt(wallTimeOf(local), zone).length > 1;
    return new Fault(as === "date" ? "needs-day" : isDoubled ? "dst-overlap" : "out-of-range", point.argument);
  }
  const [first, clock] = text.split(SEAM);
  const zoneArgument = zoneArgumentOf(point);
  return [
    [point.argument, isNumber ? Number(first) : first],
    ...(point.clock ? [[point.clock.argument, clock] as const] : []),
    ...(zoneArgument ? [[zoneArgument, zone.name] as const] : []),
  ];
}

/** The zone that a field's value is read in. */
export function zoneToRead(point: Point, call: Call): Zone | Fault {
  const argument = zoneArgumentOf(point);
  const given = valueIn(call, argument);
  const isMissing = argument !== undefined && point.zone?.name === undefined && takesInstants(point);
  const zone = given === undefined ? (isMissing ? undefined : defaultZoneOf(point, call)) : findZone(given);
  return zone ?? new Fault("no-zone", argument ?? point.argument);
}

/** The instant that a field's values name in its own spelling. */
export function readPoint(point: Point, call: Call): Timestamp | Fault {
  const end = endOf(point);
  const value = valueIn(call, point.argument);
  const isNumber = SPELLINGS[end.spelling.as].isNumber(end.spelling);
  if (typeof value !== (isNumber ? "number" : "string")) return new Fault("misspelled", point.argument);
  const text = point.clock ? `${value}${SEAM}${valueIn(call, point.clock.argument)}` : String(value);
  if (scanBound(text, end, parseZone("UTC")) === "misspelled") return new Fault("misspelled", point.argument);
  const zone = SPELLINGS[end.spelling.as].zoned ? zoneToRead(point, call) : parseZone("UTC");
  const read = zone instanceof Fault ? zone : scanBound(text, end, zone);
  return typeof read === "string" ? new Fault(read, point.argument) : read;
}

/** The field in whose spelling a call has its value: the field itself, or the one for a whole day. */
export function fieldAsSent(point: Point, call: Call): Point {
  const day = dayFieldOf(point);
  if (day === undefined || valueIn(call, point.clock?.argument) !== undefined) return point;
  const isElsewhere = day.argument !== point.argument && valueIn(call, point.argument) !== undefined;
  return point.as === "date" || (!isElsewhere && !(readPoint(day, call) instanceof Fault)) ? day : point;
}
