import fc from "fast-check";
import { Temporal } from "temporal-polyfill";
import { expect, it } from "vitest";
import { errorOf } from "../../../instant/test/bad-input.js";
import { applyDuration, durationBetween } from "../holidays/index.js";

const QUARTER_MS = 900_000;
const clockOf = (quarter) => `${`${quarter >> 2}`.padStart(2, "0")}:${`${(quarter % 4) * 15}`.padStart(2, "0")}`;

// Each starts some days before a clock change, and a public holiday is near.
const PLACES = [
  ["America/New_York", "US", "2026-11-01T06:00Z", ["2026-10-12", "2026-11-11", "2026-11-26"]],
  ["Europe/London", "GB-ENG", "2026-03-29T01:00Z", ["2026-04-03", "2026-04-06", "2026-05-04"]],
  ["Australia/Lord_Howe", undefined, "2026-10-03T15:30Z", []],
  ["America/St_Johns", undefined, "2026-03-08T05:30Z", []],
];

// No edge is from 00:15 to 02:45, where these clocks change, but many shifts span that time.
const edges = fc.oneof(fc.constant(0), fc.integer({ min: 12, max: 95 }));
const requests = fc.record({
  place: fc.constantFrom(...PLACES),
  from: fc.integer({ min: -400, max: 400 }),
  quarters: fc.integer({ min: -120, max: 120 }),
  shift: fc.tuple(edges, edges).filter(([opens, closes]) => (closes - opens + 96) % 96 >= 24),
  weekend: fc.constantFrom([], [6, 7], [5, 6], [7]),
  listed: fc.array(fc.integer({ min: -5, max: 5 }), { maxLength: 3 }),
});

it("counts working time as a walk by quarter hours does, across clock changes", () => {
  const walks = fc.property(requests, ({ place, from, quarters, shift: [opens, closes], weekend, listed }) => {
    const [zone, calendar, change, publicDays] = place;
    const holidays = listed.map((days) => `${Temporal.PlainDate.from(change.slice(0, 10)).add({ days })}`);
    const wall = new Intl.DateTimeFormat("sv", { timeZone: zone, dateStyle: "short", timeStyle: "short" });
    const isOpen = (ms) => {
      const shown = Date.parse(`${wall.format(ms).replace(" ", "T")}Z`);
      const sinceOpening = new Date(shown - opens * QUARTER_MS);
      const day = sinceOpening.toISOString().slice(0, 10);
      if (weekend.includes(sinceOpening.getUTCDay() || 7) || [...holidays, ...publicDays].includes(day)) return false;
      return (sinceOpening.getTime() / QUARTER_MS) % 96 < (closes - opens + 96) % 96;
    };

    const startMs = Date.parse(change) + from * QUARTER_MS;
    let endMs = startMs;
    for (let left = Math.abs(quarters); left > 0; endMs += Math.sign(quarters) * QUARTER_MS) {
      if (isOpen(quarters > 0 ? endMs : endMs - QUARTER_MS)) left--;
    }

    const start = new Date(startMs).toISOString();
    const business_days = { calendar, weekend, holidays, hours: [clockOf(opens), clockOf(closes)] };
    const duration = `${Temporal.Duration.from({ minutes: quarters * 15 }).round({ largestUnit: "hour" })}`;
    const { result } = applyDuration({ start, duration, zone, business_days });
    expect(Date.parse(result)).toBe(endMs);
    expect(durationBetween({ start, end: result, zone, business_days }).working_time).toBe(duration);
  });
  fc.assert(walks, { numRuns: 400 });
});

const OFFICE = { hours: ["08:00", "18:00"] };

it.each([
  ["runs over a weekend", "2019-03-15T17:00:00Z", "PT4H", "2019-03-18T11:00:00Z"],
  ["stays on closing time", "2019-03-15T17:00:00Z", "PT1H", "2019-03-15T18:00:00Z"],
  ["passes it by a nanosecond", "2019-03-15T17:00:00Z", "PT1H0.000000001S", "2019-03-18T08:00:00.000000001Z"],
  ["waits for the opening", "2019-03-16T12:00:00-03:30", "PT30M", "2019-03-18T08:30:00-03:30"],
  ["stays on opening time, going back", "2019-03-18T09:00:00Z", "-PT1H", "2019-03-18T08:00:00Z"],
  ["takes the days first", "2019-03-14T17:00:00Z", "P1DT2H", "2019-03-18T09:00:00Z"],
  ["keeps the start for no time", "2019-03-16T12:00:00Z", "PT0S", "2019-03-16T12:00:00Z"],
])("%s", (_, start, duration, result) => {
  expect(applyDuration({ start, duration, business_days: OFFICE }).result).toBe(result);
});

it.each([
  ["08:00-18:00", ""],
  [["08:00"], ""],
  [["08:00", "08:00"], ""],
  [["8am", "18:00"], ".0"],
  [["08:00", "24:30"], ".1"],
  [["9:00", "5:00"], ".1"],
])("refuses the hours %j", (hours, item) => {
  const error = errorOf(() =>
    applyDuration({ start: "2026-01-01T00:00:00Z", duration: "PT1H", business_days: { hours } }),
  );
  expect(error).toMatchObject({ code: "invalid_input", field: `business_days.hours${item}` });
});

it("refuses working time past its limit", () => {
  const request = { start: "2026-01-01T00:00:00Z", business_days: OFFICE };
  expect(() => applyDuration({ ...request, duration: `PT${"9".repeat(90)}H` })).toThrow("within 3660 days");
  expect(() => durationBetween({ ...request, end: "9999-01-01T00:00:00Z" })).toThrow("within 3660 days");
});
