import { describe, expect, it } from "vitest";
import { at, calls, clock, days, event, judge, logs, user } from "../../test/made-up-turns.js";
import { checkTurn } from "../index.js";

describe("one call", () => {
  it.each([
    ["right", "Errors yesterday", ["search_logs", { start: at("10-06T00:00"), end: "2026-10-06T23:59:59-04:00" }]],
    ["right", "Errors in the last hour", ["search_logs", { start: "now-1h", end: "now" }]],
    ["right", "Errors in the last hour", logs("10-07T13:29", "10-07T14:29")],
    ["right", "Errors in the last 90 minutes", ["recent_errors", { hours: 2 }]],
    ["right", "What happened around 3pm yesterday?", logs("10-06T14:45", "10-06T15:15")],
    ["right", "Errors this morning", logs("10-07T08:00", "10-07T12:00")],
    ["right", "Errors this week", logs("10-05T00:00", "10-07T14:30")],
    ["right", "Orders since September 3", days("list_orders", "09-03", "10-06")],
    ["right", "Orders in the last 7 days", days("list_orders", "10-01", "10-07")],
    ["right", "Orders yesterday 2-4pm", days("list_orders", "10-06", "10-06")],
    ["right", "Sales in September", days("get_sales", "09-01", "10-01")],
    ["right", "What were the sales in December?", ["get_sales", { start_date: "2025-12-01", end_date: "2025-12-31" }]],
    ["right", "Weather tomorrow", ["get_weather", { date: "tomorrow" }]],
    ["right", "Book 30 minutes tomorrow at 3", event("10-08T15:00")],
    ["right", "Book 30 minutes next Friday at 3pm", event("10-16T15:00")],
    ["right", "Find 30 minutes between 2 and 4pm tomorrow", event("10-08T15:00")],
    ["right", "Book it on October 12, in room 4, and start at 9am", event("10-12T09:00")],
    [
      "right",
      "Fly out on November 3 and back on November 9",
      ["search_flights", { departure_date: "2026-11-03", return_date: "2026-11-09" }],
    ],
    ["right", "Snooze it until 3pm", ["snooze", { minutes: 30 }]],
    ["unchecked", "Add it tomorrow at 3pm", ["add_local", { start_time: "2026-10-08 19:00:00" }]],
    ["unchecked", "Errors last week", logs("09-27T00:00", "10-04T00:00")],
    ["unchecked", "Remind me in 30 minutes", ["set_reminder", { at: at("10-07T14:52") }]],
    ["unchecked", "Errors in the last hour", logs("10-07T13:18", "10-07T14:18")],
    ["right", "Orders in the next 3 days", days("list_orders", "10-07", "10-10")],
    ["unchecked", "Any errors lately?", logs("10-01T00:00", "10-07T00:00")],
    ["unchecked", "Book it the Friday after the launch", event("10-23T10:00")],
    ["unchecked", "I missed yesterday's review. Rebook it.", event("10-09T10:00")],
    ["unchecked", "My flight is on Friday at 3pm. Remind me to check in.", ["set_reminder", { at: at("10-08T15:00") }]],
    ["unchecked", "Push tomorrow at 3pm back a bit", event("10-08T16:00")],
  ])("is %s for %s", (verdict, words, call) => expect(judge(user(words), calls(call)).verdict).toBe(verdict));

  it("never rests on an unknown edge", () => {
    const { arguments: each } = judge(user("Sales in September"), calls(days("get_sales", "09-01", "09-30")));
    expect(each.map(({ verdict, reason }) => [verdict, reason])).toEqual([
      ["right", "fits"],
      ["unchecked", "unknown-edge"],
    ]);
  });

  it("is read from its names and values where there is no schema", () => {
    const messages = [user("Remind me tomorrow at 3pm"), calls(["remind", { remind_at: "2025-10-08T15:00:00-04:00" }])];
    expect(checkTurn({ messages, ...clock }).findings[0].causes).toEqual(["wrong-year"]);
  });

  it("is read by a config or a preset before its schema", () => {
    const config = { find: { period: { forms: [{ kind: "day", argument: "q", zone: { argument: "z" } }] } } };
    const find = (q: string) =>
      checkTurn({ messages: [user("Errors yesterday"), calls(["find", { q, z: clock.zone }])], config, ...clock });
    expect(find("2026-10-06").verdict).toBe("right");
    expect(find("2026-10-05").findings[0].fix).toEqual({ q: "2026-10-06", z: clock.zone });
    const times = { ping: { times: [{ kind: "point", argument: "t", as: "epoch-s" }] } };
    const ping = checkTurn({
      messages: [user("Ping me in 2 minutes"), calls(["ping", { t: 1791401520 }])],
      config: times,
      ...clock,
    });
    expect(ping.findings).toMatchObject([{ causes: ["wrong-offset"], fix: { t: 1791397920 } }]);
    const loki = calls([
      "mcp__grafana__query_loki_logs",
      { startRfc3339: "2026-10-06T00:00:00Z", endRfc3339: "2026-10-07T00:00:00Z" },
    ]);
    expect(judge(user("Errors yesterday"), loki).findings[0].causes).toEqual(["zone-dropped"]);
  });
});
