import { compareInstants, isTimeError, parseTimestamp, type TimeError } from "@time/instant";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { type ResolveContext, resolveWindow } from "./index.js";

const context = { now: "2026-10-09T15:40:00Z", zone: "America/Los_Angeles" };

function refusalOf(window: unknown, overrides: ResolveContext = {}): TimeError {
  try {
    resolveWindow(window as string, { ...context, ...overrides });
  } catch (error) {
    if (isTimeError(error)) return error;
    throw error;
  }
  return expect.unreachable(`${window} was accepted`);
}

const offersOf = ({ choices = [] }: TimeError): string[] => choices.map(({ spelling }) => spelling);

describe("what is not one window is refused, with spellings that are", () => {
  it.each([
    ["yesterdya", "yesterday"],
    ["lst wek", "last week"],
    ["lastweek", "last week"],
    ["last 5 minuts", "last 5 minutes"],
    ["2 hrs", "last 2 hrs", "next 2 hrs"],
    ["3M", "last 3 months", "3m"],
    ["thursday", "2026-10-08", "2026-10-15"],
    ["friday", "2026-10-09", "2026-10-02", "2026-10-16"],
    ["may", "2026-05-01..2026-05-31", "2027-05-01..2027-05-31"],
    ["the 15th", "2026-10-15", "2026-09-15"],
    ["10/09/26", "2026-10-09", "2026-09-10"],
    ["2 weeks ago", "2026-09-25", "2026-09-21..2026-09-27"],
    ["in a few minutes", "now..2026-10-09T08:43:00-07:00"],
    ["before July", "now..2027-07-01T00:00:00-07:00"],
    ["from Monday", "2026-10-12", "2026-10-05", "2026-10-05..2026-10-09T08:40:00-07:00"],
    ["first week of November", "2026-11-01..2026-11-07", "2026-11-02..2026-11-08"],
    ["Jan 5 to Jan 3 2026", "2025-01-05..2026-01-03"],
    ["from yesterday", "2026-10-08", "2026-10-08..2026-10-09T08:40:00-07:00"],
    ["the last month", "2026-09-09T08:40:00-07:00..2026-10-09T08:40:00-07:00", "2026-09-01..2026-09-30"],
    [
      "2-4pm",
      "2026-10-09T14:00:00-07:00..2026-10-09T16:00:00-07:00",
      "2026-10-08T14:00:00-07:00..2026-10-08T16:00:00-07:00",
    ],
    [
      "yesterday 3-5",
      "2026-10-08T15:00:00-07:00..2026-10-08T17:00:00-07:00",
      "2026-10-08T03:00:00-07:00..2026-10-08T05:00:00-07:00",
    ],
    ["Wednesday, March 3, 2026", "2026-03-03", "2026-03-04"],
    ["thanksgiving", "2026-11-26"],
    ["an hour ago", "since an hour ago"],
    ["in 20 minutes", "now..in 20 minutes"],
    ["now+1h", "now..now+1h"],
    ["2026-10-08T14:00-16:00", "since 2026-10-08T14:00-16:00"],
    ["by next monday", "now..2026-10-13T00:00:00-07:00"],
    ["after last monday", "since 2026-10-06T00:00:00-07:00"],
  ])("%s", (window, ...offers) => {
    const error = refusalOf(window);
    expect(error).toMatchObject({ code: "invalid_input", field: "window" });
    expect(offersOf(error)).toEqual(offers);
  });

  it.each([
    "",
    "now",
    "6005",
    "1899",
    "2200",
    "recently",
    "lext week",
    "2026-Q5",
    "now/h",
    "today 13pm..now",
    "last constructor",
    "24h..now",
    "before 2020",
  ])("%j is near nothing, and gets examples", (window) =>
    expect(refusalOf(window).message).toContain('Write it like "24h", "last week",'),
  );
});

