import { CAUSES } from "@time/claim-check";
import { choice, closedObject, flag, list, orNull, text } from "../contract/schema-parts.js";
import type { JsonSchema } from "../contract/tool.js";
import {
  answerSchema,
  CALCULATION_PROPERTIES,
  COMPARE_SCHEMA,
  NANOSECONDS_PATTERN,
  rulesSchema,
  STOPS,
  ZONED_LIMITS,
} from "./calculation-contract.js";

const claimed = (description: string): JsonSchema => ({
  type: "string",
  maxLength: ZONED_LIMITS.max_timestamp_chars,
  description,
});

const CLAIM: JsonSchema = closedObject(
  {
    calendar_result: claimed("The claimed time after the years, months, weeks and days only. Usually left out."),
    result: claimed("The claimed time after the whole duration: in any form that start takes."),
  },
  ["result"],
  "The answer to check.",
);

export const INPUT_SCHEMA: JsonSchema = closedObject(
  { ...CALCULATION_PROPERTIES, compare: COMPARE_SCHEMA, claim: CLAIM },
  ["start", "duration", "claim"],
);

const DISCREPANCY: JsonSchema = closedObject({
  field: choice(["calendar_result", "result"], "The field of the claim."),
  claimed: text("Its text, as sent."),
  actual: orNull(text("The right timestamp, or null when the rules give none.")),
  difference_nanoseconds: {
    type: ["string", "null"],
    pattern: NANOSECONDS_PATTERN,
    description: "Claimed minus actual, in what was compared: instants, local times or dates.",
  },
  invalid_local_date: orNull(text("The date, such as 2024-02-31, that rollover reject refused.")),
});

const EXPECTED: JsonSchema = closedObject({
  calendar_result: text("The time after the years, months, weeks and days."),
  result: text("The time after the whole duration."),
});

export const OUTPUT_SCHEMA: JsonSchema = answerSchema({
  valid: flag("Whether the claim is right."),
  reason: orNull(
    choice(
      [
        ...STOPS,
        "calendar_instant_mismatch",
        "calendar_offset_mismatch",
        "instant_mismatch",
        "offset_mismatch",
        "claim_not_a_time",
        "weekday_mismatch",
      ],
      "Why the claim is not valid, or null if it is.",
    ),
  ),
  first_discrepancy: {
    ...orNull(DISCREPANCY),
    description: "The first claimed field that is wrong, or null if none is.",
  },
  expected: { ...orNull(EXPECTED), description: "The right answer, or null when the rules give no result." },
  likely_causes: list(
    { type: "string", enum: CAUSES },
    "Every single mistake that gives the claim when it is replayed. Empty when none does.",
  ),
  explanation: text("The verdict and its causes, in one or two plain sentences."),
  rules: rulesSchema({ compare: COMPARE_SCHEMA }),
  reference_version: text("The standards and the version of the rules that were applied."),
});
