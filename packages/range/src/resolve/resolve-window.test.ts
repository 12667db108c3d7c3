import { describe, expect, it } from "vitest";
import { type ResolveContext, resolveWindow, WEEK_STARTS } from "./index.js";

// A Friday, at 08:40 on the zone's clock.
const context = { now: "2026-10-09T15:40:00Z", zone: "America/Los_Angeles" };

function ends(window: string, overrides: ResolveContext = {}): string {
  const { from, to } = resolveWindow(window, { ...context, ...overrides }).range;
  return `${from} ${to}`;
}

/** The two ends to the minute, on the zone's clock. */
const clocks = (window: string): string => ends(window).replace(/:00-0[78]:00/g, "");

describe("look-backs", () => {
  it.each([
    ["24h", "24h", "2026-10-08T08:40"],
    ["-15m", "15m", "2026-10-09T08:25"],
    ["last 7 d", "7d", "2026-10-02T08:40"],
    ["past 120 seconds", "120s", "2026-10-09T08:38"],
    ["last minute", "1m", "2026-10-09T08:39"],
    ["last day", "1d", "2026-10-08T08:40"],
    ["last 1 week", "1w", "2026-10-02T08:40"],
    ["past week", "1w", "2026-10-02T08:40"],
  ])("%s keeps its unit, and holds now", (window, lookback, from) => {
    const range = { from: `${from}:00-07:00`, to: "2026-10-09T08:40:00.001-07:00" };
    expect(resolveWindow(window, context)).toMatchObject({ range, lookback });
  });

  it("drops the digits of now that are finer than a millisecond", () => {
    const now = "2026-10-09T15:40:00.123999999Z";
    expect(ends("1s", { now, zone: "UTC" })).toBe("2026-10-09T15:39:59.123Z 2026-10-09T15:40:00.124Z");
  });

  it("ends in the new offset when the clocks change in its last millisecond", () => {
    expect(ends("1h", { now: "2026-03-08T09:59:59.999Z" })).toBe(
      "2026-03-08T00:59:59.999-08:00 2026-03-08T03:00:00-07:00",
    );
  });
});

describe("other windows", () => {
  it.each([
    ["past quarter", "2026-07-09T08:40 2026-10-09T08:40"],
    ["last 2 years", "2024-10-09T08:40 2026-10-09T08:40"],
    ["next hour", "2026-10-09T08:40 2026-10-09T09:40"],
    ["next 30d", "2026-10-09T08:40 2026-11-08T07:40"],
    ["P1M1DT1.5H", "2026-09-08T07:10 2026-10-09T08:40"],
    ["now-1d+1h", "2026-10-08T09:40 2026-10-09T08:40"],
    ["next quarter", "2027-01-01T00:00 2027-04-01T00:00"],
    ["last thursday", "2026-10-08T00:00 2026-10-09T00:00"],
    ["next saturday", "2026-10-10T00:00 2026-10-11T00:00"],
    ["2020-W53", "2020-12-28T00:00 2021-01-04T00:00"],
    ["2024-02", "2024-02-01T00:00 2024-03-01T00:00"],
    ["quarter to date", "2026-10-01T00:00 2026-10-09T08:40"],
    ["since 2026-Q3", "2026-07-01T00:00 2026-10-09T08:40"],
    ["since 2 months ago", "2026-08-09T08:40 2026-10-09T08:40"],
    ["since now-1w/w", "2026-09-28T00:00 2026-10-09T08:40"],
    ["2025/2026-Q1", "2025-01-01T00:00 2026-04-01T00:00"],
    ["2026-10-01/now", "2026-10-01T00:00 2026-10-09T08:40"],
    ["3h ago to 1 hour ago", "2026-10-09T05:40 2026-10-09T07:40"],
    ["now-1h..now+1h", "2026-10-09T07:40 2026-10-09T09:40"],
    ["2026-10-08 15:00Z to 2026-10-08 09:00:00-07:00", "2026-10-08T08:00 2026-10-08T09:00"],
    ["2026-01-31/P1M", "2026-01-31T00:00 2026-02-28T00:00"],
    ["P1M/2026-03-31", "2026-03-01T00:00 2026-04-01T00:00"],
    ["PT1H/yesterday", "2026-10-08T23:00 2026-10-09T00:00"],
    ["2026-10-31 12:00/P1D", "2026-10-31T12:00 2026-11-01T12:00"],
    ["2026-10-31 12:00/PT24H", "2026-10-31T12:00 2026-11-01T11:00"],
  ])("%s", (window, expected) => {
    expect(clocks(window)).toBe(expected);
    expect(resolveWindow(window, context)).not.toHaveProperty("lookback");
  });

  it("starts weeks on the day asked for, but never an ISO week", () => {
    const starts = (window: string): string[] =>
      WEEK_STARTS.map((weekStart) => ends(window, { weekStart }).slice(5, 10));
    expect(starts("week to date")).toEqual(["10-05", "10-04", "10-03"]);
    expect(starts("now/w")).toEqual(["10-05", "10-04", "10-03"]);
    expect(starts("2026-W41")).toEqual(["10-05", "10-05", "10-05"]);
  });

  it("keeps nanoseconds", () => {
    expect(ends("2026-10-08T15:00:00Z/PT0.000000001S", { zone: "UTC" })).toBe(
      "2026-10-08T15:00:00Z 2026-10-08T15:00:00.000000001Z",
    );
  });
});

