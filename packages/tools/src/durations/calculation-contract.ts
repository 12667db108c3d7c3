import type { Rules } from "@time/claim-check";
import { tzdataVersion } from "@time/zone";
import type { JsonSchema } from "../contract/tool.js";

// What the contracts of the zoned duration tools have in common.

type Properties = Readonly<Record<string, JsonSchema>>;

export const ZONED_LIMITS = { max_duration_chars: 100, max_timestamp_chars: 128, max_holidays: 10_000 } as const;

export const NANOSECONDS_PATTERN = "^-?(0|[1-9][0-9]*)$";

/** The reasons for which the rules give no result. */
export const STOPS = [
  "day_overflow_rejected",
  "result_out_of_range",
  "skipped_time_rejected",
  "ambiguous_time_rejected",
] as const;

/** An object with these properties and no others. All are required, unless `required` lists fewer. */
export function closedObject(
  properties: Properties,
  required: readonly string[] = Object.keys(properties),
): JsonSchema {
  return { type: "object", additionalProperties: false, required, properties };
}

/** An RFC 3339 timestamp that may have a zone suffix. */
export function timestampSchema(meaning: string): JsonSchema {
  return {
    type: "string",
    minLength: 20,
    maxLength: ZONED_LIMITS.max_timestamp_chars,
    description: `${meaning}, with seconds and a UTC offset: 2026-03-07T12:00:00-05:00. It may end in a zone, such as [America/New_York].`,
  };
}

/** The days that are not working days. */
export function businessDaysSchema(description: string): JsonSchema {
  const weekend = {
    type: "array",
    items: { type: "integer", minimum: 1, maximum: 7 },
    description: "The days off in each week, from 1 for Monday to 7 for Sunday. Default: [6, 7].",
  };
  const holidays = {
    type: "array",
    maxItems: ZONED_LIMITS.max_holidays,
    items: { type: "string", pattern: "^[0-9]{4}-[0-9]{2}-[0-9]{2}$" },
    description: "Other days off, as YYYY-MM-DD. None is built in.",
  };
  return { ...closedObject({ weekend, holidays }, []), description };
}

const OPTIONS: Properties = {
  direction: {
    type: "string",
    enum: ["add", "subtract"],
    description: "Whether the duration is added to the start or subtracted from it. Default: add.",
  },
  rollover: {
    type: "string",
    enum: ["clamp", "overflow", "reject"],
    description:
      "For a step of months that lands on a day such as 31 February: clamp takes the month's last day, overflow runs on into the next month, and reject gives no result. Default: clamp.",
  },
  offset_policy: {
    type: "string",
    enum: ["zone", "keep_start_offset", "utc"],
    description:
      "The clock on which dates are stepped and results are written. Usually left out: it is zone when a zone is named, which allows no other, and else keep_start_offset.",
  },
  zone: {
    type: "string",
    description: "The IANA time zone whose clock changes apply, such as America/New_York. Not an abbreviation.",
  },
  disambiguation: {
    type: "string",
    enum: ["compatible", "earlier", "later", "reject"],
    description:
      "For a local time that the zone skips or shows twice: compatible is later for a skipped time and earlier for a doubled one, and reject gives no result. Default: compatible.",
  },
  business_days: businessDaysSchema(
    "Makes the duration's D count working days after the start. Give {} for Monday to Friday. The duration may then have no years, months or weeks.",
  ),
};

/** The input properties that state a calculation. */
export const CALCULATION_PROPERTIES: Properties = {
  start: timestampSchema("The RFC 3339 timestamp to count from"),
  duration: {
    type: "string",
    maxLength: ZONED_LIMITS.max_duration_chars,
    description:
      "An ISO 8601 duration, which may have a sign: P1M is a month, PT1M a minute, P1D a calendar day and PT24H 24 hours.",
  },
  ...OPTIONS,
};

export const COMPARE_SCHEMA: JsonSchema = {
  type: "string",
  enum: ["exact", "instant", "wall", "date"],
  description:
    "What of a claim must match. exact: the instant and the offset. instant: the instant alone. wall: the local date and time, so the claim needs no offset. date: the local date, so the claim needs no time. Default: exact.",
};

/** The `rules` of an answer, with any options that only one tool has. */
export function rulesSchema(own: Properties = {}): JsonSchema {
  const tzdata = { type: "string", description: "The release of the time zone database, when a zone took part." };
  const required = ["direction", "rollover", "offset_policy", "disambiguation", ...Object.keys(own)];
  return {
    ...closedObject({ ...OPTIONS, tzdata, ...own }, required),
    description: "The options that were applied, with defaults filled in.",
  };
}

export const CALCULATION_SEMANTICS: readonly string[] = [
  "Years and months move the local date first, in one step, and then weeks and days do, which gives calendar_result. Hours, minutes and seconds then move the instant, which gives result.",
  "In a zone, a day keeps the wall clock and so may last 23 or 25 hours. Each result is written in the offset that the zone has then.",
  "A working day count starts on the day after the start, as a spreadsheet's WORKDAY does. P0D keeps the start.",
  "A timestamp's [Zone] suffix must agree with its offset. Z agrees with every zone.",
];

export const UNSUPPORTED_TIMES: readonly string[] = [
  "Leap seconds, and fractions of a nanosecond",
  "Calendars other than the Gregorian",
  "Times at which a zone's offset was not a whole number of minutes",
  "Looking up a country's public holidays",
];

/** The `rules` of an example that leaves every option at its default. */
export function defaultRules(zone?: string): Rules {
  const rules = { direction: "add", rollover: "clamp", disambiguation: "compatible" } as const;
  if (zone === undefined) return { ...rules, offset_policy: "keep_start_offset" };
  const tzdata = tzdataVersion();
  return { ...rules, offset_policy: "zone", zone, ...(tzdata && { tzdata }) };
}
