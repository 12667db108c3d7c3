import fc from "fast-check";
import { Temporal } from "temporal-polyfill";
import { describe, expect, test } from "vitest";
import { errorOf } from "../../../instant/test/bad-input.js";
import { anyOf, askedNearChange, NS, nanoOf } from "../../test/arbitraries.js";
import { TIME_RULES } from "./define-time.js";
import { checkTime, defineTime, readBackTime, slotsOfTime, timesIn, writeTime } from "./index.js";

/** A Friday, 17:40 in Berlin, on a clock with seconds and milliseconds. */
const berlin = { now: "2026-10-09T15:40:27.123Z", zone: "Europe/Berlin" };
const sent = (declaration, said, args = {}, context: object = berlin) => {
  const written = writeTime(args, declaration, said, context);
  return written.refused ?? written.arguments;
};

const point = (more) => ({ kind: "point", argument: "at", ...more });
const tz = { argument: "tz" };
const iso = (argument, more = {}) => ({ argument, as: "iso", precision: "s", ...more });
const date = (argument, more = {}) => ({ argument, as: "date", ...more });
const count = (kind, unit, more = {}) => ({ kind, argument: "n", as: "count", unit, ...more });
const minutes = { argument: "n", as: "count", unit: "m" };

describe("words that leave the time open", () => {
  const meeting = { kind: "span", start: iso("start"), length: minutes };
  const ends = { kind: "span", start: iso("start"), end: iso("end") };

  test.each([
    [meeting, "tomorrow afternoon"],
    [meeting, "tomorrow morning for an hour"],
    [ends, "tomorrow evening"],
    [count("delay", "m"), "a few minutes"],
  ])("set nothing: %j, %s", (time, words) => {
    expect(sent(time, words)).toBe("rough");
  });

  test("are taken at their usual hours by a span that selects", () => {
    const afternoon = { start: "2026-10-10T12:00:00+02:00", end: "2026-10-10T18:00:00+02:00" };
    expect(sent({ ...ends, selects: true }, "tomorrow afternoon")).toEqual(afternoon);
    expect(sent({ ...ends, readsOnly: true }, "tomorrow afternoon")).toEqual(afternoon);
  });

  test("do not start a meeting at the time that the clock shows", () => {
    expect(sent(meeting, "in 3 days", { n: 30 })).toBe("needs-clock");
  });

  test('name a day itself after "until" or "by", and not its end', () => {
    expect(sent(count("delay", "m"), "until tomorrow")).toBe("needs-clock");
    expect(sent(count("delay", "m"), "until tomorrow morning")).toBe("wrong-kind");
    expect(sent(count("delay", "d"), "until monday")).toEqual({ n: 3 });
    expect(sent(point({ as: "date" }), "by monday")).toEqual({ at: "2026-10-12" });
    expect(sent(point(iso("at")), "by 5pm tomorrow")).toEqual({ at: "2026-10-10T17:00:00+02:00" });
  });
});

test("words for one end of an event leave the other end in the call", () => {
  const event = { kind: "span", start: iso("start", { optional: true }), end: iso("end", { optional: true }) };
  const start = "2026-10-10T09:00:00+02:00";
  expect(sent(event, "until tomorrow 5pm", { start })).toEqual({ start, end: "2026-10-10T17:00:00+02:00" });
});