describe("clock times", () => {
  it.each([
    ["yesterday 11-1pm", "08T11:00 08T13:00"],
    ["yesterday 10-12pm", "08T10:00 08T12:00"],
    ["yesterday 12-2pm", "08T12:00 08T14:00"],
    ["yesterday 12-1am", "08T00:00 08T01:00"],
    ["yesterday 11-1am", "08T23:00 09T01:00"],
    ["yesterday 10-12am", "08T22:00 09T00:00"],
    ["yesterday 2:30 to 4pm", "08T14:30 08T16:00"],
    ["yesterday 02:30-4pm", "08T02:30 08T16:00"],
    ["yesterday 9am-11:30", "08T09:00 08T11:30"],
    ["yesterday 10pm-6:00", "08T22:00 09T06:00"],
    ["yesterday 18:00-00:00", "08T18:00 09T00:00"],
    ["yesterday..17:00", "08T00:00 08T17:00"],
    ["last friday 2:30pm to 4pm", "02T14:30 02T16:00"],
    ["now-1d/d 9am..today 9am", "08T09:00 09T09:00"],
    ["now..8am", "09T08:40 10T08:00"],
    ["2026-10-08 14:00-16:00", "08T14:00 08T16:00"],
    ["2026-10-08T14:00/16:00", "08T14:00 08T16:00"],
    ["2026-10-09T02:00Z..03:00", "08T19:00 08T20:00"],
  ])("%s", (window, expected) => expect(clocks(window).replaceAll("2026-10-", "")).toBe(expected));

  it("reads seconds and fractions", () => {
    expect(ends("today 1:02:03.5pm..14:00:01")).toBe("2026-10-09T13:02:03.5-07:00 2026-10-09T14:00:01-07:00");
  });
});

describe("case and spaces", () => {
  it.each([
    ["\tLAST  Friday\n", "last friday"],
    ["Yesterday 2 PM – 4 Pm", "yesterday 2pm-4pm"],
    ["NOW - 1M / M", "now-1M/M"],
    ["Today .. Tomorrow", "today..tomorrow"],
    ["2026-q3 TO 2026-w41", "2026-Q3 to 2026-W41"],
    ["2026-10-08t15:00z / p1dt1.5h", "2026-10-08T15:00Z/P1DT1.5H"],
    ["p1m", "P1M"],
    ["Pt6h", "PT6H"],
    ["last\u00a07d", "last 7d"],
  ])("%j is %s", (untidy, window) => expect(resolveWindow(untidy, context)).toEqual(resolveWindow(window, context)));
});

