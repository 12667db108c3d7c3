import fc from "fast-check";
import { expect, test } from "vitest";
import { errorOf } from "../../../instant/test/bad-input.js";
import { askedNearChange, lengthOf, NS, nanosOf, period } from "../../test/arbitraries.js";
import {
  convertExact,
  convertForTool,
  convertWidened,
  explainRefusal,
  formMaxRange,
  lookbackAsBounds,
  readBack,
  spansDaysForDayOnly,
  TIME_REFUSALS,
} from "../index.js";

const context = { now: "2026-10-09T08:40:00-07:00", zone: "America/Los_Angeles" };
const morning = { range: { from: "2026-10-08T08:00-07:00", to: "2026-10-08T08:40-07:00" } };
const twoDays = { range: { from: "2026-10-07T00:00-07:00", to: "2026-10-09T00:00-07:00" } };
const day = { kind: "day", argument: "date", zone: { argument: "tz" } };
const lookback = { kind: "lookback", argument: "window", signed: false };
const bounds = (spelling, edge = "exclusive") => ({
  kind: "bounds",
  from: { argument: "start", ...spelling },
  to: { argument: "end", ...spelling, edge },
});

test("every conversion reads back as its window, or as a superset that it states", () => {
  const seen = { exact: 0, rounded: 0, widened: 0 };
  const property = fc.property(askedNearChange, period, ({ window, context, wanted: [from, to], now }, period) => {
    const { conversion } = convertForTool(window, period.forms, period, context);
    if (conversion === undefined) return;
    const form = period.forms[conversion.form];
    const read = readBack(conversion.values, form, context);
    const [start, end] = nanosOf(read);
    const readsToNow = ["lookback", "since"].includes(form.kind);
    const limit = formMaxRange(period.forms[conversion.form], period);
    // Only a call that is as long as the tool allows may start late, and then by less than a tick.
    const isCut = start > from && end - start > lengthOf(limit) - NS.m;
    expect(start).toBeLessThanOrEqual(isCut ? from + NS.m : from);

    if (conversion.sent) {
      seen.widened++;
      expect(conversion.sent).toEqual(read);
      const extra = [
        [start, from],
        [to, end],
      ];
      expect(conversion.extra.map(nanosOf)).toEqual(extra.filter(([a, b]) => a < b));
      expect(end).toBeGreaterThanOrEqual(to);
    } else if (conversion.rounded) {
      seen.rounded++;
      // A look-back stops at now, which is within the tool's step of the end. Bounds move by less than a tick.
      if (readsToNow) expect(to - end).toBeLessThan(5n * NS.m);
      else expect([isCut ? 0n : from - start, end - to].every((moved) => moved >= 0n && moved < NS.m)).toBe(true);
    } else {
      seen.exact++;
      expect([start, end]).toEqual([from, readsToNow && to === now ? now + NS.ms : to]);
    }
  });
  fc.assert(property, { numRuns: 4000 });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(50);
});

test.each([
  [bounds({ as: "iso" }, "inclusive"), "2026-10-08T08:00:00-07:00", "2026-10-08T08:39:59-07:00"],
  [
    bounds({ as: "iso", utc: true, precision: "ms" }, "inclusive"),
    "2026-10-08T15:00:00.000Z",
    "2026-10-08T15:39:59.999Z",
  ],
  [bounds({ as: "epoch-s" }), 1791471600, 1791474000],
  [bounds({ as: "epoch-s", precision: "us" }, "inclusive"), "1791471600.000000", "1791473999.999999"],
  [bounds({ as: "epoch-ns" }, "inclusive"), "1791471600000000000", "1791473999999999999"],
  [{ ...bounds({ as: "wall" }), zone: { name: "Asia/Kolkata" } }, "2026-10-08T20:30:00", "2026-10-08T21:10:00"],
])("convertExact writes %j", (form, start, end) => {
  expect(convertExact(morning, [day, form], context)).toEqual({ form: 1, values: { start, end } });
});

test("convertWidened reads the whole day, or up to now, within widestMs", () => {
  expect(convertWidened(morning, [day], context).values).toEqual({ date: "2026-10-08", tz: "America/Los_Angeles" });
  expect(convertWidened(morning, [lookback], context, 1480 * 60_000)).toEqual({
    form: 0,
    values: { window: "1480m" },
    sent: { from: "2026-10-08T15:00:00Z", to: "2026-10-09T15:40:00.001Z" },
    extra: [{ from: "2026-10-08T15:40:00Z", to: "2026-10-09T15:40:00.001Z" }],
  });
  expect(convertWidened(morning, [lookback], context, 1480 * 60_000 - 1)).toBeUndefined();
});

test.each([
  ["time-past", morning, { direction: "future" }],
  ["beyond-retention", morning, { retention: "1d" }],
  ["over-max-range", morning, { maxRange: "39m" }],
  ["multi-day", twoDays, {}],
  ["no-form-holds", morning, { maxRange: "40m" }],
])("convertForTool refuses with %s", (refused, window, facts) => {
  expect(convertForTool(window, [day], facts, context)).toEqual({ refused });
});

test("each refusal has words of its own, which end with what to do", () => {
  const sentences = TIME_REFUSALS.map((refusal) => explainRefusal(refusal, { forms: [day], retention: "1d" }));
  expect(new Set(sentences).size).toBe(TIME_REFUSALS.length);
  for (const sentence of sentences) expect(sentence).toMatch(/\. (Ask|Use) [^.]+\.$/);
});

test("spansDaysForDayOnly needs every form to be a day with a known zone", () => {
  expect(spansDaysForDayOnly(twoDays, [day], context)).toBe(true);
  expect(spansDaysForDayOnly(morning, [day], context)).toBe(false);
  expect(spansDaysForDayOnly(twoDays, [day, lookback], context)).toBe(false);
  expect(spansDaysForDayOnly(twoDays, [{ kind: "day", argument: "date" }], context)).toBe(false);
});

test("lookbackAsBounds keeps now's offset, and drops digits below a millisecond", () => {
  expect(lookbackAsBounds("2026-10-09T08:40:00.1239-07:00", "90m")).toEqual({
    from: "2026-10-09T07:10:00.123-07:00",
    to: "2026-10-09T08:40:00.123-07:00",
  });
  expect([lookbackAsBounds("noon", "1h"), lookbackAsBounds(context.now, "1M")]).toEqual([undefined, undefined]);
});

test("a clock or a zone is asked for only by a form that needs it", () => {
  expect(convertExact(morning, [bounds({ as: "epoch-s" })], {})).toBeDefined();
  expect(errorOf(() => convertExact(morning, [day], {}))).toMatchObject({ code: "invalid_input", field: "zone" });
  expect(errorOf(() => convertExact(morning, [lookback], {}))).toMatchObject({ code: "invalid_input", field: "now" });
});

test("a widened read fits both widestMs and its form's own maxRange", () => {
  const window = { range: { from: "2026-10-08T00:00:00Z", to: "2026-10-09T00:00:00Z" } };
  const widen = (maxRange, widestMs) =>
    convertWidened(
      window,
      [{ kind: "lookback", argument: "last", signed: false, maxRange }],
      { now: "2026-10-10T00:00:00Z" },
      widestMs,
    )?.values;
  expect([widen("30d", 3_600_000), widen("1h"), widen("30d", 172_800_000)]).toEqual([
    undefined,
    undefined,
    { last: "2d" },
  ]);
});
