import fc from "fast-check";
import { Temporal } from "temporal-polyfill";
import { expect, it } from "vitest";
import { damaged, errorOf } from "../../../instant/test/bad-input.js";
import { timestamps } from "../../test/generated-requests.js";
import { durationBetween } from "../index.js";

const units = fc.constantFrom("year", "month", "week", "day", "hour", "minute", "second");

it("agrees with Temporal's until, on the clock of the start's offset", () => {
  const agrees = fc.property(timestamps, timestamps, units, (start, end, largest_unit) => {
    const zone = /z$/i.test(start) ? "UTC" : start.slice(-6);
    const [from, to] = [start, end].map((text) => Temporal.Instant.from(text).toZonedDateTimeISO(zone));
    expect(durationBetween({ start, end, largest_unit })).toEqual({
      duration: `${from.until(to, { largestUnit: largest_unit })}`,
      nanoseconds: `${to.epochNanoseconds - from.epochNanoseconds}`,
    });
  });
  fc.assert(agrees, { numRuns: 2000 });
});

it.each([
  ["2026-01-01T00:00:00Z", "2026-01-01T01:00:00+01:00", {}, "PT0S"],
  ["2026-01-01T00:00:00Z", "2026-03-01T00:00:00Z", {}, "P59D"],
  ["2024-01-31T00:00:00Z", "2024-02-29T00:00:00Z", { largest_unit: "month" }, "P29D"],
  ["2026-03-07T12:00:00-05:00", "2026-03-08T12:00:00-04:00", {}, "PT23H"],
  ["2026-03-07T12:00:00-05:00", "2026-03-08T12:00:00-04:00", { zone: "America/New_York" }, "P1D"],
  ["2026-11-01T01:30:00-04:00", "2026-11-01T01:15:00-05:00", { zone: "America/New_York" }, "PT45M"],
  ["2026-11-01T01:30:00-05:00", "2026-11-02T00:30:00-05:00", { zone: "America/New_York" }, "PT23H"],
])("from %s to %s with %j is %s", (start, end, options, duration) => {
  expect(durationBetween({ start, end, ...options }).duration).toBe(duration);
});

const GOOD = { start: "2026-01-01T00:00:00Z", end: "2026-07-01T00:00:00+02:00[Europe/Berlin]" };

it.each([
  [{ end: undefined }, "end"],
  [{ end: "2026-07-01T00:00:00+01:00[Europe/Berlin]" }, "end"],
  [{ largest_unit: "days" }, "largest_unit"],
  [{ duration: "P1D" }, "duration"],
])("refuses %j on %s", (changes, field) => {
  expect(errorOf(() => durationBetween({ ...GOOD, ...changes }))).toMatchObject({ code: "invalid_input", field });
});

it("gives any end an answer, or a TimeError that names it", () => {
  const namesEnd = fc.property(damaged(GOOD.end), (end) => {
    expect(errorOf(() => durationBetween({ ...GOOD, end }))?.field).toBeOneOf(["end", undefined]);
  });
  fc.assert(namesEnd, { numRuns: 1000 });
});
