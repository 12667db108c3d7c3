import { isTimeError } from "@time/instant";
import { describe, expect, it } from "vitest";
import { brief, context, show } from "../../test/tables.js";
import { readTime, resolveTime } from "./index.js";

describe("readings", () => {
  it.each([
    ["Friday", "10-09..10-10 10-02..10-03"],
    ["next Friday", "10-09..10-10 10-16..10-17"],
    ["March 3", "2027-03-03..2027-03-04 03-03..03-04"],
    ["tomorrow at 3", "@10-08T15:00 @10-08T03:00"],
    ["10/09/26", "10-09..10-10 09-10..09-11"],
    ["last month", "09-01..10-01 09-07T14:30..10-07T14:30"],
    ["last 3 months", "07-07T14:30..10-07T14:30 07-01..10-01 08-01..11-01"],
    ["15h", "PT15H @10-07T15:00 @10-06T15:00"],
    ["3 years after Christmas", "2029-12-25..2029-12-26 2028-12-25..2028-12-26"],
    ["in '69", "1969-01-01..1970-01-01 2069-01-01..2070-01-01"],
    ["tomorrow 9am IST", "@10-07T23:30 @10-08T04:00 @10-08T03:00"],
    ["tomorrow 3pm EST", "@10-08T16:00 @10-08T15:00"],
  ])("of %s are %s", (text, values) => expect(readTime(text, context).map(show).join(" ")).toBe(values));

  it("say their grain, what they assumed and whether they are approximate", () => {
    expect(readTime("March 3 at 4", context)[0]).toMatchObject({
      grain: "hour",
      assumed: ["year", "am-pm"],
      approximate: false,
    });
    expect(readTime("this morning", context)[0]).toMatchObject({ grain: "hour", approximate: true });
    expect(readTime("Q3 2026", context)).toEqual([
      {
        from: "2026-07-01T00:00:00-04:00",
        to: "2026-10-01T00:00:00-04:00",
        grain: "quarter",
        assumed: [],
        approximate: false,
      },
    ]);
  });

  it("are ordered by prefer", () => {
    expect(show(readTime("Friday", { ...context, prefer: "past" })[0])).toBe("10-02..10-03");
  });

  it("settle an abbreviation by the person's zone", () => {
    const readings = readTime("2026-10-08 09:00 IST", { ...context, zone: "Asia/Kolkata" });
    expect(readings).toMatchObject([{ at: "2026-10-08T09:00:00+05:30" }]);
  });

  it.each([
    ["2027-01-05 3pm CST", "America/Chicago", 1],
    ["2027-01-05 3pm CST", "Asia/Taipei", 1],
    ["2027-01-05 3pm CST", "America/New_York", 3],
    ["2027-01-05 3pm IST", "Europe/London", 3],
    ["2027-01-05 3pm IST", "Europe/Dublin", 1],
  ])("of %s in %s are %i", (text, zone, count) => expect(readTime(text, { ...context, zone })).toHaveLength(count));

  it.each(["tomorrow morning at 9pm", "tomorrow evening at 8am"])("are none for %s", (text) => {
    expect(() => readTime(text, context)).toThrow("a time that exists");
  });

  it("need a context that is an object", () => expect(() => readTime("24h", null)).toThrow(/^context: /));

  it("count business days on the context's calendar", () => {
    const columbusDay = Date.UTC(2026, 9, 12) / 86_400_000;
    const businessDays = { isWorkingDay: (day: number) => (day + 3) % 7 < 5 && day !== columbusDay };
    expect(show(readTime("in 3 working days", { ...context, businessDays })[0])).toBe("@10-13T14:30");
  });
});

describe("resolveTime", () => {
  function choicesOf(text: string) {
    try {
      return resolveTime(text, context);
    } catch (error) {
      return isTimeError(error) ? error.choices?.map(({ spelling }) => brief(spelling)) : error;
    }
  }

  it.each([
    ["tomorrow at 3", "10-08T15:00", "10-08T03:00"],
    ["tomorrow at 8:30", "10-08T08:30", "10-08T20:30"],
    ["tomorrow 3pm EST", "10-08T16:00", "10-08T15:00"],
    ["tomorrow at midnight", "10-09", "10-08"],
    ["2026-11-01 01:30", "11-01T01:30", "11-01T01:30"],
    ["2027-03-14 2:30am", "2027-03-14T01:30", "2027-03-14T03:30"],
    ["in a few minutes", "10-07T14:33"],
    ["two hours later", "10-07T16:30"],
  ])("asks about %s", (text, ...choices) => expect(choicesOf(text)).toEqual(choices));

  it.each([
    ["tomorrow at 10:30", "@10-08T10:30"],
    ["in 3 days", "@10-10T14:30"],
    ["the end of the month", "10-31..11-01"],
    ["tomorrow 11-1", "10-08T11:00..10-08T13:00"],
  ])("takes %s", (text, value) => expect(show(resolveTime(text, context))).toBe(value));

  it.each([
    "the Friday after the launch",
    "soon",
    "February 30",
    "the sixth Monday of May",
    "tomorrow at 25:00",
    "every Friday",
  ])("refuses %s", (text) => expect(() => readTime(text, context)).toThrow(/^text: expected /));
});
