import type { JsonSchema } from "../contract/tool.js";

// A fixed contract, which a test holds key for key. It has no descriptions, so none may be added.

const TIMESTAMP: JsonSchema = { type: "string", minLength: 20, maxLength: 64 };

export const INPUT_SCHEMA: JsonSchema = {
  type: "object",
  additionalProperties: false,
  required: ["start", "duration", "direction", "offset_policy", "rollover", "claim"],
  properties: {
    start: TIMESTAMP,
    duration: { type: "string", maxLength: 100 },
    direction: { type: "string", enum: ["add", "subtract"] },
    offset_policy: { type: "string", enum: ["keep_start_offset", "utc"] },
    rollover: { type: "string", enum: ["clamp", "overflow", "reject"] },
    claim: {
      type: "object",
      additionalProperties: false,
      required: ["result"],
      properties: { calendar_result: TIMESTAMP, result: TIMESTAMP },
    },
  },
};

export const OUTPUT_SCHEMA: JsonSchema = {
  type: "object",
  additionalProperties: false,
  required: ["valid", "reason", "first_discrepancy", "reference_version"],
  properties: {
    valid: { type: "boolean" },
    reason: {
      type: ["string", "null"],
      enum: [
        null,
        "day_overflow_rejected",
        "result_out_of_range",
        "calendar_instant_mismatch",
        "calendar_offset_mismatch",
        "instant_mismatch",
        "offset_mismatch",
      ],
    },
    first_discrepancy: {
      type: ["object", "null"],
      additionalProperties: false,
      required: ["field", "claimed", "actual", "difference_nanoseconds", "invalid_local_date"],
      properties: {
        field: { type: "string", enum: ["calendar_result", "result"] },
        claimed: { type: "string" },
        actual: { type: ["string", "null"] },
        difference_nanoseconds: { type: ["string", "null"], pattern: "^-?(0|[1-9][0-9]*)$" },
        invalid_local_date: { type: ["string", "null"] },
      },
    },
    reference_version: { type: "string" },
  },
};
