import Holidays from "date-holidays";
import { expect, it } from "vitest";
import { errorOf } from "../../../instant/test/bad-input.js";
import { applyDuration as withNoData } from "../index.js";
import { applyDuration, durationBetween, explainDurationApplication, workingDays } from "./index.js";

const apply = (calendar, start, duration, more = {}) =>
  applyDuration({ start, duration, business_days: { calendar, ...more } });

it.each([
  ["a substitute day in the year before", "US", "2021-12-30", "P1D", "2022-01-03"],
  ["the same, going back", "us", "2022-01-03", "-P1D", "2021-12-30"],
  ["a state's day", "DE-BY", "2026-01-05", "P1D", "2026-01-07"],
  ["no other state's day", "DE-BE", "2026-01-05", "P1D", "2026-01-06"],
  ["a city's day", "DE-BY-A", "2025-08-07", "P1D", "2025-08-11"],
  ["a bank holiday", "DE", "2026-12-23", "P1D", "2026-12-28"],
  ["no observance", "US", "2025-02-13", "P1D", "2025-02-14"],
  ["three days that begin at sunset", "AE", "2026-05-26", "P1D", "2026-06-01"],
  ["days that run into the next year", "SZ", "2025-01-01", "P1D", "2025-01-03"],
  ["a day of the Chinese calendar", "SG", "2026-02-16", "P1D", "2026-02-19"],
])("skips %s", (_, calendar, start, duration, result) => {
  expect(apply(calendar, start, duration).result).toBe(result);
});

it("names the days that it skipped, and the data's version", () => {
  const business_days = { calendar: "US", holidays: ["2026-11-27", "2026-11-28", "2026-12-24"] };
  const skipped = {
    days_off: [{ date: "2026-11-26", name: "Thanksgiving Day" }, { date: "2026-11-27" }],
    calendar_version: expect.stringMatching(/^date-holidays \d+\.\d+\.\d+$/),
  };
  const request = { start: "2026-11-25", duration: "P1D", business_days };
  expect(applyDuration(request)).toMatchObject({ result: "2026-11-30", ...skipped });
  expect(explainDurationApplication({ ...request, claim: { result: "2026-11-30" } })).toMatchObject(skipped);
  expect(durationBetween({ start: "2026-11-25", end: "2026-11-30", business_days })).toMatchObject({
    working_days: 1,
    ...skipped,
  });
});

it("computes every country", () => {
  for (const calendar of Object.keys(new Holidays().getCountries())) {
    const { days_off } = durationBetween({
      start: "2026-01-20",
      end: "2026-12-20",
      business_days: { calendar, weekend: [] },
    });
    expect(days_off.length, calendar).toBeGreaterThan(0);
  }
});

it.each([
  ["UK", "2026-01-01", "P1D", "invalid_input", 'United Kingdom is "GB"'],
  ["Germany", "2026-01-01", "P1D", "invalid_input", 'Germany is "DE"'],
  ["GB-EN", "2026-01-01", "P1D", "invalid_input", "GB-ENG"],
  ["constructor", "2026-01-01", "P1D", "invalid_input", "ISO 3166"],
  ["US", "1969-06-01", "P1D", "unsupported_input", "1970 to 2076"],
  ["US", "2026-01-01", "P5000D", "unsupported_input", "within 12 years"],
  ["US", "2026-01-01", "P999999D", "unsupported_input", "list the holidays"],
])("refuses %s from %s for %s", (calendar, start, duration, code, words) => {
  expect(errorOf(() => apply(calendar, start, duration))).toEqual({
    code,
    field: "business_days.calendar",
    message: expect.stringContaining(words),
  });
});

it("explains a claim where a mistake would leave the calendar's years", () => {
  const request = { start: "1970-01-05", duration: "P20D", business_days: { calendar: "US" } };
  const { likely_causes } = explainDurationApplication({ ...request, claim: { result: "1970-01-25" } });
  expect(likely_causes).toEqual(["calendar_days_counted"]);
});

it("points the main entry's callers here", () => {
  const request = { start: "2026-01-01", duration: "P1D", business_days: { calendar: "US" } };
  expect(() => withNoData(request)).toThrow('"@time/claim-check/holidays"');
});

it("tells a window's context which days are worked", () => {
  const { isWorkingDay } = workingDays({ calendar: "US" });
  const dayOf = (date) => Date.parse(date) / 86_400_000;
  expect(["2026-11-26", "2026-11-27", "2026-11-28"].map(dayOf).map(isWorkingDay)).toEqual([false, true, false]);
});
