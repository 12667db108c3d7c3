import { resolveWindow } from "@time/range/resolve";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { errorOf } from "../../../instant/test/bad-input.js";
import { askedNearChange, lengthOf, NS, nanosOf, period } from "../../test/arbitraries.js";
import { checkCall } from "../check/index.js";
import { applyValues, convertForTool, formMaxRange, MAX_CALLS, planCalls, readCall } from "../index.js";

const berlin = { now: "2026-11-02T09:00:00+01:00", zone: "Europe/Berlin" };
const day = { forms: [{ kind: "day", argument: "date", zone: { argument: "tz" } }] };
const epochs = {
  kind: "bounds",
  from: { argument: "start", as: "epoch-s" },
  to: { argument: "end", as: "epoch-s", edge: "exclusive" },
};
const between = (from, to) => ({ range: { from, to } });

test("near clock changes, a plan reads the whole window once, within maxRange, and tells what else it reads", () => {
  const seen = { planned: 0, split: 0, wider: 0, pending: 0 };
  const property = fc.property(askedNearChange, period, ({ window, context, wanted: [from, to], now }, period) => {
    const plan = planCalls(window, period, { ...context, maxCalls: 30 });
    if (plan.refused) return;

    const reads = plan.calls.map(({ form, values, sent }) => {
      expect(readCall(applyValues({}, values, period), period, context)).toEqual({ form, range: sent });
      const [start, end] = nanosOf(sent);
      const maxRange = formMaxRange(period.forms[form], period);
      const takesDates = /"day"|"date"/.test(JSON.stringify(period.forms[form]));
      const isOneDay = takesDates && end - start <= 26n * NS.h && maxRange?.endsWith("d");
      if (maxRange && !isOneDay) expect(end - start - NS.ms).toBeLessThanOrEqual(lengthOf(maxRange));
      return [start, end];
    });
    expect(reads.slice(1).map(([start]) => start)).toEqual(reads.slice(0, -1).map(([, end]) => end));

    const [first, last] = [reads[0][0], reads.at(-1)[1]];
    const limit = formMaxRange(period.forms[plan.calls[0].form], period);
    const isFull = reads.length === 1 && limit && last - first > lengthOf(limit) - NS.m;
    expect(first).toBeLessThanOrEqual(isFull ? from + NS.m : from);
    expect(plan.pending && nanosOf(plan.pending)).toEqual(last < to ? [now + NS.ms, to] : undefined);
    const extra = [
      [first, from],
      [to, last],
    ].filter(([start, end]) => start < end && !(start === now && end === now + NS.ms));
    expect(plan.extra.map(nanosOf)).toEqual(extra);

    seen.planned++;
    seen.split += Number(reads.length > 1);
    seen.wider += Number(extra.length > 0);
    seen.pending += Number(last < to);
  });
  fc.assert(property, { numRuns: 3000 });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(10);
});

test("a form with two ends and no limit plans any window, in one call", () => {
  const unlimited = period.filter(({ forms }) => ["bounds", "joined", "object"].includes(forms[0].kind));
  const property = fc.property(askedNearChange, unlimited, ({ window, context }, { forms: [form] }) => {
    const plan = planCalls(window, { forms: [{ ...form, maxRange: undefined }], wallZone: "app" }, context);
    expect(plan.calls).toHaveLength(1);
  });
  fc.assert(property, { numRuns: 1000 });
});

test("a day form takes one call for a 25-hour day, and none for a skipped day", () => {
  const long = between("2026-10-25T00:00+02:00", "2026-10-26T00:00+01:00");
  expect(planCalls(long, { ...day, maxRange: "1d" }, berlin).calls).toEqual([
    {
      form: 0,
      values: { date: "2026-10-25", tz: "Europe/Berlin" },
      sent: { from: "2026-10-24T22:00:00Z", to: "2026-10-25T23:00:00Z" },
    },
  ]);
  const acrossTheLine = between("2011-12-29T00:00-10:00", "2012-01-01T00:00+14:00");
  const { calls } = planCalls(acrossTheLine, day, { zone: "Pacific/Apia" });
  expect(calls.map(({ values }) => values.date)).toEqual(["2011-12-29", "2011-12-31"]);
});

