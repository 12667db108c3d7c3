import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { checkTurn } from "../index.js";

// A Wednesday, at 14:30 in New York.
const clock = { now: "2026-10-07T14:30:00-04:00", zone: "America/New_York" };

const text = (description: string) => ({ type: "string", description });
const tool = (name: string, properties: object) => ({ name, inputSchema: { type: "object", properties } });
const STAMP = { type: "string", format: "date-time" };
const TOOLS = [
  tool("search_logs", { start: STAMP, end: STAMP, service: text("A service") }),
  tool("create_event", { start: STAMP, duration_minutes: { type: "integer" } }),
  tool("set_reminder", { at: STAMP }),
  tool("list_orders", { start_date: text("YYYY-MM-DD, inclusive"), end_date: text("YYYY-MM-DD, inclusive") }),
  tool("get_sales", { start_date: text("YYYY-MM-DD"), end_date: text("YYYY-MM-DD") }),
  tool("get_weather", { date: text("MM/DD/YYYY") }),
  tool("get_metrics", {
    from: { type: "integer", description: "Unix seconds" },
    to: { type: "integer", description: "Unix seconds" },
  }),
  tool("recent_errors", { hours: { type: "integer", description: "How many hours to look back" } }),
  tool("snooze", { minutes: { type: "integer", description: "How long to snooze, in minutes" } }),
  tool("get_report", { month: text("YYYY-MM") }),
  tool("add_local", { start_time: text("YYYY-MM-DD HH:MM:SS") }),
  tool("add_utc", { start_time: text("YYYY-MM-DD HH:MM:SS, in UTC") }),
  tool("add_zoned", { start_time: text("YYYY-MM-DDTHH:MM:SS"), timezone: text("IANA time zone") }),
  tool("book_table", { date: text("YYYY-MM-DD"), time: text("HH:MM, 24-hour") }),
  tool("search_flights", { departure_date: text("YYYY-MM-DD"), return_date: text("YYYY-MM-DD") }),
];

const at = (time: string) => `2026-${time}:00-04:00`;
const user = (content: string) => ({ role: "user" as const, content });
const result = (content: string) => ({ role: "tool" as const, content });
const calls = (...made: [string, object][]) => ({
  role: "assistant" as const,
  content: "",
  calls: made.map(([name, args]) => ({ name, arguments: args })),
});
const logs = (start: string, end: string, service = "api"): [string, object] => [
  "search_logs",
  { start: at(start), end: at(end), service },
];
const event = (start: string, minutes = 30): [string, object] => [
  "create_event",
  { start: at(start), duration_minutes: minutes },
];
const days = (name: string, first: string, last: string): [string, object] => [
  name,
  { start_date: `2026-${first}`, end_date: `2026-${last}` },
];

const judge = (...messages) => checkTurn({ messages, tools: TOOLS, ...clock });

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

