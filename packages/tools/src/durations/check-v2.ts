import type { ExplainAnswer, ExplainRequest } from "@time/claim-check";
import { explainDurationApplication } from "@time/claim-check/holidays";
import { defineTool, type Tool } from "../contract/tool.js";
import { CALCULATION_SEMANTICS, defaultRules, UNSUPPORTED_TIMES, ZONED_LIMITS } from "./calculation-contract.js";
import { INPUT_SCHEMA, OUTPUT_SCHEMA } from "./check-v2-schemas.js";

const reference_version = "ISO 8601-1:2019 + RFC 3339 + RFC 9557; duration-application-check@2.0.0";

const EXAMPLES: { input: ExplainRequest; output: ExplainAnswer }[] = [
  {
    input: { start: "2024-01-31T10:00:00Z", duration: "P1M", claim: { result: "2024-02-29T10:00:00Z" } },
    output: {
      valid: true,
      reason: null,
      first_discrepancy: null,
      expected: { calendar_result: "2024-02-29T10:00:00Z", result: "2024-02-29T10:00:00Z" },
      likely_causes: [],
      explanation: "The claim is right: 2024-01-31T10:00:00Z plus P1M is 2024-02-29T10:00:00Z.",
      rules: { ...defaultRules(), compare: "exact" },
      reference_version,
    },
  },
  {
    input: {
      start: "2026-03-07T12:00:00-05:00",
      duration: "P1D",
      zone: "America/New_York",
      claim: { result: "2026-03-08T13:00:00-04:00" },
    },
    output: {
      valid: false,
      reason: "instant_mismatch",
      first_discrepancy: {
        field: "result",
        claimed: "2026-03-08T13:00:00-04:00",
        actual: "2026-03-08T12:00:00-04:00",
        difference_nanoseconds: "3600000000000",
        invalid_local_date: null,
      },
      expected: { calendar_result: "2026-03-08T12:00:00-04:00", result: "2026-03-08T12:00:00-04:00" },
      likely_causes: ["dst_ignored"],
      explanation:
        "2026-03-07T12:00:00-05:00 plus P1D in America/New_York is 2026-03-08T12:00:00-04:00, but the claimed 2026-03-08T13:00:00-04:00 is 1 hour too late. The claim is what you get by counting every day as 24 hours although the zone's clocks change in between.",
      rules: { ...defaultRules("America/New_York"), compare: "exact" },
      reference_version,
    },
  },
];

/** `duration-application-check` 2.0.0: a claim in a zone or in working days, and why it is wrong. */
export const durationCheckV2Tool: Tool<ExplainRequest, ExplainAnswer> = defineTool(
  {
    id: "duration-application-check",
    version: "2.0.0",
    description:
      "Checks that a claimed time is a start plus or minus a duration, in a time zone or in working days if asked. If it is not, gives the right time and names the mistake.",
    supported_operations: [
      "Check an addition or a subtraction, in a fixed offset or across a zone's clock changes",
      "Check working days, working hours or payment terms, with a place's holidays",
      "Check only the instant, the local time or the date",
      "Name the mistake behind a wrong claim",
    ],
    unsupported_operations: [...UNSUPPORTED_TIMES, "Fractional years, months, weeks and days"],
    semantics: [
      ...CALCULATION_SEMANTICS,
      "A cause is listed only if redoing the calculation with that one mistake gives every claimed field.",
      "A request that version 1.0.0 answers gets the same valid, reason and first_discrepancy.",
    ],
    limits: ZONED_LIMITS,
    input_schema: INPUT_SCHEMA,
    output_schema: OUTPUT_SCHEMA,
    examples: EXAMPLES,
  },
  (request: ExplainRequest) => explainDurationApplication(request),
  ({ valid }) => valid,
);