describe("the context settles what the words leave open", () => {
  const startOf = (window: string, overrides: ResolveContext = {}) =>
    resolveWindow(window, { ...context, ...overrides }).range.from.slice(0, 16);

  it.each([
    ["thursday", { prefer: "past" }, "2026-10-08T00:00"],
    ["thursday", { prefer: "future" }, "2026-10-15T00:00"],
    ["this monday", { prefer: "future" }, "2026-10-12T00:00"],
    ["october", { prefer: "past" }, "2026-10-01T00:00"],
    ["november", { prefer: "past" }, "2025-11-01T00:00"],
    ["the 15th", { prefer: "past" }, "2026-09-15T00:00"],
    ["2-4pm", { prefer: "future" }, "2026-10-09T14:00"],
    ["2 hours", { prefer: "past" }, "2026-10-09T06:40"],
    ["10/09/26", { dateOrder: "dmy" }, "2026-09-10T00:00"],
    ["25/09/26", { dateOrder: "mdy" }, "2026-09-25T00:00"],
    ["since monday", {}, "2026-10-05T00:00"],
    ["since november", {}, "2025-11-01T00:00"],
    ["since 9am", {}, "2026-10-08T09:00"],
    ["july 20", {}, "2026-07-20T00:00"],
    ["january 5", {}, "2027-01-05T00:00"],
  ] as const)("%s with %j", (window, overrides, from) => expect(startOf(window, overrides)).toBe(from));

  it("asks for the year unless one is three times as near", () => {
    expect(offersOf(refusalOf("january 12"))).toEqual(["2027-01-12", "2026-01-12"]);
  });

  it("never lets prefer settle the order of a date's numbers", () => {
    expect(offersOf(refusalOf("11/09/26", { prefer: "past" }))).toEqual(["2026-11-09", "2026-09-11"]);
  });

  it.each([5, 6, 7, 8, 9, 10, 11])("next monday to next friday runs forward on October %i", (day) => {
    const now = `2026-10-${String(day).padStart(2, "0")}T12:00:00Z`;
    const { from, to } = resolveWindow("next monday to next friday", { now, zone: "UTC" }).range;
    expect([from, to]).toEqual(["2026-10-12T00:00:00Z", "2026-10-17T00:00:00Z"]);
  });
});

it("never offers another direction, unit or size than the text has", () => {
  const SECONDS = {
    ms: 0.001,
    s: 1,
    m: 60,
    h: 3600,
    d: 86_400,
    seconds: 1,
    minutes: 60,
    mins: 60,
    minuts: 60,
    hours: 3600,
    huors: 3600,
  };
  const counts = fc.oneof(fc.integer({ min: 1, max: 900 }).map(String), fc.constantFrom("1.5", "1,5", "2,25"));
  const frames = fc.constantFrom(
    ["in _", 1],
    ["_ from now", 1],
    ["nxet _", 1],
    ["next _", 1],
    ["_ ago", -1],
    ["lsat _", -1],
    ["last _", -1],
    ["_", 0],
  );
  fc.assert(
    fc.property(counts, fc.constantFrom(...Object.entries(SECONDS)), frames, (count, [unit, sec], [frame, side]) => {
      const text = frame.replace("_", count + (unit.length > 2 ? " " : "") + unit);
      let windows = [text];
      try {
        resolveWindow(text, { ...context, zone: "UTC" });
      } catch (error) {
        windows = offersOf(error as TimeError);
      }
      for (const window of windows) {
        const { from, to } = resolveWindow(window, { ...context, zone: "UTC" }).range;
        const [start, end] = [from, to].map((time) => (Date.parse(time) - Date.parse(context.now)) / 1000);
        const said = Number(count.replace(",", ".")) * sec;
        // "3d ago" is the whole day that holds that time.
        if (unit === "d" && side !== 0 && !/^(l|n)/.test(frame) && Number.isInteger(said / sec))
          expect(start <= side * said && side * said < end).toBe(true);
        else expect(end - start).toBeCloseTo(said, 2);
        if (side !== 0) expect(side > 0 ? start >= 0 : end <= 0.001).toBe(true);
      }
    }),
    { numRuns: 600 },
  );
});