describe("a turn", () => {
  const yesterday = logs("10-06T00:00", "10-07T00:00");

  it("may cover one window with several calls", () => {
    const parts = [
      days("list_orders", "09-01", "09-10"),
      days("list_orders", "09-11", "09-20"),
      days("list_orders", "09-21", "09-30"),
    ];
    expect(
      judge(user("Orders in September"), calls(...parts)).arguments.every(({ verdict }) => verdict === "right"),
    ).toBe(true);
    expect(judge(user("Orders in September"), calls(parts[0], parts[1])).verdict).toBe("wrong");
  });

  it("leaves a pending part of a window alone, but not one that loses the last day", () => {
    const pending = (last: string) =>
      checkTurn({
        messages: [user("Orders in September")],
        calls: calls(days("list_orders", "09-01", last)).calls,
        tools: TOOLS,
        ...clock,
      });
    expect([pending("09-10").verdict, pending("09-29").verdict]).toEqual(["unchecked", "wrong"]);
  });

  it("is wrong if its second call is", () => {
    const { findings } = judge(
      user("Errors yesterday in api and web"),
      calls(yesterday, logs("10-05T00:00", "10-06T00:00", "web")),
    );
    expect(findings).toMatchObject([{ call: 1, causes: ["wrong-day"] }]);
  });

  it("may read a baseline, and anything once it has seen the answer", () => {
    const dayBefore = logs("10-05T00:00", "10-06T00:00");
    expect(judge(user("Were errors yesterday unusual?"), calls(yesterday, dayBefore)).verdict).toBe("right");
    expect(
      judge(user("Errors yesterday"), calls(yesterday), result("[]"), calls(dayBefore)).arguments.at(-1)?.reason,
    ).toBe("own-read");
  });

  it("follows a correction", () => {
    const history = [
      user("Book 30 minutes tomorrow at 10am"),
      { role: "assistant", content: "That is taken." },
      user("Make it 4pm"),
    ];
    expect(judge(...history, calls(event("10-08T16:00"))).verdict).toBe("right");
    expect(judge(...history, calls(event("10-08T10:00"))).findings).toMatchObject([
      { causes: ["superseded"], fix: { start: at("10-08T16:00") } },
    ]);
  });

  it("takes a time from a result, the system prompt or the agent's own offer", () => {
    const reasonOf = (...messages) => judge(...messages, calls(event("10-12T10:00"))).arguments[0].reason;
    expect(
      reasonOf(user("Book the next free slot"), calls(["free", {}]), result('{"at":"2026-10-12T14:00:00Z"}')),
    ).toBe("from-result");
    expect(reasonOf({ role: "system", content: "Reviews are at 2026-10-12 10:00." }, user("Book the review"))).toBe(
      "from-system",
    );
    expect(reasonOf(user("Book it"), { role: "assistant", content: "Is Monday at 10am good?" }, user("Yes"))).toBe(
      "fits",
    );
  });

  it("does not take the prompt's own date for the day that was asked for", () => {
    const messages = [
      { role: "system", content: "Today is 2026-10-07." },
      user("Orders yesterday"),
      calls(days("list_orders", "10-07", "10-07")),
    ];
    expect(judge(...messages).verdict).toBe("wrong");
  });

  it("does not judge the calls of earlier turns", () => {
    expect(
      judge(user("Errors yesterday"), calls(logs("01-01T00:00", "01-02T00:00")), user("Thanks")).arguments,
    ).toEqual([]);
  });

  it("checks the agent's own weekdays", () => {
    const saying = (content: string) => judge(user("When is it?"), { role: "assistant", content });
    expect(saying("It is on Wednesday, October 8.").findings).toMatchObject([{ causes: ["wrong-weekday"] }]);
    expect(saying("It is on Thursday, October 8.").verdict).toBe("unchecked");
    expect(saying("In 2025 it was on Wednesday, October 8.").verdict).toBe("unchecked");
  });
});

describe("with no clock or no zone", () => {
  const reasons = (words: string, call: [string, object], known: object) =>
    checkTurn({ messages: [user(words), calls(call)], tools: TOOLS, ...known }).arguments.map(
      ({ verdict, reason }) => `${verdict} ${reason}`,
    )[0];

  it("only what needs one is unchecked", () => {
    expect(reasons("Orders yesterday", days("list_orders", "01-01", "01-01"), { zone: "UTC" })).toBe(
      "unchecked no-clock",
    );
    expect(reasons("Errors yesterday", logs("10-06T00:00", "10-07T00:00"), { now: clock.now })).toBe(
      "unchecked no-zone",
    );
    expect(reasons("Orders on March 3, 2026", days("list_orders", "03-04", "03-04"), {})).toBe("wrong wrong-day");
    expect(reasons("Errors in the last hour", logs("10-07T13:30", "10-07T14:30"), { now: clock.now })).toBe(
      "right fits",
    );
  });
});

it.each([
  { messages: "hi" },
  { messages: [], zone: "EST" },
  { messages: [], now: "today" },
  { messages: [], calls: [1] },
  { messages: [], timezone: "UTC" },
])("refuses %j, naming the field", (turn) =>
  expect(() => checkTurn(turn as never)).toThrow(new RegExp(`^${Object.keys(turn).at(-1)}`)),
);

// These turns are model-labelled.
it.each(["zoned", "reported"])("gives each of the %s turns its label", (set) => {
  const lines = readFileSync(new URL(`../../test/${set}-turns.jsonl`, import.meta.url), "utf8")
    .trim()
    .split("\n");
  const rows = lines.map((line) => JSON.parse(line));
  const verdicts = rows.map(
    ({ created, zone, messages, tools }) =>
      checkTurn({ messages, tools, zone, now: new Date(created * 1000).toISOString() }).verdict,
  );
  expect(verdicts).toEqual(rows.map(({ label }) => (label === "right" ? "right" : "wrong")));
});
