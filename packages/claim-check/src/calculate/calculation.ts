import { type Duration, negateDuration, type Steps, stepsOf } from "@time/duration";
import {
  atOffset,
  formatDate,
  formatTimestamp,
  type Rollover,
  SEC_PER_DAY,
  type Timestamp,
  withOffset,
} from "@time/instant";
import { expectOneOf, invalidInput, unsupportedInput } from "@time/instant/internal";
import { type Disambiguation, inZone, tzdataVersion, type Zone, type ZoneName } from "@time/zone";
import { type DaysOff, daysOffBetween } from "../calendars/days-off.js";
import type { CalendarSource } from "../calendars/holiday-calendar.js";
import { type Business, type BusinessDays, type BusinessRules, readBusiness } from "../read/business-days.js";
import { expectWholeMinutes, placeTime } from "../read/place-time.js";
import { readGivenTime, readZone } from "../read/start.js";
import { readTerm, type Term } from "../read/term.js";
import { localDateOf, type Outcome } from "../v1/calculate.js";
import { DIRECTIONS, type Direction, ROLLOVERS } from "../v1/request.js";
import { type Anchor, monthEndAfter, readAnchor } from "./month-end.js";
import { carryOut, type Plan, stepsFrom } from "./plan.js";
import { ZoneClock } from "./zone-clock.js";

/** On which clock dates are stepped and results are written. */
export type OffsetPolicy = "zone" | "keep_start_offset" | "utc";

/** A start, a duration and the rules for applying one to the other. */
export interface CalculationRequest {
  /** A timestamp, a date, or a wall time in `zone`: ISO 8601 or prose. */
  start: string;
  /** ISO 8601, which may have a sign; words, such as `5 business days`; or terms, such as `net 30 EOM`. */
  duration: string;
  /** The default is `add`. */
  direction?: Direction | undefined;
  /** The default is `clamp`. */
  rollover?: Rollover | undefined;
  /** The default is `zone` when a zone is known, else `keep_start_offset`. */
  offset_policy?: OffsetPolicy | undefined;
  zone?: ZoneName | undefined;
  /** The default is `compatible`. */
  disambiguation?: Disambiguation | undefined;
  /** The default is `start`. */
  anchor?: Anchor | undefined;
  /** With this, the duration's days are working days. */
  business_days?: BusinessDays | undefined;
}

/** The options that were applied, with defaults filled in. */
export interface Rules {
  direction: Direction;
  rollover: Rollover;
  offset_policy: OffsetPolicy;
  disambiguation: Disambiguation;
  zone?: ZoneName;
  /** The release of the tz database, when a zone took part and the runtime tells it. */
  tzdata?: string;
  anchor?: "month_end";
  business_days?: BusinessRules;
}

/** A request, read and carried out. */
export interface Calculation {
  readonly plan: Plan;
  /** Whether the start is a date, which is held as midnight UTC. The results are then dates too. */
  readonly isDate: boolean;
  readonly steps: Steps;
  readonly rules: Rules;
  readonly outcome: Outcome;
  readonly daysOff: DaysOff | undefined;
}

/** The keys of a `CalculationRequest`. */
export const CALCULATION_KEYS = [
  "start",
  "duration",
  "direction",
  "rollover",
  "offset_policy",
  "zone",
  "disambiguation",
  "anchor",
  "business_days",
] as const;

const OFFSET_POLICIES = ["zone", "keep_start_offset", "utc"] as const;
const DISAMBIGUATIONS = ["compatible", "earlier", "later", "reject"] as const;

const hasTime = ({ hours, minutes, seconds, nano }: Duration): boolean => Boolean(hours || minutes || seconds || nano);

function readOffsetPolicy(value: unknown, zone: Zone | undefined): OffsetPolicy {
  const policy = expectOneOf(value, "offset_policy", OFFSET_POLICIES, zone ? "zone" : "keep_start_offset");
  if (zone && policy !== "zone") {
    const fix = "Leave out offset_policy to follow the zone, or leave out the zone.";
    throw invalidInput("offset_policy", `"zone", as the request names ${zone.name}`, policy, fix);
  }
  if (!zone && policy === "zone") {
    throw invalidInput("zone", 'a zone, as offset_policy is "zone"', undefined, 'Give one, such as "Europe/Berlin".');
  }
  return policy;
}