describe("a point", () => {
  const dayAndClock = point({
    as: "date",
    pattern: "MM/DD/YYYY",
    clock: { argument: "time", pattern: "h:mm A" },
    wallZone: "person",
  });

  test.each([
    [point({ as: "iso" }), "tomorrow at 3pm", { at: "2026-10-10T15:00:00+02:00" }],
    [point({ as: "iso", utc: true }), "tomorrow at 3pm PT", { at: "2026-10-10T22:00:00Z" }],
    [point({ as: "epoch-s" }), "tomorrow at 3pm", { at: 1791637200 }],
    [point({ as: "wall", zone: tz }), "tomorrow at 3pm", { at: "2026-10-10T15:00:00", tz: "Europe/Berlin" }],
    [point({ as: "wall", zone: { name: "Asia/Kolkata" } }), "tomorrow at 3pm", { at: "2026-10-10T18:30:00" }],
    [point({ as: "date", zone: { name: "UTC" } }), "tomorrow", { at: "2026-10-10" }],
    [point({ as: "date", pattern: "YYYYMMDD" }), "in 3 days", { at: "20261012" }],
    [point({ as: "iso", dateArgument: "day" }), "tomorrow", { day: "2026-10-10" }],
    [dayAndClock, "tomorrow at 7:30pm", { at: "10/10/2026", time: "7:30 PM" }],
    [dayAndClock, "in 20 minutes", { at: "10/09/2026", time: "6:00 PM" }],
    [dayAndClock, "tomorrow at 19:30:15", "inexact"],
    [dayAndClock, "tomorrow", "needs-clock"],
    [point({ as: "iso" }), "tomorrow", "needs-clock"],
    [point({ as: "date" }), "tomorrow at 3pm", "needs-day"],
    [point({ as: "date" }), "next week", "wrong-kind"],
    [point({ as: "iso" }), "tomorrow 3-4pm", "wrong-kind"],
    [point({ as: "wall", zone: tz }), { at: "2026-10-25T00:30Z" }, "dst-overlap"],
    [point({ as: "wall", wallZone: "app" }), "tomorrow at 3pm", "no-zone"],
  ])("%j is sent %j as %j", (declaration, said, expected) => {
    expect(sent(declaration, said)).toEqual(expected);
  });

  test("a skipped or doubled wall time is asked about", () => {
    for (const words of ["2026-10-25 02:30", "2027-03-28 02:30"]) {
      expect(() => sent(point({ as: "iso" }), words)).toThrow(
        expect.objectContaining({ choices: [expect.anything(), expect.anything()] }),
      );
    }
  });

  test("the zone that a call has is kept, and the time is written in it", () => {
    expect(sent(point({ as: "wall", zone: tz }), "tomorrow at 3pm", { tz: "Asia/Tokyo", text: "x" })).toEqual({
      at: "2026-10-10T22:00:00",
      tz: "Asia/Tokyo",
      text: "x",
    });
  });

  test.each(["Pacific/Kiritimati", "Pacific/Auckland", "Asia/Kathmandu", "America/St_Johns", "Pacific/Pago_Pago"])(
    "a due date sent as an instant is on that day in %s, and in UTC",
    (zone) => {
      const { at } = sent(point({ as: "iso", utc: true, wholeDay: true }), "2026-12-24", {}, { ...berlin, zone });
      expect([at.slice(0, 10), `${Temporal.Instant.from(at).toZonedDateTimeISO(zone).toPlainDate()}`]).toEqual([
        "2026-12-24",
        "2026-12-24",
      ]);
    },
  );

  test("every written point reads back as itself, near gaps and half-hour shifts", () => {
    const is = fc.constant;
    const given = { argument: is("/a/at"), dateArgument: null, clock: null, wallZone: is("person") };
    const shape = { ...TIME_RULES.point.shape, required: ["kind", "argument", "as", "wallZone"] };
    const declaration = fc.oneof(anyOf(shape, given), is(dayAndClock)).filter((one) => !errorOf(() => defineTime(one)));
    const seen = { written: 0, "dst-overlap": 0, inexact: 0, "needs-day": 0, "out-of-range": 0 };
    const property = fc.property(declaration, askedNearChange, (time, { window: { range }, context: { zone } }) => {
      const written = writeTime({ other: 1 }, time, { at: range.from }, { zone });
      seen[written.refused ?? "written"]++;
      if (written.refused) return;
      expect(written.arguments.other).toBe(1);
      expect(nanoOf(readBackTime(JSON.parse(JSON.stringify(written.arguments)), time, { zone }).time.at)).toBe(
        nanoOf(range.from),
      );
      expect(checkTime(written.arguments, time, { at: range.from }, { zone }).verdict).toBe("exact");
    });
    fc.assert(property, { numRuns: 3000 });
    expect(seen.written).toBeGreaterThan(1500);
    expect(Math.min(seen["dst-overlap"], seen.inexact, seen["needs-day"])).toBeGreaterThan(10);
  });
});

