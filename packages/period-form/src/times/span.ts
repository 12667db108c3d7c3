import { compareInstants, elapsedBetween, type Timestamp } from "@time/instant";
import { dayOf, stepCalendar } from "@time/zone";
import type { EndField, LengthField, SpanTime } from "./declaration.js";
import { amountOf, DAY_MS, moved, msOf, oneOfUnit, readLength, unitOf, writeLength } from "./length-field.js";
import {
  dayFieldOf,
  fieldAsSent,
  isGiven,
  leftOut,
  type Point,
  readPoint,
  settled,
  takesInstants,
  valueIn,
  writePoint,
} from "./point-field.js";
import {
  type Call,
  dayNamedBy,
  Fault,
  isNow,
  type ParsedTime,
  startsDay,
  type TimeKind,
  type Values,
  wholeDay,
} from "./time.js";

type Span = NonNullable<ParsedTime["span"]>;
type SpanEnd = Point & EndField;

function endsOf({ start, end, zone, wallZone }: SpanTime): [start?: SpanEnd, end?: SpanEnd] {
  return [
    start && { zone, wallZone, ...start, early: start.edge === "exclusive" },
    end && { zone, wallZone, ...end, early: end.edge === "inclusive" },
  ];
}

/** Where a field takes both times and dates, its edge is that of the dates. */
const forInstants = (end: SpanEnd): SpanEnd => (end.dateArgument || end.clock ? { ...end, early: false } : end);

const firstArgumentOf = ({ start, end }: SpanTime): string => (start ?? end)?.argument ?? "";

/** All of the values, or the first fault. */
function joined(...parts: (Values | Fault)[]): Values | Fault {
  return parts.find((part) => part instanceof Fault) ?? (parts as Values[]).flat();
}

function writeEnd(
  instant: Timestamp,
  end: SpanEnd,
  isWholeDays: boolean,
  call: Call,
  outward?: -1 | 1,
): Values | Fault {
  const field = (isWholeDays && dayFieldOf(end)) || forInstants(end);
  const sent = settled(instant, field, call, outward);
  return sent instanceof Fault ? sent : writePoint(sent, field, call);
}

/** Whole days are counted on the calendar, so a week with a clock change in it is still seven days. */
function writeElapsed(
  from: Timestamp,
  to: Timestamp,
  isWholeDays: boolean,
  field: LengthField,
  call: Call,
): Values | Fault {
  const inDays = isWholeDays && oneOfUnit(unitOf(field)).ms >= DAY_MS;
  const ms = inDays ? (dayOf(to, call.home()) - dayOf(from, call.home())) * DAY_MS : msOf(elapsedBetween(from, to));
  return writeLength({ months: 0, ms }, field);
}

function writeSpan({ from, to }: Span, span: SpanTime, call: Call): Values | Fault {
  const { length, readsOnly } = span;
  const [start, end] = endsOf(span);
  const fault = (problem: Fault["problem"]) => new Fault(problem, firstArgumentOf(span));
  const isWholeDays = [from, to].every((one) => one === null || startsDay(one, call.home()));
  const outward = (direction: -1 | 1) => (readsOnly ? direction : undefined);
  const mayLeaveEnd = [end, length].every((field) => field === undefined || field.optional);
  // What runs up to now has no end to write, in a tool that cannot name now.
  const isUpToNow = to !== null && isNow(to, call.context) && mayLeaveEnd && !(end && takesInstants(end)) && !length;

  if (from === null ? start && !start.optional : !start && !readsOnly)
    return fault(from ? "wrong-kind" : "needs-start");
  if (to === null && !mayLeaveEnd) return fault("needs-end");
  if (to !== null && !end && !length && !isUpToNow && !readsOnly) return fault("wrong-kind");
  if (!(from && start) && !(to && end)) return fault("wrong-kind");
  // "Tomorrow" does not say when a meeting starts.
  const setsStartAndLength = start && !end && length && !readsOnly && !dayFieldOf(start);
  if (setsStartAndLength && dayNamedBy({ span: { from, to } }, call) !== undefined) return fault("needs-clock");

  // What sets one end of an event leaves the other as the call has it.
  const replaces = (instant: Timestamp | null) => instant !== null || readsOnly || span.selects;
  const hasLength = from && to && length && !(end && length.optional);
  return joined(
    [
      ...(start && replaces(from) ? leftOut(start) : []),
      ...(end && replaces(to) ? leftOut(end) : []),
      ...(length && replaces(to) ? leftOut({ ...length, as: "iso" }) : []),
    ],
    from && start ? writeEnd(from, start, isWholeDays, call, outward(-1)) : [],
    to && end && !isUpToNow ? writeEnd(to, end, isWholeDays, call, outward(1)) : [],
    hasLength ? writeElapsed(from, to, isWholeDays, length, call) : [],
  );
}