describe("a refusal gives its reason", () => {
  it.each([
    ["3M", 'a time window, but found "3M". M could mean months or minutes. Did you mean "last 3 months" or "3m"?'],
    ["1/2/26", 'Its order would be a guess. Did you mean "2026-01-02" or "2026-02-01"?'],
    ["3 hours ago", 'That is one point in time. Did you mean "since 3 hours ago"?'],
    [
      "2026-03-08 2:30-4am",
      'skips 2026-03-08T02:30:00. Did you mean "2026-03-08T01:30:00-08:00..2026-03-08T04:00:00-07:00" or',
    ],
    [
      "2026-10-31 23:00..1:30",
      'repeats 2026-11-01T01:30:00. Did you mean "2026-10-31T23:00:00-07:00..2026-11-01T01:30:00-07:00" or',
    ],
    ["since tomorrow", "It starts on Saturday 2026-10-10 00:00 (UTC-07:00, America/Los_Angeles), but ends on Friday"],
    ["today 4-4pm", "It is empty: it starts and ends on Friday 2026-10-09 16:00"],
    ["0h", "It is empty"],
    ["today/P0D", "It is empty"],
    ["2025-W53", 'a week that its year has, but found "2025-W53". Use W01 to W52.'],
    ["Wednesday, March 3, 2026", "2026-03-03 is a Tuesday, not a Wednesday."],
    ["2026-13", "a month from 01 to 12"],
    ["today..2027-02-29", 'a day that its month has, but found "today..2027-02-29"'],
  ])("%s", (window, reason) => {
    expect(refusalOf(window)).toMatchObject({ code: "invalid_input", message: expect.stringContaining(reason) });
  });

  it("for a day that the zone skipped", () => {
    expect(refusalOf("2011-12-30", { zone: "Pacific/Apia" }).message).toContain("Pacific/Apia skipped that day.");
  });

  it.each([undefined, null, 24, ["today"]])("for %j, which is no text and no range", (window) => {
    expect(refusalOf(window).message).toContain(
      "window: expected an expression of at most 200 characters, or {from, to}",
    );
  });
});

describe("limits", () => {
  it("reads 200 characters and no more", () => {
    expect(resolveWindow("24h".padEnd(200), context).lookback).toBe("24h");
    expect(refusalOf("24h".padEnd(201)).message).toContain("at most 200 characters");
  });

  const huge = "9".repeat(90);
  it.each([
    ["9999-12", "UTC"],
    ["0000-01", "Europe/Berlin"],
    ["since 0000-01-01T00:00Z", "America/Lima"],
    ["last 2027 years", "UTC"],
    [`${huge}w`, "Europe/Berlin"],
    [`next ${huge} months`, "Europe/Berlin"],
    [`${huge} days ago..17:00`, "Europe/Berlin"],
    [`P${huge}Y`, "Europe/Berlin"],
    [`2026/P${huge}D`, "Europe/Berlin"],
    [`PT${huge}H/now`, "Europe/Berlin"],
    ["now-999999999999999y/y", "Europe/Berlin"],
  ])("%s in %s leaves years 0000 to 9999", (window, zone) => {
    expect(refusalOf(window, { zone })).toMatchObject({ code: "unsupported_input", field: "window" });
  });
});

it("answers any text with a window that runs forward, or with a TimeError whose offers are accepted", () => {
  const pieces = `last past next this since ago to date now today yesterday friday fri week month hours 2026 2026-10-09
    2026-03-08 9999 0000 -Q3 -W53 T 02:30 1:30 :59 4pm am 11 0 1.5 999999999999 Z +05:45 P PT D H M d h m y .. / - + [ ]`;
  const piece = fc.constantFrom(...pieces.split(/\s+/), ...Array(15).fill(" "));
  const texts = fc.oneof(fc.string({ unit: piece, maxLength: 7 }), fc.string({ unit: "binary" }));
  fc.assert(
    fc.property(texts, (window) => {
      try {
        const { from, to } = resolveWindow(window, context).range;
        return compareInstants(parseTimestamp(from), parseTimestamp(to)) < 0;
      } catch (error) {
        if (!isTimeError(error)) throw error;
        return error.field === "window" && offersOf(error).every((offer) => resolveWindow(offer, context));
      }
    }),
    { numRuns: 4000 },
  );
});
