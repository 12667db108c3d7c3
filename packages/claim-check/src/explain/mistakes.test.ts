import { expect, it } from "vitest";
import { explainDurationApplication } from "../index.js";
import { MISTAKES } from "./mistakes.js";

const NEW_YORK = { zone: "America/New_York" };

// In the order of MISTAKES: every cause that fits, a start, a duration, the claim that the mistake gives, and any options.
// biome-ignore format: a line for each mistake
const EXAMPLES = [
  ["other_rollover", "2024-01-31T10:00:00Z", "P1M", "2024-03-02T10:00:00Z"],
  ["other_rollover", "2024-01-31T10:00:00Z", "P1M", "2024-02-29T10:00:00Z", { rollover: "overflow" }],
  ["opposite_direction", "2026-05-10T10:00:00Z", "P3D", "2026-05-07T10:00:00Z"],
  ["opposite_direction", "2026-05-10T10:00:00Z", "-P3D", "2026-05-13T10:00:00Z"],
  ["month_as_30_days off_by_one_day", "2026-01-15T10:00:00Z", "P1M", "2026-02-14T10:00:00Z"],
  ["year_as_365_days", "2020-01-15T10:00:00Z", "P5Y", "2025-01-13T10:00:00Z"],
  ["months_minutes_swapped", "2026-05-27T12:00:00Z", "P10M", "2026-05-27T12:10:00Z"],
  ["months_minutes_swapped", "2026-05-27T12:00:00Z", "PT2M", "2026-07-27T12:00:00Z"],
  ["months_minutes_swapped", "2026-05-27T12:00:00Z", "P1MT2M", "2026-07-27T12:01:00Z"],
  ["days_before_months", "2026-01-28T10:00:00Z", "P1M5D", "2026-03-02T10:00:00Z"],
  ["dst_ignored offset_relabelled", "2026-03-07T12:00:00-05:00", "P1D", "2026-03-08T12:00:00-05:00", NEW_YORK],
  ["dst_ignored", "2026-03-07T12:00:00-05:00", "P1D", "2026-03-08T13:00:00-04:00", NEW_YORK],
  ["dst_ignored", "2026-03-07T12:00:00-05:00", "PT24H", "2026-03-08T12:00:00-04:00", NEW_YORK],
  ["utc_date_used off_by_one_day", "2024-01-30T22:00:00-05:00", "P1M", "2024-02-28T22:00:00-05:00"],
  ["offset_relabelled", "2026-06-01T09:00:00+02:00", "P1D", "2026-06-02T09:00:00Z"],
  ["off_by_one_day", "2026-05-10T10:00:00Z", "P45D", "2026-06-23T10:00:00Z"],
  ["off_by_one_day", "2026-05-10T10:00:00Z", "P45D", "2026-06-25T10:00:00Z"],
  ["calendar_days_counted", "2026-12-23T09:00:00Z", "P3D", "2026-12-26T09:00:00Z", { business_days: {} }],
  ["calendar_days_counted holidays_ignored", "2026-12-24", "P1D", "2026-12-25", { business_days: { holidays: ["2026-12-25"] } }],
  ["working_hours_ignored", "2019-03-15T17:00:00Z", "PT4H", "2019-03-15T21:00:00Z", { business_days: { hours: ["08:00", "18:00"] } }],
  ["off_by_one_day start_day_counted", "2026-01-05", "P6D", "2026-01-12", { business_days: {} }],
];

const explain = (start, duration, result, options = {}) =>
  explainDurationApplication({ start, duration, claim: { result }, ...options });

it.each(MISTAKES.map((mistake, index) => ({ ...mistake, example: EXAMPLES[index] })))(
  "$cause: $words",
  ({ cause, words, example: [causes, ...request] }) => {
    const answer = explain(...request);
    expect(answer.likely_causes).toEqual(causes.split(" "));
    expect(answer.likely_causes).toContain(cause);
    expect(answer.explanation).toContain(words);
  },
);

it("explains minutes that were written as months", () => {
  expect(explain("2020-05-27T12:00:00Z", "P10M", "2020-05-27T11:50:00Z", { direction: "subtract" })).toMatchObject({
    likely_causes: ["months_minutes_swapped"],
    explanation:
      "2020-05-27T12:00:00Z minus P10M is 2019-07-27T12:00:00Z, but the claimed 2020-05-27T11:50:00Z is 304 days 23 hours 50 minutes too late. " +
      "The claim is what you get by reading the months as minutes (P10M is 10 months, and PT10M is 10 minutes).",
  });
});

// biome-ignore format: a line for each claim
it.each([
  ["every mistake that fits", ["month_as_30_days", "off_by_one_day"], "2026-01-15T10:00:00Z", "P1M", "2026-02-14T10:00:00Z"],
  ["a mistake in any offset", ["opposite_direction"], "2026-05-10T10:00:00Z", "P3D", "2026-05-07T12:00:00+02:00"],
  ["a mistake in a date alone", ["off_by_one_day"], "2026-05-10T10:00:00Z", "P3D", "2026-05-14", { compare: "date" }],
  ["the rollover behind a rejected day", ["other_rollover"], "2026-01-31T10:00:00Z", "P1M", "2026-02-28T10:00:00Z", { rollover: "reject" }],
  ["the start's offset on the right instant", ["dst_ignored"], "2026-03-07T12:00:00-05:00", "PT24H", "2026-03-08T12:00:00-05:00", NEW_YORK],
  ["nothing for another offset on the right instant", [], "2026-01-15T10:00:00Z", "P1M1D", "2026-02-16T11:00:00+01:00"],
  ["nothing for a near miss", [], "2026-05-10T10:00:00Z", "P3D", "2026-05-07T10:00:00.000000001Z"],
  ["nothing for a right claim that a mistake gives too", [], "2026-04-15T10:00:00Z", "P1M", "2026-05-15T10:00:00Z"],
])("lists %s", (_, causes, ...request) => {
  expect(explain(...request).likely_causes).toEqual(causes);
});

it("lists a mistake only if it gives both claimed fields", () => {
  const causesWith = (calendar_result) =>
    explainDurationApplication({
      start: "2026-05-10T10:00:00Z",
      duration: "P3DT1H",
      claim: { calendar_result, result: "2026-05-14T11:00:00Z" },
    }).likely_causes;
  expect(causesWith("2026-05-14T10:00:00Z")).toEqual(["off_by_one_day"]);
  expect(causesWith("2026-05-13T10:00:00Z")).toEqual([]);
});