describe("a span", () => {
  const span = (parts) => ({ kind: "span", ...parts });
  const event = span({
    start: iso("a", { dateArgument: "a" }),
    end: iso("b", { dateArgument: "b", edge: "exclusive" }),
  });
  const lasting = span({ start: iso("a"), length: minutes });
  const days = span({ start: date("a"), end: date("b", { edge: "inclusive" }) });
  const bounds = span({ start: iso("a", { optional: true }), end: iso("b", { optional: true }) });
  const onDay = (clock) => date("day", { clock: { argument: clock } });
  const booking = span({ start: onDay("a"), end: onDay("b"), wallZone: "person" });
  const since = span({ start: { argument: "a", as: "epoch-s" } });

  test.each([
    [event, "tomorrow 3-4pm", { a: "2026-10-10T15:00:00+02:00", b: "2026-10-10T16:00:00+02:00" }],
    [event, "tomorrow", { a: "2026-10-10", b: "2026-10-11" }],
    [event, "tomorrow at 3pm", "needs-end"],
    [event, "after tomorrow", "needs-end"],
    [lasting, "tomorrow at 3pm for 90 minutes", { a: "2026-10-10T15:00:00+02:00", n: 90 }],
    [lasting, "tomorrow at 3pm", "needs-end"],
    [lasting, "tomorrow", "needs-clock"],
    [lasting, "90 minutes", "needs-start"],
    [
      span({ start: date("a"), length: { ...minutes, unit: "d" } }),
      "2026-10-24..2026-10-26",
      { a: "2026-10-24", n: 3 },
    ],
    [days, "last month", { a: "2026-09-01", b: "2026-09-30" }],
    [days, "tomorrow 3-4pm", "needs-day"],
    [{ ...days, readsOnly: true }, "yesterday 3-4pm", { a: "2026-10-08", b: "2026-10-08" }],
    [{ ...days, zone: { name: "UTC" } }, "yesterday", "needs-day"],
    [{ ...days, zone: { name: "UTC" }, readsOnly: true }, "yesterday", { a: "2026-10-07", b: "2026-10-08" }],
    [bounds, "before 2026-10-01", { b: "2026-10-01T00:00:00+02:00" }],
    [bounds, { from: "2026-10-01T00:00Z", to: null }, { a: "2026-10-01T02:00:00+02:00" }],
    [bounds, "last 24h", { a: "2026-10-08T17:40:27+02:00", b: "2026-10-09T17:40:27+02:00" }],
    [{ ...bounds, readsOnly: true }, "last 24h", { a: "2026-10-08T17:40:27+02:00", b: "2026-10-09T17:40:28+02:00" }],
    [bounds, "yesterday at 3pm", "needs-end"],
    [booking, "tomorrow 3-4pm", { day: "2026-10-10", a: "15:00", b: "16:00" }],
    [booking, "tomorrow 11pm-1am", "inexact"],
    [since, "since yesterday", { a: 1791410400 }],
    [since, "yesterday", "wrong-kind"],
  ])("%j is sent %j as %j", (declaration, said, expected) => {
    expect(sent(declaration, said)).toEqual(expected);
  });

  test("a start alone goes with the length that the call has", () => {
    expect(writeTime({ n: 30 }, lasting, "tomorrow at 3pm", berlin).time).toEqual({
      from: "2026-10-10T15:00:00+02:00",
      to: "2026-10-10T15:30:00+02:00",
    });
  });

  test("a start that would pass the call's end is refused", () => {
    expect(sent(event, "tomorrow at 3pm", { b: "2026-10-10T14:00:00+02:00" })).toBe("reversed");
  });

  test("in a span that selects, an open end takes the call's old end out", () => {
    expect(sent({ ...bounds, selects: true }, "before 2026-10-01", { a: "2026-01-01T00:00:00Z", q: 1 })).toEqual({
      q: 1,
      b: "2026-10-01T00:00:00+02:00",
    });
  });

  test("only a tool that reads is sent more, and the answer says so", () => {
    expect(writeTime({}, { ...since, readsOnly: true }, "yesterday", berlin)).toEqual({
      arguments: { a: 1791410400 },
      time: { from: "2026-10-08T00:00:00+02:00", to: null },
      said: { from: "2026-10-08T00:00:00+02:00", to: "2026-10-09T00:00:00+02:00" },
      widened: true,
    });
  });

  test("a span reads back as itself or, in a tool that only reads, as no less", () => {
    const end = (argument) =>
      anyOf(TIME_RULES.span.shape.properties.end, { argument: fc.constant(argument), dateArgument: null, clock: null });
    const declaration = fc
      .record({
        kind: fc.constant("span"),
        start: end("a"),
        end: end("b"),
        wallZone: fc.constant("person"),
        readsOnly: fc.boolean(),
      })
      .filter((one) => !errorOf(() => defineTime(one)));
    let written = 0;
    const property = fc.property(declaration, askedNearChange, (time, { window: { range }, context: { zone } }) => {
      const answer = writeTime({}, time, range, { zone });
      if (answer.refused) return;
      written++;
      const moved = [nanoOf(range.from) - nanoOf(answer.time.from), nanoOf(answer.time.to) - nanoOf(range.to)];
      for (const by of moved)
        expect(time.readsOnly ? by >= 0n && (by < 2n * NS.s || answer.widened) : by === 0n).toBe(true);
    });
    fc.assert(property, { numRuns: 2000 });
    expect(written).toBeGreaterThan(1000);
  });
});