/** The working days and hours that a term counts, if it counts any. */
function readBusinessOf(term: Term, given: Record<string, unknown>, source?: CalendarSource): Business | undefined {
  const { counts, duration } = term;
  const business = readBusiness(
    given.business_days === undefined && counts === "working" ? {} : given.business_days,
    source,
  );
  if (!business || counts === "calendar") return undefined;
  if (duration.years || duration.months || duration.weeks) {
    const fix = 'Count working days, as in "P10D" or "10 business days", or leave out business_days.';
    throw unsupportedInput("duration", "no years, months or weeks beside business_days", given.duration, fix);
  }
  if (counts === "working" && hasTime(duration) && !business.hours) {
    const expected = "opening hours, as the duration is in working time";
    throw invalidInput("business_days.hours", expected, undefined, "Give them, such as 08:00 and 18:00.");
  }
  return business;
}

function expectWholeDays(duration: Duration, business: Business | undefined, start: unknown): void {
  const { sec, nano } = stepsOf(duration, 1);
  if (!hasTime(duration) || (!business?.hours && nano === 0 && sec % SEC_PER_DAY === 0)) return;
  const fix = 'Add one, as in "2026-10-09T08:40:00-07:00".';
  throw invalidInput("start", "a time of day, as the duration is not in whole days", start, fix);
}

function daysOffOf({ frame, anchor, duration }: Plan, business: Business, outcome: Outcome): DaysOff | undefined {
  if (!business.hasHolidays || outcome.stop) return undefined;
  const start = localDateOf(frame.start);
  const from = anchor === "start" ? start : monthEndAfter(start, 0);
  const end = localDateOf(business.hours ? outcome.result : outcome.calendar_result);
  return daysOffBetween(business.days, from, end, business.hours !== undefined && !duration.days && hasTime(duration));
}

/** Reads the calculation that a request states, and carries it out. */
export function runCalculation(given: Record<string, unknown>, source: CalendarSource | undefined): Calculation {
  const direction = expectOneOf(given.direction, "direction", DIRECTIONS, "add");
  const rollover = expectOneOf(given.rollover, "rollover", ROLLOVERS, "clamp");
  const disambiguation = expectOneOf(given.disambiguation, "disambiguation", DISAMBIGUATIONS, "compatible");
  const written = readGivenTime(given.start, "start");
  const isDate = written.grain === "day";
  const named = readZone(given.zone, written);
  const zone = isDate ? undefined : named;
  const zoneField = given.zone === undefined ? "start" : "zone";
  let start = isDate
    ? atOffset(written.wall, 0)
    : placeTime(written, "start", zone, given.disambiguation === undefined ? "reject" : disambiguation);
  const policy = readOffsetPolicy(given.offset_policy, named);
  if (zone) start = expectWholeMinutes(inZone(start, zone), zone, zoneField);
  else if (policy === "utc") start = withOffset(start, 0);

  const term = readTerm(given.duration);
  const anchor = readAnchor(given.anchor, term.fromMonthEnd ? "month_end" : "start");
  if (term.fromMonthEnd && anchor === "start") {
    throw invalidInput("anchor", '"month_end", as the duration says', anchor, "Leave out anchor.");
  }
  const business = readBusinessOf(term, given, source);
  if (isDate) expectWholeDays(term.duration, business, given.start);

  const plan: Plan = {
    frame: { start, rollover, clock: zone && new ZoneClock(zone, disambiguation) },
    zone,
    duration: direction === "add" ? term.duration : negateDuration(term.duration),
    anchor,
    workingDays: business?.days,
    workingHours: business?.hours,
  };
  const steps = stepsFrom(plan);
  const outcome = carryOut(plan, steps);

  const rules: Rules = { direction, rollover, offset_policy: policy, disambiguation };
  if (named) rules.zone = named.name;
  if (zone) {
    if (outcome.calendar_result) expectWholeMinutes(outcome.calendar_result, zone, zoneField);
    if (outcome.result) expectWholeMinutes(outcome.result, zone, zoneField);
    const tzdata = tzdataVersion();
    if (tzdata) rules.tzdata = tzdata;
  }
  if (anchor === "month_end") rules.anchor = anchor;
  if (business) rules.business_days = business.rules;
  return { plan, isDate, steps, rules, outcome, daysOff: business && daysOffOf(plan, business, outcome) };
}

/** Writes a result as the start was given: a date for a date, else a timestamp. */
export function writeResult({ isDate }: Calculation, time: Timestamp): string {
  return isDate ? formatDate(localDateOf(time)) : formatTimestamp(time);
}
