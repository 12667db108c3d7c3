import fc from "fast-check";
import { expect, it } from "vitest";
import { errorOf } from "../../../instant/test/bad-input.js";
import { applyDuration, durationBetween } from "../index.js";

const dateOf = (day: number) => new Date(Date.UTC(1970, 0, 1 + day)).toISOString().slice(0, 10);
const noonOf = (day: number) => `${dateOf(day)}T12:00:00-03:30`;

const days = fc.integer({ min: -40, max: 40 });
const calendars = fc.record({
  weekend: fc.array(fc.integer({ min: 1, max: 7 }), { maxLength: 6 }),
  holidays: fc.array(days.map(dateOf), { maxLength: 40, size: "max" }),
});

function isWorkingDay(day: number, { weekend, holidays }) {
  return !weekend.includes(new Date(dateOf(day)).getUTCDay() || 7) && !holidays.includes(dateOf(day));
}

it("adds as a walk from day to day does", () => {
  const walks = fc.property(days, days, calendars, (start, count, business_days) => {
    let end = start;
    for (let left = Math.abs(count); left > 0; ) {
      end += Math.sign(count);
      if (isWorkingDay(end, business_days)) left--;
    }
    const duration = `${count < 0 ? "-" : ""}P${Math.abs(count)}D`;
    expect(applyDuration({ start: noonOf(start), duration, business_days }).result).toBe(noonOf(end));
  });
  fc.assert(walks, { numRuns: 1000 });
});

it("counts as a walk from day to day does", () => {
  const walks = fc.property(days, days, calendars, (start, end, business_days) => {
    const step = Math.sign(end - start);
    let count = 0;
    for (let day = start; day !== end; day += step) if (isWorkingDay(day + step, business_days)) count += step;
    expect(durationBetween({ start: noonOf(start), end: noonOf(end), business_days }).working_days).toBe(count);
  });
  fc.assert(walks, { numRuns: 1000 });
});

const SATURDAY = "2026-12-26T09:00:00Z";
const apply = (duration, business_days = {}) => applyDuration({ start: SATURDAY, duration, business_days });

it("applies hours as exact time, which may end on a day off", () => {
  expect(apply("PT1H").result).toBe("2026-12-26T10:00:00Z");
  expect(apply("P5DT24H").result).toBe("2027-01-02T09:00:00Z");
});

it("counts far without walking", () => {
  // 400 years are 20,871 weeks exactly.
  expect(apply(`P${20_871 * 5 * 19}D`).result).toBe("9626-12-25T09:00:00Z");
  for (const duration of ["P999999999D", "-P999999999D", `P${"9".repeat(98)}D`]) {
    expect(apply(duration).reason).toBe("result_out_of_range");
  }
});

it.each(["P1Y", "P1M", "P1W"])("does not cover %s", (duration) => {
  expect(errorOf(() => apply(duration))).toMatchObject({ code: "unsupported_input", field: "duration" });
});

it.each([
  [null, "business_days"],
  [true, "business_days"],
  [{ country: "DE" }, "business_days.country"],
  [{ weekend: "6,7" }, "business_days.weekend"],
  [{ weekend: [6, 0] }, "business_days.weekend.1"],
  [{ weekend: [1, 2, 3, 4, 5, 6, 7] }, "business_days.weekend"],
  [{ holidays: "2026-12-25" }, "business_days.holidays"],
  [{ holidays: ["2026-12-25", "2026-02-30"] }, "business_days.holidays.1"],
  [{ holidays: [SATURDAY] }, "business_days.holidays.0"],
])("refuses %j on %s", (business_days, field) => {
  expect(errorOf(() => apply("P1D", business_days))).toMatchObject({ code: "invalid_input", field });
});

it("takes 10,000 holidays, and no more", () => {
  const holidays = Array.from({ length: 10_001 }, (_, day) => dateOf(day + 1));
  const request = { start: noonOf(0), duration: "P1D" };
  expect(applyDuration({ ...request, business_days: { weekend: [], holidays: holidays.slice(0, -1) } }).result).toBe(
    noonOf(10_001),
  );
  expect(() => applyDuration({ ...request, business_days: { holidays } })).toThrow("at most 10000 dates");
});
