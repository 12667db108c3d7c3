import { type Duration, negateDuration, parseDuration, type Steps, stepsOf } from "@time/duration";
import { addMonths, isWritableDay, type Rollover, withOffset } from "@time/instant";
import { expectOneOf, invalidInput, unsupportedInput } from "@time/instant/internal";
import { type Disambiguation, tzdataVersion, type Zone, type ZoneName } from "@time/zone";
import { type BusinessDays, readWorkingDays, type WorkingDays } from "../calendars/working-days.js";
import { expectWholeMinutes, readStart } from "../read/zoned-time.js";
import { calculate, type Frame, localDateOf, type Outcome } from "../v1/calculate.js";
import { DIRECTIONS, type Direction, ROLLOVERS } from "../v1/request.js";
import { ZoneClock } from "./zone-clock.js";

/** On which clock dates are stepped and results are written. */
export type OffsetPolicy = "zone" | "keep_start_offset" | "utc";

/** A start, a duration and the rules for applying one to the other. */
export interface CalculationRequest {
  /** An RFC 3339 timestamp, which may end in a suffix such as `[Europe/Berlin]`. */
  start: string;
  /** An ISO 8601 duration, which may have a sign. */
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
  /** With this, the duration's `D` counts working days. */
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
  business_days?: { weekend: number[]; holidays: string[] };
}

/** A request, read and carried out. */
export interface Calculation {
  readonly frame: Frame;
  /** With the direction folded into its sign. */
  readonly duration: Duration;
  readonly workingDays: WorkingDays | undefined;
  /** With working days turned into calendar days. */
  readonly steps: Steps;
  readonly rules: Rules;
  readonly outcome: Outcome;
}

export const CALCULATION_KEYS = [
  "start",
  "duration",
  "direction",
  "rollover",
  "offset_policy",
  "zone",
  "disambiguation",
  "business_days",
] as const;

const OFFSET_POLICIES = ["zone", "keep_start_offset", "utc"] as const;
const DISAMBIGUATIONS = ["compatible", "earlier", "later", "reject"] as const;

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

/** A duration's steps. Working days become the calendar days that they span from this start. */
export function stepsFrom(frame: Frame, duration: Duration, workingDays: WorkingDays | undefined): Steps {
  const steps = stepsOf(duration, duration.sign);
  if (workingDays === undefined) return steps;
  const date = addMonths(localDateOf(frame.start), steps.months, frame.rollover);
  if (date === undefined || !isWritableDay(date)) return steps;
  return { ...steps, days: workingDays.addDays(date, steps.days) - date };
}

/** Reads the calculation that a request states, and carries it out. */
export function runCalculation(given: Record<string, unknown>): Calculation {
  const direction = expectOneOf(given.direction, "direction", DIRECTIONS, "add");
  const rollover = expectOneOf(given.rollover, "rollover", ROLLOVERS, "clamp");
  const disambiguation = expectOneOf(given.disambiguation, "disambiguation", DISAMBIGUATIONS, "compatible");
  const { time, zone } = readStart(given.start, given.zone);
  const policy = readOffsetPolicy(given.offset_policy, zone);
  const written = parseDuration(given.duration);
  const workingDays = readWorkingDays(given.business_days);
  if (workingDays && (written.years || written.months || written.weeks)) {
    const fix = 'Count the working days in D, as in "P10D", or leave out business_days.';
    throw unsupportedInput("duration", "no years, months or weeks beside business_days", given.duration, fix);
  }

  const start = policy === "utc" ? withOffset(time, 0) : time;
  const frame = { start, rollover, clock: zone && new ZoneClock(zone, disambiguation) };
  const duration = direction === "add" ? written : negateDuration(written);
  const steps = stepsFrom(frame, duration, workingDays);
  const outcome = calculate(frame, steps);

  const rules: Rules = { direction, rollover, offset_policy: policy, disambiguation };
  if (zone) {
    const field = given.zone === undefined ? "start" : "zone";
    if (outcome.calendar_result) expectWholeMinutes(outcome.calendar_result, zone, field);
    if (outcome.result) expectWholeMinutes(outcome.result, zone, field);
    rules.zone = zone.name;
    const tzdata = tzdataVersion();
    if (tzdata) rules.tzdata = tzdata;
  }
  if (workingDays) rules.business_days = { weekend: workingDays.weekend, holidays: workingDays.holidays };
  return { frame, duration, workingDays, steps, rules, outcome };
}
