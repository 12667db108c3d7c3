import { formatDuration } from "@time/duration";
import { dateOf, elapsedBetween, formatNanoseconds, fromEpochNano, type Timestamp } from "@time/instant";
import { expectObject, expectOneOf } from "@time/instant/internal";
import { fixedZone, inZone, startOfDay, stepCalendar, type Zone, type ZoneName } from "@time/zone";
import { type DaysOff, daysOffBetween } from "../calendars/days-off.js";
import type { CalendarSource } from "../calendars/holiday-calendar.js";
import { type BusinessDays, readBusiness } from "../read/business-days.js";
import { expectWholeMinutes, placeTime } from "../read/place-time.js";
import { readGivenTime, readZone } from "../read/start.js";
import type { WrittenTime } from "../read/written-time.js";
import { localDateOf } from "../v1/calculate.js";
import { type LargestUnit, measure } from "./measure.js";
import { type Anchor, monthEndAfter, readAnchor } from "./month-end.js";

/** A request to `duration-between`. */
export interface BetweenRequest {
  /** A timestamp, a date, or a wall time in `zone`: ISO 8601 or prose. Beside a time, a date is its day's start. */
  start: string;
  end: string;
  /** Whose calendar days are counted. The default is the start's suffix, else its offset. */
  zone?: ZoneName | undefined;
  /** The default is `day`. */
  largest_unit?: LargestUnit | undefined;
  /** The default is `start`. */
  anchor?: Anchor | undefined;
  /** Asks for `working_days` and, if it has `hours`, for `working_time`. */
  business_days?: BusinessDays | undefined;
}

/** The answer of `duration-between`. Each value is negative when the end comes first. */
export interface BetweenAnswer extends DaysOff {
  /** The ISO 8601 duration that takes the start to the end. */
  duration: string;
  /** End minus start, in decimal. */
  nanoseconds: string;
  /** The working days from the start's date to the end's, counting the end's but not the start's. */
  working_days?: number;
  /** The time within working hours, as an ISO 8601 duration in hours and less. */
  working_time?: string;
}

const KEYS = ["start", "end", "zone", "largest_unit", "anchor", "business_days"];
const LARGEST_UNITS = ["year", "month", "week", "day", "hour", "minute", "second"] as const;

/** Both ends on one clock: the zone's, or else the offset of the first that has one. */
function onOneClock(from: WrittenTime, to: WrittenTime, zone: Zone | undefined, zoneField: string) {
  const start = from.grain === "day" ? undefined : placeTime(from, "start", zone);
  const end = to.grain === "day" ? undefined : placeTime(to, "end", zone);
  const clock = zone ?? fixedZone((start ?? end)?.offsetSec ?? 0);
  const shown = (time: Timestamp | undefined, { wall }: WrittenTime) =>
    expectWholeMinutes(inZone(time ?? startOfDay(dateOf(wall), clock), clock), clock, zoneField);
  return { first: shown(start, from), end: shown(end, to), clock };
}

const formatHours = (nano: bigint): string =>
  formatDuration(measure(fromEpochNano(0n), fromEpochNano(nano), undefined, "hour"));

/** `durationBetween`, with a source of holiday calendars. */
export function betweenWith(source: CalendarSource | undefined, request: BetweenRequest): BetweenAnswer {
  const given = expectObject(request, "", KEYS);
  const largest = expectOneOf(given.largest_unit, "largest_unit", LARGEST_UNITS, "day");
  const anchor = readAnchor(given.anchor);
  const from = readGivenTime(given.start, "start");
  const named = readZone(given.zone, from);
  const to = readGivenTime(given.end, "end");
  const business = readBusiness(given.business_days, source);
  // Two dates are whole days apart, even where a clock change makes one of them begin at 01:00.
  const zone = from.grain === "day" && to.grain === "day" && !business?.hours ? undefined : named;
  const { first, end, clock } = onOneClock(from, to, zone, given.zone === undefined ? "start" : "zone");
  const toMonthEnd = anchor === "start" ? 0 : monthEndAfter(localDateOf(first), 0) - localDateOf(first);
  const start = stepCalendar(first, 0, toMonthEnd, clock);

  const answer: BetweenAnswer = {
    duration: formatDuration(measure(start, end, zone, largest, anchor)),
    nanoseconds: formatNanoseconds(elapsedBetween(start, end)),
  };
  if (!business) return answer;
  const { days, hours, hasHolidays } = business;
  answer.working_days = days.countBetween(localDateOf(start), localDateOf(end));
  if (hours) answer.working_time = formatHours(hours.between(start, end, clock));
  if (hasHolidays)
    Object.assign(answer, daysOffBetween(days, localDateOf(start), localDateOf(end), hours !== undefined));
  return answer;
}

/**
 * Measures from one time or date to another. A bad request throws a `TimeError`.
 *
 * @example durationBetween({ start: "2026-01-01T00:00:00Z", end: "2026-01-02T01:30:00Z" }).duration // "P1DT1H30M"
 */
export function durationBetween(request: BetweenRequest): BetweenAnswer {
  return betweenWith(undefined, request);
}
