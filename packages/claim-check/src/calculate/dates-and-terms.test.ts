import { expect, it } from "vitest";
import { errorOf } from "../../../instant/test/bad-input.js";
import { applyDuration, durationBetween, explainDurationApplication } from "../index.js";

const MONTH_END = { anchor: "month_end" };
const NEW_YORK = { zone: "America/New_York" };

it.each([
  ["2026-01-15", "P45D", {}, "2026-03-01"],
  ["2026-03-07", "PT48H", NEW_YORK, "2026-03-09"],
  ["2026-09-05", "P1D", { zone: "America/Santiago" }, "2026-09-06"],
  ["2026-03-07T12:00", "P1D", NEW_YORK, "2026-03-08T12:00:00-04:00"],
  ["2026-11-01T01:30", "PT0S", { ...NEW_YORK, disambiguation: "later" }, "2026-11-01T01:30:00-05:00"],
  ["2026-01-15", "Net 45", {}, "2026-03-01"],
  ["2026-01-15", "net 45", { business_days: {} }, "2026-03-01"],
  ["2026-01-15", "NET30 eom", {}, "2026-03-02"],
  ["2026-01-15", "net 10 days, end of month", {}, "2026-02-10"],
  ["2020-06-11", "P1M", MONTH_END, "2020-07-31"],
  ["2024-02-01", "P1Y", MONTH_END, "2025-02-28"],
  ["2023-02-28", "P1Y1D", MONTH_END, "2024-03-01"],
  ["2026-04-10", "-P1M", MONTH_END, "2026-03-31"],
  ["2026-01-10", "P2D", { ...MONTH_END, business_days: {} }, "2026-02-03"],
  ["2026-03-01T12:00:00-05:00", "P1M", { ...MONTH_END, ...NEW_YORK }, "2026-04-30T12:00:00-04:00"],
  ["2026-01-10", `P${"9".repeat(90)}M`, MONTH_END, null],
])("%s plus %s with %j is %s", (start, duration, options, result) => {
  expect(applyDuration({ start, duration, ...options }).result).toBe(result);
});

it.each([
  ["2026-01-15", "PT4H", {}, "start"],
  ["2026-01-15T12:00", "P1D", {}, "start"],
  ["2026-02-30", "P1D", {}, "start"],
  ["2026-01-15", "2/10 net 30", {}, "duration"],
  ["2026-01-15", "net 30 EOM", { anchor: "start" }, "anchor"],
])("%s plus %s with %j is refused on %s", (start, duration, options, field) => {
  expect(errorOf(() => applyDuration({ start, duration, ...options }))).toMatchObject({ code: "invalid_input", field });
});

it("asks which instant a doubled start is", () => {
  const choices = ["-04:00", "-05:00"].map((offset) =>
    expect.objectContaining({ spelling: `2026-11-01T01:30:00${offset}` }),
  );
  const apply = () => applyDuration({ start: "2026-11-01T01:30", duration: "P1D", ...NEW_YORK });
  expect(apply).toThrow(expect.objectContaining({ field: "start", choices }));
});

it.each([
  ["2026-01-15", "2026-03-01", {}, "P45D"],
  ["2026-09-06", "2026-09-08", { zone: "America/Santiago" }, "P2D"],
  ["2026-12-24T18:00:00+01:00", "2026-12-25", {}, "PT6H"],
  ["2026-03-07T12:00", "2026-03-08T12:00", { ...NEW_YORK, largest_unit: "hour" }, "PT23H"],
  ["2020-06-11", "2020-07-31", { ...MONTH_END, largest_unit: "month" }, "P1M"],
  ["2020-06-11", "2020-07-30", { ...MONTH_END, largest_unit: "month" }, "P30D"],
  ["2020-06-11", "2020-05-30", { ...MONTH_END, largest_unit: "month" }, "-P1M1D"],
])("from %s to %s with %j is %s", (start, end, options, duration) => {
  expect(durationBetween({ start, end, ...options }).duration).toBe(duration);
});

it.each([
  ["2026-03-08", "date", true],
  ["2026-03-08T12:00", "wall", true],
  ["2026-03-08T12:00:00", "wall", false],
  ["2026-03-08T12:00-04:00", "exact", true],
  ["2026-03-08T16:00Z", "exact", false],
])("compares as much as %s states", (result, compare, valid) => {
  const request = { start: "2026-03-07T12:00:30-05:00", duration: "P1D", ...NEW_YORK, claim: { result } };
  expect(explainDurationApplication(request)).toMatchObject({ valid, rules: { compare } });
});

it("answers a date's claim in dates", () => {
  expect(
    explainDurationApplication({ start: "2026-01-01", duration: "net 30", claim: { result: "2026-01-30" } }),
  ).toMatchObject({
    first_discrepancy: { actual: "2026-01-31" },
    expected: { result: "2026-01-31" },
    likely_causes: ["off_by_one_day", "start_day_counted"],
  });
});
