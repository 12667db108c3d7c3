import type { BetweenAnswer, BetweenRequest } from "@time/claim-check";
import { durationBetween } from "@time/claim-check/holidays";
import { choice, closedObject, text } from "../contract/schema-parts.js";
import { defineTool, type Tool } from "../contract/tool.js";
import {
  ANCHOR_SCHEMA,
  answerSchema,
  businessDaysSchema,
  NANOSECONDS_PATTERN,
  timeSchema,
  UNSUPPORTED_TIMES,
  ZONED_LIMITS,
} from "./calculation-contract.js";

const INPUT_SCHEMA = closedObject(
  {
    start: timeSchema("The time to measure from"),
    end: timeSchema("The time to measure to"),
    zone: text(
      "The IANA time zone whose days are counted, such as America/New_York. Default: the start's suffix, else its offset.",
    ),
    largest_unit: choice(
      ["year", "month", "week", "day", "hour", "minute", "second"],
      "The largest unit that the duration may use. Default: day.",
    ),
    anchor: ANCHOR_SCHEMA,
    business_days: businessDaysSchema(
      "Asks for working_days too, and with hours for working_time. Give {} for Monday to Friday.",
    ),
  },
  ["start", "end"],
);

const OUTPUT_SCHEMA = answerSchema(
  {
    duration: text("The ISO 8601 duration that takes the start to the end. It starts with - when the end comes first."),
    nanoseconds: { type: "string", pattern: NANOSECONDS_PATTERN, description: "End minus start, exactly." },
    working_time: text("The time within working hours, as an ISO 8601 duration."),
    working_days: {
      type: "integer",
      description:
        "The working days from the start's date to the end's, counting the end's but not the start's. Negative when the end comes first.",
    },
  },
  ["duration", "nanoseconds"],
);

const EXAMPLES: { input: BetweenRequest; output: BetweenAnswer }[] = [
  {
    input: { start: "2026-03-07T12:00:00-05:00", end: "2026-03-08T12:00:00-04:00", zone: "America/New_York" },
    output: { duration: "P1D", nanoseconds: "82800000000000" },
  },
  {
    input: { start: "2026-12-23T09:00:00Z", end: "2026-12-29T17:30:00Z", business_days: { holidays: ["2026-12-25"] } },
    output: {
      duration: "P6DT8H30M",
      nanoseconds: "549000000000000",
      working_days: 3,
      days_off: [{ date: "2026-12-25" }],
    },
  },
];

/** `duration-between` 1.0.0: the time from one timestamp to another. */
export const durationBetweenTool: Tool<BetweenRequest, BetweenAnswer> = defineTool(
  {
    id: "duration-between",
    version: "1.0.0",
    description:
      "Measures from one time or date to another: as an ISO 8601 duration, in nanoseconds, and in working days if asked.",
    supported_operations: [
      "Measure in calendar units, in a fixed offset or across a zone's clock changes",
      "Measure in hours, minutes or seconds",
      "Count working days or working hours, with a place's holidays",
    ],
    unsupported_operations: [...UNSUPPORTED_TIMES, "Rounding to a unit"],
    semantics: [
      "The duration has as many whole calendar units as fit, and then exact time, as Temporal's until gives it. Adding it to the start gives the end.",
      "Both timestamps are read on one clock: the zone's, or else that of the start's offset.",
      "Weeks are used only when largest_unit is week.",
    ],
    limits: { max_timestamp_chars: ZONED_LIMITS.max_timestamp_chars, max_holidays: ZONED_LIMITS.max_holidays },
    input_schema: INPUT_SCHEMA,
    output_schema: OUTPUT_SCHEMA,
    examples: EXAMPLES,
  },
  (request: BetweenRequest) => durationBetween(request),
);
