import {
  CALENDAR_YEARS,
  MAX_DURATION_CHARS,
  MAX_HOLIDAYS,
  MAX_TIMESTAMP_CHARS,
  MAX_WORKING_TIME_DAYS,
  type Rules,
} from "@time/claim-check";
import { tzdataVersion } from "@time/zone";
import { DAYS_OFF_PROPERTIES } from "../contract/days-off-schema.js";
import { choice, closedObject, list, text } from "../contract/schema-parts.js";
import type { JsonSchema, Properties } from "../contract/tool.js";

// What the contracts of the zoned duration tools have in common.

/** Their limits. */
export const ZONED_LIMITS = {
  max_duration_chars: MAX_DURATION_CHARS as number,
  max_timestamp_chars: MAX_TIMESTAMP_CHARS as number,
  max_holidays: MAX_HOLIDAYS as number,
} as const;

/** A signed count in decimal. */
export const NANOSECONDS_PATTERN = "^-?(0|[1-9][0-9]*)$";

/** The reasons for which the rules give no result. */
export const STOPS = [
  "day_overflow_rejected",
  "result_out_of_range",
  "skipped_time_rejected",
  "ambiguous_time_rejected",
] as const;

/** A time or a date, in ISO 8601 or in prose. */
export function timeSchema(meaning: string): JsonSchema {
  return {
    type: "string",
    maxLength: ZONED_LIMITS.max_timestamp_chars,
    description: `${meaning}: 2026-03-07T12:00:00-05:00, which may end in [America/New_York]; a date; a wall time, with zone; or prose with its year, such as March 7, 2026 at 12:00 PM EST.`,
  };
}

/** The days and hours of work. */
export function businessDaysSchema(description: string): JsonSchema {
  const hours = {
    type: "array",
    minItems: 2,
    maxItems: 2,
    items: { type: "string", pattern: "^[0-9]{1,2}:[0-9]{2}$" },
    description:
      'The opening and the closing time, such as ["08:00", "18:00"]. Hours and minutes count only between them.',
  };
  return closedObject({ ...DAYS_OFF_PROPERTIES, hours }, [], description);
}

export const ANCHOR_SCHEMA: JsonSchema = choice(
  ["start", "month_end"],
  "month_end counts from the last day of the start's month, and keeps month steps on month ends. Default: start.",
);

/** What an answer has when the request has a calendar or lists holidays. */
const SKIPPED_PROPERTIES: Properties = {
  days_off: list(
    closedObject({ date: { type: "string" }, name: { type: "string" } }, ["date"]),
    "The holidays that were skipped, with the calendar's names for them.",
  ),
  calendar_version: text("The release of date-holidays, whose data is under CC BY-SA 4.0."),
};

/** An answer with these properties, which may also name the holidays that it skipped. */
export function answerSchema(
  properties: Properties,
  required: readonly string[] = Object.keys(properties),
): JsonSchema {
  return closedObject({ ...properties, ...SKIPPED_PROPERTIES }, required);
}

const OPTIONS: Properties = {
  direction: choice(
    ["add", "subtract"],
    "Whether the duration is added to the start or subtracted from it. Default: add.",
  ),
  rollover: choice(
    ["clamp", "overflow", "reject"],
    "For a step of months that lands on a day such as 31 February: clamp takes the month's last day, overflow runs on into the next month, and reject gives no result. Default: clamp.",
  ),
  offset_policy: choice(
    ["zone", "keep_start_offset", "utc"],
    "The clock on which dates are stepped and results are written. Usually left out: it is zone when a zone is named, which allows no other, and else keep_start_offset.",
  ),
  zone: text("The IANA time zone whose clock changes apply, such as America/New_York. Not an abbreviation."),
  disambiguation: choice(
    ["compatible", "earlier", "later", "reject"],
    "For a local time that the zone skips or shows twice: compatible is later for a skipped time and earlier for a doubled one, and reject gives no result. Default: compatible.",
  ),
  anchor: ANCHOR_SCHEMA,
  business_days: businessDaysSchema(
    "Makes the duration's days count working days after the start. Give {} for Monday to Friday. The duration may then have no years, months or weeks.",
  ),
};

/** The input properties that state a calculation. */
export const CALCULATION_PROPERTIES: Properties = {
  start: timeSchema("The time to count from"),
  duration: {
    type: "string",
    maxLength: ZONED_LIMITS.max_duration_chars,
    description:
      "An ISO 8601 duration, which may have a sign: P1M is a month, PT1M a minute, P1D a calendar day and PT24H 24 hours. Or words: 30 days, 90m, 5 business days, net 30 EOM.",
  },
  ...OPTIONS,
};

export const COMPARE_SCHEMA: JsonSchema = choice(
  ["exact", "instant", "wall", "date"],
  "What of a claim must match. exact: the instant and the offset. instant: the instant alone. wall: the local date and time, so the claim needs no offset. date: the local date, so the claim needs no time. Default: as much as the claim states.",
);

/** The `rules` of an answer, with any options that only one tool has. */
export function rulesSchema(own: Properties = {}): JsonSchema {
  const tzdata = text("The release of the time zone database, when a zone took part.");
  const required = ["direction", "rollover", "offset_policy", "disambiguation", ...Object.keys(own)];
  return closedObject(
    { ...OPTIONS, tzdata, ...own },
    required,
    "The options that were applied, with defaults filled in.",
  );
}

/** The rules of a calculation. */
export const CALCULATION_SEMANTICS: readonly string[] = [
  "Years and months move the local date first, in one step, and then weeks and days do, which gives calendar_result. Hours, minutes and seconds then move the instant, which gives result.",
  "In a zone, a day keeps the wall clock and so may last 23 or 25 hours. Each result is written in the offset that the zone has then.",
  "A working day count starts on the day after the start, as a spreadsheet's WORKDAY does. P0D keeps the start.",
  "With working hours, a start outside them waits for the opening, and a result that lands on closing time stays there.",
  "A date in gives a date out. Net terms count calendar days.",
  "A timestamp's [Zone] suffix must agree with its offset. Z agrees with every zone.",
];

/** What none of them covers. */
export const UNSUPPORTED_TIMES: readonly string[] = [
  "Leap seconds, and fractions of a nanosecond",
  "Calendars other than the Gregorian",
  "Times at which a zone's offset was not a whole number of minutes",
  `Holiday calendars outside the years ${CALENDAR_YEARS.first} to ${CALENDAR_YEARS.last}`,
  `Working hours over more than ${MAX_WORKING_TIME_DAYS} days`,
];

/** The `rules` of an example that leaves every option at its default. */
export function defaultRules(zone?: string): Rules {
  const rules = { direction: "add", rollover: "clamp", disambiguation: "compatible" } as const;
  if (zone === undefined) return { ...rules, offset_policy: "keep_start_offset" };
  const tzdata = tzdataVersion();
  return { ...rules, offset_policy: "zone", zone, ...(tzdata && { tzdata }) };
}