/** A point is the one end that the span has or else its start, where the call has the rest or the tool needs none. */
function writeOneEnd(time: ParsedTime, span: SpanTime, call: Call): Values | Fault {
  const { length } = span;
  const [start, end] = endsOf(span);
  const field = (start ?? end) as SpanEnd;
  // "In 3 days" does not say when a meeting starts.
  if (time.namesDay && length && takesInstants(field) && !span.readsOnly && !span.selects)
    return new Fault("needs-clock", field.argument);
  const day = takesInstants(field) ? undefined : dayNamedBy(time, call);
  const at = day === undefined ? (time.at as Timestamp) : (wholeDay(day, call.home()).span?.from as Timestamp);
  const hasRest =
    (end && isGiven({ ...end, argument: end.clock?.argument ?? end.argument }, call)) ||
    valueIn(call, length?.argument) !== undefined;
  const needsNone = length
    ? length.optional && end?.optional !== false
    : !start || !end || (end.optional && !start.optional);
  if (!hasRest && !needsNone) return new Fault("needs-end", field.argument);
  const outward = span.readsOnly ? (start ? -1 : 1) : undefined;
  return joined(leftOut(field), writeEnd(at, field, day !== undefined, call, outward));
}

function readEnd(end: SpanEnd | undefined, call: Call): Timestamp | Fault | null {
  if (end === undefined || !isGiven(end, call)) return null;
  const field = fieldAsSent(end, call);
  return readPoint(takesInstants(field) ? forInstants(end) : field, call);
}

function endAfter(from: Timestamp, start: SpanEnd, field: LengthField, call: Call): Timestamp | Fault {
  const length = readLength(field, call);
  if (length instanceof Fault) return length;
  const { months, ms } = amountOf(length);
  const isWholeDays = ms % DAY_MS === 0 && oneOfUnit(unitOf(field)).ms >= DAY_MS && startsDay(from, call.home());
  return isWholeDays || (!takesInstants(start) && ms % DAY_MS === 0)
    ? stepCalendar(from, months, ms / DAY_MS, call.home())
    : moved(from, { months, ms }, 1, call.home);
}

/** A start with an end or a length, or one end alone. */
export const SPAN: TimeKind<SpanTime> = {
  write(time, span, call) {
    if (time.span) return writeSpan(time.span, span, call);
    if (time.at) return writeOneEnd(time, span, call);
    const [start] = endsOf(span);
    if (!start || !span.length || !time.length) return new Fault("wrong-kind", firstArgumentOf(span));
    return isGiven(start, call) || start.optional
      ? writeLength(amountOf(time.length), span.length)
      : new Fault("needs-start", start.argument);
  },

  read(span, call) {
    const [start, end] = endsOf(span);
    const { length } = span;
    const hasLength = length !== undefined && valueIn(call, length.argument) !== undefined;
    const from = readEnd(start, call);
    if (from instanceof Fault) return from;
    // Ends that share a date have no end without its time of day.
    const stated =
      end?.clock && end.argument === start?.argument && valueIn(call, end.clock.argument) === undefined
        ? null
        : readEnd(end, call);
    const to = stated ?? (from && hasLength ? endAfter(from, start as SpanEnd, length, call) : null);
    if (to instanceof Fault) return to;
    if (from && to && compareInstants(from, to) >= 0) return new Fault("reversed", firstArgumentOf(span));
    if (from && !to && length) return { at: from };
    if (from || to) return { span: { from, to } };
    const alone = hasLength ? readLength(length, call) : new Fault("absent", firstArgumentOf(span));
    return alone instanceof Fault ? alone : { length: alone };
  },
};
