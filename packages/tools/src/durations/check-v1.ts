import { type CheckAnswer, type CheckRequest, checkDurationApplication } from "@time/claim-check/v1";
import { defineTool, type Tool } from "../contract/tool.js";
import { INPUT_SCHEMA, OUTPUT_SCHEMA } from "./check-v1-schemas.js";

const reference_version =
  "ISO 8601-1:2019 durations (designator format) + RFC 3339 (2002) timestamps; r66-duration-claim-verifiers@1.0.0";

const VALID: CheckAnswer = { valid: true, reason: null, first_discrepancy: null, reference_version };

const MONTH_END: CheckRequest = {
  start: "2024-01-31T10:00:00Z",
  duration: "P1M",
  direction: "add",
  offset_policy: "keep_start_offset",
  rollover: "clamp",
  claim: { result: "2024-02-29T10:00:00Z" },
};

const EXAMPLES: { input: CheckRequest; output: CheckAnswer }[] = [
  { input: MONTH_END, output: VALID },
  {
    input: { ...MONTH_END, rollover: "overflow" },
    output: {
      valid: false,
      reason: "instant_mismatch",
      first_discrepancy: {
        field: "result",
        claimed: "2024-02-29T10:00:00Z",
        actual: "2024-03-02T10:00:00Z",
        difference_nanoseconds: "-172800000000000",
        invalid_local_date: null,
      },
      reference_version,
    },
  },
  {
    input: {
      start: "2024-03-09T12:00:00-05:00",
      duration: "P1DT12H",
      direction: "add",
      offset_policy: "keep_start_offset",
      rollover: "reject",
      claim: { calendar_result: "2024-03-10T12:00:00-05:00", result: "2024-03-11T00:00:00-05:00" },
    },
    output: VALID,
  },
];

/** `duration-application-check` 1.0.0: a claim in a fixed offset. */
export const durationCheckV1Tool: Tool<CheckRequest, CheckAnswer> = defineTool(
  {
    id: "duration-application-check",
    version: "1.0.0",
    description:
      "Checks that a claimed timestamp is a start plus or minus an ISO 8601 duration, in a fixed UTC offset and under stated rules. If it is not, gives the right timestamp and the difference.",
    supported_operations: [
      "Check the end time that follows from a start and a duration",
      "Check the subtraction of a duration",
      "Check a month-end rule: clamp, overflow or reject",
    ],
    unsupported_operations: [
      "IANA time zones and daylight saving",
      "Leap seconds",
      "Fractions of a nanosecond",
      "Fractional years, months, weeks and days",
      "Working days",
    ],
    semantics: [
      "Timestamps follow RFC 3339 section 5.6, in years 0000 to 9999. Durations follow ISO 8601-1:2019, with no sign.",
      "Dates are stepped, and results written, in the start's own offset (keep_start_offset) or in UTC (utc).",
      "Years and months move the date first, in one step. If the month lacks that day, clamp takes its last day, overflow runs on into the next month, and reject gives no result.",
      "Weeks and days move the date next, which gives calendar_result. Hours, minutes and seconds then move the instant, which gives result.",
      "subtract negates every part of the duration and keeps that order.",
      "A claimed field must match in instant and in offset. Z and +00:00 are one offset, and -00:00 is another.",
      "calendar_result, if claimed, is compared first. difference_nanoseconds is claimed minus actual.",
    ],
    limits: { max_duration_chars: 100, max_timestamp_chars: 64 },
    input_schema: INPUT_SCHEMA,
    output_schema: OUTPUT_SCHEMA,
    examples: EXAMPLES,
  },
  (request: CheckRequest) => checkDurationApplication(request),
  ({ valid }) => valid,
);
