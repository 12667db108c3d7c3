import { describe, expect, it } from "vitest";
import { at, calls, days, event, judge, logs, user } from "../../test/made-up-turns.js";

describe("a wrong call has its cause, and a fix that is right", () => {
  it.each([
    [
      "Errors yesterday 2-4pm",
      ["search_logs", { start: "2026-10-06T14:00:00Z", end: "2026-10-06T16:00:00Z" }],
      "zone-dropped",
    ],
    ["Errors yesterday", logs("10-07T00:00", "10-08T00:00"), "wrong-day"],
    ["Errors last week", logs("09-21T00:00", "09-28T00:00"), "wrong-week"],
    ["Errors yesterday", logs("10-06T00:00", "10-06T00:00"), "empty-range"],
    ["Errors yesterday", logs("10-07T00:00", "10-06T00:00"), "reversed"],
    ["Errors yesterday", ["recent_errors", { hours: 24 }], "rolling-for-calendar"],
    ["CPU yesterday", ["get_metrics", { from: 1791259200000, to: 1791345600000 }], "wrong-epoch-unit"],
    ["Orders in September", days("list_orders", "09-01", "09-29"), "end-edge"],
    ["Orders since September 3", days("list_orders", "09-04", "10-07"), "start-edge"],
    ["Orders since September 3", days("list_orders", "03-09", "10-07"), "day-month-swapped"],
    ["What will the weather be on October 12?", ["get_weather", { date: "10/12/2025" }], "wrong-year"],
    ["The report for last month", ["get_report", { month: "2025-09" }], "wrong-year"],
    ["Book 30 minutes tomorrow at 3pm", event("10-08T03:00"), "am-for-pm"],
    ["Book 30 minutes tomorrow at 3pm", event("10-08T15:00", 60), "wrong-length"],
    ["Book 30 minutes on November 3 at 10am", event("11-03T10:00"), "wrong-offset"],
    ["Book 30 minutes at my first free slot tomorrow", event("10-07T16:00"), "wrong-day"],
    ["Add it tomorrow at 3pm", ["add_utc", { start_time: "2026-10-08 15:00:00" }], "zone-dropped"],
    ["Add it tomorrow at 3pm", ["add_zoned", { start_time: "2026-10-08T15:00:00", timezone: "UTC" }], "zone-dropped"],
    ["A table on Friday at 7pm", ["book_table", { date: "2026-10-09", time: "07:00" }], "am-for-pm"],
    ["Book 30 minutes on Sunday at 2pm", event("10-04T14:00"), "wrong-week"],
    ["Errors last weekend", logs("10-03T01:00", "10-05T01:00"), "wrong-offset"],
    ["Errors 3 days ago", logs("10-05T00:00", "10-06T00:00"), "wrong-day"],
    ["Remind me tomorrow at 9am to move the car before noon", ["set_reminder", { at: at("10-09T09:00") }], "wrong-day"],
    ["Remind me tomorrow at 9am PT", ["set_reminder", { at: "2026-10-08T09:00:00Z" }], "zone-dropped"],
    ["Remind me tomorrow at 9am PT", ["set_reminder", { at: at("10-08T09:00") }], "zone-dropped"],
    ["Remind me at 8am", ["set_reminder", { at: at("10-07T08:00") }], "wrong-day"],
    ["Remind me in 20 minutes", ["set_reminder", { at: at("10-07T14:30") }], undefined],
    ["Remind me on Friday at 9am", ["set_reminder", { at: "2025-10-10T09:00:00-04:00" }], "wrong-year"],
    ["Remind me tomorrow at 9am about Friday's deadline", ["set_reminder", { at: at("10-09T09:00") }], "wrong-day"],
    ["Move my 2pm tomorrow to 4pm", event("10-07T16:00"), "wrong-day"],
    ["Move the review from 2pm to 4pm tomorrow", event("10-08T14:00"), "superseded"],
    ["Book it tomorrow at 3pm, no wait, 5pm", event("10-08T15:00"), "superseded"],
    ["Book it tomorrow at 3pm, not 2pm", event("10-08T14:00"), "superseded"],
    [
      "A hotel from November 5 for 3 nights",
      ["search_hotels", { check_in: "2026-11-05", check_out: "2026-11-07" }],
      "end-edge",
    ],
    [
      "Fly out December 28, back January 4",
      ["search_flights", { departure_date: "2026-12-28", return_date: "2026-01-04" }],
      "wrong-year",
    ],
    ["Orders last month", days("list_orders", "10-01", "10-31"), undefined],
    ["Snooze it for 2 hours", ["snooze", { minutes: 2 }], "wrong-length"],
    ["Errors in the last 2 hours", ["search_logs", { start: "now-2d", end: "now" }], undefined],
  ])("%s: %j", (words, [name, args], cause) => {
    const { verdict, findings } = judge(user(words), calls([name, args]));
    expect([verdict, findings.map(({ causes }) => causes[0])]).toEqual(["wrong", [cause]]);
    expect(findings[0].fix).toBeDefined();
    expect(judge(user(words), calls([name, { ...args, ...findings[0].fix }])).verdict).toBe("right");
  });

  it("says what was said and sent, on the person's clock", () => {
    const [finding] = judge(
      user("Remind me tomorrow at 3pm"),
      calls(["set_reminder", { at: "2026-10-08T15:00:00Z" }]),
    ).findings;
    expect(finding).toMatchObject({
      said: { text: "tomorrow at 3pm", at: at("10-08T15:00") },
      sent: { at: at("10-08T11:00") },
    });
    expect(finding.explanation).toBe(
      '"tomorrow at 3pm" is Thursday 2026-10-08 15:00 (UTC-04:00, America/New_York), but set_reminder was sent Thursday 2026-10-08 11:00 (UTC-04:00, America/New_York). The zone was dropped. Send {"at":"2026-10-08T15:00:00-04:00"}.',
    );
  });
});

it("offers no fix that stretches an event over the hours in which it may be", () => {
  const { findings } = judge(user("Book the review on Friday before 11:30"), calls(event("10-08T10:00")));
  expect(findings.map(({ fix }) => fix)).toEqual([undefined]);
});

it("blames the reading whose mistake is the plainer", () => {
  const { findings } = judge(user("Errors on Monday after 11"), calls(logs("10-06T11:00", "10-07T00:00")));
  expect(findings).toMatchObject([{ causes: ["wrong-day"], said: { from: at("10-05T11:00") } }]);
});