test("the least extra time wins, then the fewest calls, then the first form", () => {
  const hours = between("2026-10-30T10:00Z", "2026-10-30T13:00Z");
  const formsUsed = (...forms) => planCalls(hours, { forms }, berlin).calls.map(({ form }) => form);
  expect(formsUsed(day.forms[0], { ...epochs, maxRange: "1h" })).toEqual([1, 1, 1]);
  expect(formsUsed({ ...epochs, maxRange: "1h" }, { ...epochs, maxRange: "2h" })).toEqual([1, 1]);
  expect(formsUsed(epochs, epochs)).toEqual([0]);
});

test("today goes to a look-back only when the source holds no future", () => {
  const today = between("2026-11-02T00:00+01:00", "2026-11-03T00:00+01:00");
  const lookback = { argument: "window", spelling: "lookback" };
  expect(planCalls(today, lookback, berlin)).toEqual({ refused: "no-form-holds" });
  expect(planCalls(today, { ...lookback, direction: "past" }, berlin)).toMatchObject({
    calls: [{ values: { window: "9h" } }],
    extra: [],
    pending: { from: "2026-11-02T08:00:00.001Z", to: "2026-11-02T23:00:00Z" },
  });
});

describe("limits", () => {
  const minutes = (count) => between("2026-01-01T00:00Z", new Date(Date.UTC(2026, 0, 1, 0, count)).toISOString());
  const byMinute = { forms: [epochs], maxRange: "1m" };

  test.each([
    [100, undefined],
    [MAX_CALLS, MAX_CALLS],
  ])("a plan may take %i calls, and no more", (count, maxCalls) => {
    expect(planCalls(minutes(count), byMinute, { maxCalls }).calls).toHaveLength(count);
    expect(planCalls(minutes(count + 1), byMinute, { maxCalls })).toEqual({ refused: "over-max-range" });
  });

  test.each([0, 1.5, "5", MAX_CALLS + 1])("maxCalls cannot be %j", (maxCalls) => {
    expect(errorOf(() => planCalls(minutes(1), byMinute, { maxCalls }))).toMatchObject({ field: "maxCalls" });
  });

  // Cutting this into seconds or days before counting them would not end within the test's time.
  test.each([day, { forms: [epochs], maxRange: "1s" }])("a plan over 9,000 years is refused", (period) => {
    const ages = between("0500-01-01T00:00Z", "9500-01-01T00:00Z");
    expect(planCalls(ages, period, { ...berlin, maxCalls: MAX_CALLS })).toEqual({ refused: "over-max-range" });
  });
});

describe("a window as long as maxRange, at a clock with milliseconds", () => {
  const context = { now: "2026-10-09T15:40:00.123Z", zone: "Europe/Berlin" };
  const week = resolveWindow("last 7d", context);
  const period = { forms: [epochs], maxRange: "7d" };

  test("takes one call, which keeps the newest second and does not pass the limit", () => {
    const sent = { from: "2026-10-02T15:40:01Z", to: "2026-10-09T15:40:01Z" };
    const { calls } = planCalls(week, period, context);
    expect(calls.map((call) => call.sent)).toEqual([sent]);
    expect(convertForTool(week, [epochs], period, context).conversion).toEqual({
      form: 0,
      values: calls[0].values,
      rounded: true,
    });
    expect(checkCall(calls[0].values, week, period, context)).toMatchObject({ verdict: "exact", planned: true });
  });

  test("is split once it is any longer", () => {
    const longer = between("2026-10-02T15:40:00.100Z", "2026-10-09T15:40:00.123Z");
    expect(planCalls(longer, period, context).calls).toHaveLength(2);
    expect(convertForTool(longer, [epochs], period, context)).toEqual({ refused: "over-max-range" });
  });
});