test.each([
  [count("length", "m"), "an hour and a half", { n: 90 }],
  [count("length", "h"), "90 minutes", "inexact"],
  [count("length", "h", { fraction: true }), "90 minutes", { n: 1.5 }],
  [count("length", "ms", { string: true }), "2 seconds", { n: "2000" }],
  [count("length", "m", { maximum: 60 }), "2 hours", "out-of-range"],
  [count("length", "mo"), "2 years", { n: 24 }],
  [count("length", "d"), "1 month", "inexact"],
  [count("length", "m"), "tomorrow at 3pm", "wrong-kind"],
  [{ kind: "length", argument: "n", as: "iso" }, "90 minutes", { n: "PT90M" }],
  [{ kind: "length", argument: "n", as: "compact", units: "mh" }, "2 days", { n: "48h" }],
  [count("delay", "m"), "in 20 minutes", { n: 20 }],
  [count("delay", "m"), "6pm", { n: 20 }],
  [count("delay", "m"), "until 6pm", { n: 20 }],
  [count("delay", "s"), "6pm", { n: 1173 }],
  [count("delay", "h"), "6pm", "inexact"],
  [count("delay", "m"), "tomorrow", "needs-clock"],
  [count("delay", "d"), "2026-10-30", { n: 21 }],
  [count("delay", "m"), "yesterday at 6pm", "wrong-kind"],
  [count("lookback", "h"), "last 2 days", { n: 48 }],
  [count("lookback", "d"), "30 days ago", { n: 30 }],
  [count("lookback", "h"), "yesterday", "wrong-kind"],
  [count("lookback", "h", { readsOnly: true }), "yesterday", { n: 42 }],
  [count("lookback", "mo", { readsOnly: true }), "since 2026-08-01", { n: 3 }],
  [count("lookback", "d", { readsOnly: true, maximum: 3 }), "last week", "out-of-range"],
  [count("lookahead", "d"), "in 3 weeks", { n: 21 }],
  [count("lookahead", "h"), "next 48 hours", { n: 48 }],
  [count("lookahead", "d", { readsOnly: true }), "tomorrow", { n: 2 }],
  [count("lookahead", "d", { readsOnly: true }), "yesterday", "wrong-kind"],
  [{ kind: "month", argument: "n" }, "last month", { n: "2026-09" }],
  [{ kind: "month", argument: "n", pattern: "MMM YYYY" }, "this month", { n: "Oct 2026" }],
  [{ kind: "month", argument: "n", yearArgument: "y" }, "March 2025", { n: 3, y: 2025 }],
  [{ kind: "month", argument: "n" }, "last week", "wrong-kind"],
  [{ kind: "year", argument: "n" }, "last year", { n: 2025 }],
  [{ kind: "year", argument: "n" }, { from: "2025-03-01T00:00+01:00", to: "2026-03-01T00:00+01:00" }, "wrong-kind"],
])("%j is sent %j as %j", (declaration, said, expected) => {
  expect(sent(declaration, said)).toEqual(expected);
  if (typeof expected === "object") expect(checkTime(expected, declaration, said, berlin).fix).toBeNull();
});

test("each item of a list has a declaration of its own", () => {
  const declaration = point({
    argument: "/events/*/start/dateTime",
    as: "wall",
    zone: { argument: "/events/*/start/timeZone" },
  });
  const args = { events: [{ title: "a" }, { title: "b" }] };
  const [, second] = timesIn(args, declaration);
  expect(slotsOfTime(second).map(({ argument }) => argument)).toEqual([
    "/events/1/start/dateTime",
    "/events/1/start/timeZone",
  ]);
  expect(sent(second, "tomorrow at 3pm", args)).toEqual({
    events: [{ title: "a" }, { title: "b", start: { dateTime: "2026-10-10T15:00:00", timeZone: "Europe/Berlin" } }],
  });
  expect(timesIn({}, declaration)).toEqual([]);
  expect(errorOf(() => sent(declaration, "tomorrow at 3pm", args))).toMatchObject({ field: "time" });
});

test.each([
  [{}, "absent"],
  [{ at: 1791637200, tz: "UTC" }, "misspelled"],
  [{ at: "2026-10-10T15:00:00" }, "no-zone"],
  [{ at: "2027-03-28T02:30:00", tz: "Europe/Berlin" }, "dst-gap"],
  [{ at: "2026-10-25T02:30:00", tz: "Europe/Berlin" }, "dst-overlap"],
])("%j reads back as %s", (args, problem) => {
  expect(readBackTime(args, point({ as: "wall", zone: tz }), berlin)).toEqual({
    time: null,
    problem,
    message: expect.stringMatching(/"(at|tz)"/),
  });
});

test.each([
  [{ kind: "moment" }, "time.kind"],
  [point({ as: "wall" }), "time"],
  [point({ as: "iso", clock: { argument: "t" } }), "time.as"],
  [point({ as: "date", pattern: "MM/DD" }), "time.pattern"],
  [{ kind: "span", start: date("a"), end: date("b") }, "time.end.edge"],
  [{ kind: "span", length: minutes }, "time.start"],
  [{ kind: "delay", argument: "n", as: "count" }, "time.unit"],
  [{ kind: "month", argument: "n", pattern: "MM" }, "time.pattern"],
])("%j cannot be declared", (declaration, field) => {
  expect(errorOf(() => defineTime(declaration))).toMatchObject({ code: "invalid_input", field });
});
