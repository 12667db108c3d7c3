import { formatDuration } from "@time/duration";
import { elapsedBetween, formatNanoseconds, withOffset } from "@time/instant";
import { expectObject, expectOneOf } from "@time/instant/internal";
import { inZone, type ZoneName } from "@time/zone";
import { type BusinessDays, readWorkingDays } from "../calendars/working-days.js";
import { expectWholeMinutes, readStart, readZonedTime } from "../read/zoned-time.js";
import { localDateOf } from "../v1/calculate.js";
import { type LargestUnit, measure } from "./measure.js";

/** A request to `duration-between`. */
export interface BetweenRequest {
  /** An RFC 3339 timestamp, which may end in a suffix such as `[Europe/Berlin]`. */
  start: string;
  end: string;
  /** Whose calendar days are counted. The default is the start's suffix, else its offset. */
  zone?: ZoneName | undefined;
  /** The default is `day`. */
  largest_unit?: LargestUnit | undefined;
  /** Asks for `working_days`. */
  business_days?: BusinessDays | undefined;
}

/** The answer of `duration-between`. Each value is negative when the end comes first. */
export interface BetweenAnswer {
  /** The ISO 8601 duration that takes the start to the end. */
  duration: string;
  /** End minus start, in decimal. */
  nanoseconds: string;
  /** The working days from the start's date to the end's, counting the end's but not the start's. */
  working_days?: number;
}

const KEYS = ["start", "end", "zone", "largest_unit", "business_days"];
const LARGEST_UNITS = ["year", "month", "week", "day", "hour", "minute", "second"] as const;

/**
 * Measures from one timestamp to another. A bad request throws a `TimeError`.
 *
 * @example durationBetween({ start: "2026-01-01T00:00:00Z", end: "2026-01-02T01:30:00Z" }).duration // "P1DT1H30M"
 */
export function durationBetween(request: BetweenRequest): BetweenAnswer {
  const given = expectObject(request, "", KEYS);
  const largest = expectOneOf(given.largest_unit, "largest_unit", LARGEST_UNITS, "day");
  const { time: start, zone } = readStart(given.start, given.zone);
  const written = readZonedTime(given.end, "end").time;
  const end = zone
    ? expectWholeMinutes(inZone(written, zone), zone, given.zone === undefined ? "start" : "zone")
    : withOffset(written, start.offsetSec);
  const workingDays = readWorkingDays(given.business_days);

  const answer: BetweenAnswer = {
    duration: formatDuration(measure(start, end, zone, largest)),
    nanoseconds: formatNanoseconds(elapsedBetween(start, end)),
  };
  if (workingDays) answer.working_days = workingDays.countBetween(localDateOf(start), localDateOf(end));
  return answer;
}