describe("unusual days", () => {
  it.each([
    ["America/Santiago", "2026-09-06/P1D", "2026-09-06T01:00:00-03:00 2026-09-07T00:00:00-03:00"],
    ["America/Santiago", "P1D/2026-09-05", "2026-09-05T00:00:00-04:00 2026-09-06T01:00:00-03:00"],
    ["America/Havana", "2026-11-01", "2026-11-01T00:00:00-04:00 2026-11-02T00:00:00-05:00"],
    ["Pacific/Apia", "2011-12-29", "2011-12-29T00:00:00-10:00 2011-12-31T00:00:00+14:00"],
    ["Africa/Monrovia", "1971-06-01", "1971-06-01T00:44:30Z 1971-06-02T00:44:30Z"],
    ["UTC", "0000-01..0000-12", "0000-01-01T00:00:00Z 0001-01-01T00:00:00Z"],
    ["UTC", "0099-12", "0099-12-01T00:00:00Z 0100-01-01T00:00:00Z"],
    ["UTC", "1970-01-01..1970-01-02", "1970-01-01T00:00:00Z 1970-01-03T00:00:00Z"],
    ["UTC", "1969-12-31..1969-12-31", "1969-12-31T00:00:00Z 1970-01-01T00:00:00Z"],
  ])("%s: %s", (zone, window, expected) => expect(ends(window, { zone })).toBe(expected));

  it("puts now inside today when the clock has gone back across midnight", () => {
    expect(ends("today", { now: "2010-11-06T23:30:00-03:30", zone: "America/St_Johns" })).toBe(
      "2010-11-07T00:00:00-02:30 2010-11-08T00:00:00-03:30",
    );
  });
});

describe("the context", () => {
  const now = "2026-10-09T15:40:00-00:30";

  it.each([
    ["24h", "2026-10-08T15:40:00-00:30 2026-10-09T15:40:00.001-00:30"],
    ["PT1H", "2026-10-09T14:40:00-00:30 2026-10-09T15:40:00-00:30"],
    ["now-1h", "2026-10-09T14:40:00-00:30 2026-10-09T15:40:00-00:30"],
    ["2026-10-08T08:00-03:30..2026-10-08T20:00Z", "2026-10-08T08:00:00-03:30 2026-10-08T20:00:00Z"],
  ])("with no zone, %s keeps its own offsets", (window, expected) => {
    expect(ends(window, { now, zone: undefined })).toBe(expected);
  });

  it.each(["today", "2026", "P1D", "now-1d", "past month", "2026-10-08T08:00..now", "now..17:00"])(
    "%s needs a zone",
    (window) => expect(() => resolveWindow(window, { now })).toThrow(/^zone: expected an IANA time zone/),
  );

  it("asks for now only when it is used", () => {
    expect(ends("2026-10-08 2-4pm", { now: undefined })).toBe("2026-10-08T14:00:00-07:00 2026-10-08T16:00:00-07:00");
    expect(() => resolveWindow("since 2026", { zone: "UTC" })).toThrow(/^now: /);
    expect(() => resolveWindow("24h")).toThrow(/^now: /);
  });

  it.each([{ now: "soon" }, { zone: "PST" }, { weekStart: "friday" }])("checks %j, used or not", (bad) => {
    const window = "2026-10-08T08:00Z/PT1H";
    expect(() => resolveWindow(window, bad as ResolveContext)).toThrow(new RegExp(`^${Object.keys(bad)}: `));
  });

  it("leaves a {from, to} in its own offsets, and describes it in the zone", () => {
    expect(resolveWindow({ from: "2026-10-08T07:00Z", to: "2026-10-09T09:00+02:00" }, context)).toEqual({
      range: { from: "2026-10-08T07:00:00Z", to: "2026-10-09T09:00:00+02:00" },
      description: "all of Thursday 2026-10-08 (America/Los_Angeles)",
    });
  });
});

it.each([
  ["2026-10-08T14:00Z/15:00", "2026-10-08T17:00:00+02:00"],
  ["2026-10-08T23:00-07:00..01:00", "2026-10-09T10:00:00+02:00"],
  // The zone's own offset stands for the zone, whose clocks go back that night.
  ["2026-10-24T22:00+02:00..06:00", "2026-10-25T06:00:00+01:00"],
])("a clock time is on the clock of the instant before it: %s", (text, to) => {
  expect(resolveWindow(text, { zone: "Europe/Berlin" }).range.to).toBe(to);
});
