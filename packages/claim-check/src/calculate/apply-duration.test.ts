import { expect, it } from "vitest";
import { errorOf } from "../../../instant/test/bad-input.js";
import { applyDuration } from "../index.js";

it("gives both steps, the local weekday, and the rules with their defaults", () => {
  expect(applyDuration({ start: "2026-12-24T20:00:00-08:00", duration: "P1DT1H", business_days: {} })).toEqual({
    calendar_result: "2026-12-25T20:00:00-08:00",
    result: "2026-12-25T21:00:00-08:00",
    weekday: "Friday",
    reason: null,
    rules: {
      direction: "add",
      rollover: "clamp",
      offset_policy: "keep_start_offset",
      disambiguation: "compatible",
      business_days: { weekend: [6, 7], holidays: [] },
    },
  });
});

it("names the zone and the release of its rules", () => {
  const { rules } = applyDuration({ start: "2026-01-01T00:00:00Z[Asia/Kolkata]", duration: "P1D" });
  expect(rules).toMatchObject({ offset_policy: "zone", zone: "Asia/Kolkata", tzdata: process.versions.tz });
});

it.each([
  ["+P1D", "add", "2026-01-03T00:00:00Z"],
  ["-P1D", "add", "2026-01-01T00:00:00Z"],
  ["-P1D", "subtract", "2026-01-03T00:00:00Z"],
])("%s under %s gives %s", (duration, direction, result) => {
  expect(applyDuration({ start: "2026-01-02T00:00:00Z", duration, direction }).result).toBe(result);
});

it.each([
  ["day_overflow_rejected", { start: "2026-01-31T00:00:00Z", duration: "P1M", rollover: "reject" }],
  ["result_out_of_range", { start: "9999-12-31T14:00:00Z", duration: "PT1H", zone: "Asia/Tokyo" }],
  ["result_out_of_range", { start: "2026-01-01T00:00:00Z", duration: `-PT${"9".repeat(96)}H`, zone: "Asia/Tokyo" }],
  ["result_out_of_range", { start: "2026-01-01T00:00:00Z", duration: "-PT99999999H", zone: "Asia/Tokyo" }],
  [
    "skipped_time_rejected",
    { start: "2011-12-29T12:00:00-10:00[Pacific/Apia]", duration: "P1D", disambiguation: "reject" },
  ],
])("answers %s with nulls", (reason, request) => {
  expect(applyDuration(request)).toMatchObject({ calendar_result: null, result: null, weekday: null, reason });
});

it("takes no claim", () => {
  const request = { start: "2026-01-01T00:00:00Z", duration: "P1D", claim: {} };
  expect(errorOf(() => applyDuration(request))).toMatchObject({ code: "invalid_input", field: "claim" });
});
