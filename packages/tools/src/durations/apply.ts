import type { ApplyAnswer, ApplyRequest } from "@time/claim-check";
import { applyDuration } from "@time/claim-check/holidays";
import { WEEKDAY_NAMES } from "@time/instant";
import { choice, closedObject, orNull, text } from "../contract/schema-parts.js";
import { defineTool, type Tool } from "../contract/tool.js";
import {
  answerSchema,
  CALCULATION_PROPERTIES,
  CALCULATION_SEMANTICS,
  COMPARE_SCHEMA,
  defaultRules,
  rulesSchema,
  STOPS,
  UNSUPPORTED_TIMES,
  ZONED_LIMITS,
} from "./calculation-contract.js";

const INPUT_SCHEMA = closedObject(
  {
    ...CALCULATION_PROPERTIES,
    compare: {
      ...COMPARE_SCHEMA,
      description: "Changes nothing. It lets a check's request be sent as it is, less its claim.",
    },
  },
  ["start", "duration"],
);

const OUTPUT_SCHEMA = answerSchema({
  calendar_result: orNull(text("The time after the years, months, weeks and days.")),
  result: orNull(text("The time after the whole duration, or null if there is none.")),
  weekday: orNull(choice(WEEKDAY_NAMES, "The result's local day of the week.")),
  reason: orNull(choice(STOPS, "Why the rules give no result, or null if they give one.")),
  rules: rulesSchema(),
});

const EXAMPLES: { input: ApplyRequest; output: ApplyAnswer }[] = [
  {
    input: { start: "2026-03-07T12:00:00-05:00", duration: "P1DT2H", zone: "America/New_York" },
    output: {
      calendar_result: "2026-03-08T12:00:00-04:00",
      result: "2026-03-08T14:00:00-04:00",
      weekday: "Sunday",
      reason: null,
      rules: defaultRules("America/New_York"),
    },
  },
  {
    input: { start: "2026-12-23T09:00:00Z", duration: "P3D", business_days: { holidays: ["2026-12-25"] } },
    output: {
      calendar_result: "2026-12-29T09:00:00Z",
      result: "2026-12-29T09:00:00Z",
      weekday: "Tuesday",
      reason: null,
      rules: { ...defaultRules(), business_days: { weekend: [6, 7], holidays: ["2026-12-25"] } },
      days_off: [{ date: "2026-12-25" }],
    },
  },
];

/** `duration-apply` 1.0.0: a start plus or minus a duration. */
export const durationApplyTool: Tool<ApplyRequest, ApplyAnswer> = defineTool(
  {
    id: "duration-apply",
    version: "1.0.0",
    description:
      "Adds a duration to a time or a date, or subtracts it, in a time zone or in working days if asked. Gives the exact result and its weekday.",
    supported_operations: [
      "Add or subtract a duration, in a fixed offset or across a zone's clock changes",
      "Add or subtract working days or working hours, with a place's holidays",
      "Count payment terms, also from a month's end",
    ],
    unsupported_operations: [...UNSUPPORTED_TIMES, "Fractional years, months, weeks and days"],
    semantics: CALCULATION_SEMANTICS,
    limits: ZONED_LIMITS,
    input_schema: INPUT_SCHEMA,
    output_schema: OUTPUT_SCHEMA,
    examples: EXAMPLES,
  },
  (request: ApplyRequest) => applyDuration(request),
  ({ reason }) => reason === null,
);
