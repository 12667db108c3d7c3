import { expect, test } from "vitest";
import { int, obj, str, tool } from "../../test/tools.js";
import { checkTime, timesIn, writeTime } from "../times/index.js";
import { declareTimes, toolsIn } from "./index.js";

const berlin = { now: "2026-10-09T15:40:27.123Z", zone: "Europe/Berlin" };
const instant = str(undefined, { format: "date-time" });
const day = str(undefined, { format: "date" });
const reads = { annotations: { readOnlyHint: true } };
const timedOrAllDay = (more = "") => `'2025-01-01T10:00:00' for timed events or '2025-01-01' for all-day events${more}`;

// biome-ignore format: one tool on each line
test.each([
  [tool("set_reminder", { "when!": instant }), "tomorrow at 3pm", { when: "2026-10-10T15:00:00+02:00" }],
  [tool("set_reminder", { "when!": instant }), "tomorrow", "needs-clock"],
  [tool("set_reminder", { "when!": instant }), "8am", { when: "2026-10-10T08:00:00+02:00" }],
  [tool("schedule_message", { "post_at!": instant }), "monday 9am", { post_at: "2026-10-12T09:00:00+02:00" }],
  [tool("create_task", { due: day }), "tuesday", { due: "2026-10-13" }],
  [tool("list_invoices", { created_after: instant, created_before: instant }), "before July", { created_before: "2026-07-01T00:00:00+02:00" }],
  [tool("create_task", { due: "Such as 2026-01-31T09:00:00Z" }), "tomorrow", { due: "2026-10-10T10:00:00Z" }],
  [tool("create_event", { "start!": instant, "duration!": int("In minutes") }), "tomorrow at 3pm for 30 minutes", { start: "2026-10-10T15:00:00+02:00", duration: 30 }],
  [tool("create_event", { start: timedOrAllDay(), end: timedOrAllDay(" (exclusive)"), timeZone: "" }), "tomorrow 3-4pm", { start: "2026-10-10T15:00:00", end: "2026-10-10T16:00:00", timeZone: "Europe/Berlin" }],
  [tool("create_event", { start: timedOrAllDay(), end: timedOrAllDay(" (exclusive)"), timeZone: "" }), "tomorrow", { start: "2026-10-10", end: "2026-10-11" }],
  [tool("book", { "date!": day, "start_time!": "HH:MM", "end_time!": "HH:MM", tz: "" }), "tomorrow 3-4pm", { date: "2026-10-10", start_time: "15:00", end_time: "16:00", tz: "Europe/Berlin" }],
  [tool("book", { "date!": day, "time!": "HH:MM, in the user's time zone" }), "tomorrow at 7pm", { date: "2026-10-10", time: "19:00" }],
  [tool("get_report", { month: "YYYY-MM" }), "last month", { month: "2026-09" }],
  [tool("get_report", { year: int(), month: int() }), "last month", { year: 2026, month: 9 }],
  [tool("get_report", { year: int() }), "last year", { year: 2025 }],
  [tool("snooze", { minutes: int() }), "6pm", { minutes: 20 }],
  [tool("list_events", { days_ahead: int() }, reads), "tomorrow", { days_ahead: 2 }],
  [tool("get_logs", { hours_back: int() }), "yesterday", "wrong-kind"],
  [tool("get_logs", { hours_back: int() }, reads), "yesterday", { hours_back: 42 }],
  [tool("get_weather", { days: int() }, reads), "yesterday", "wrong-kind"],
  [tool("search_logs", { "start!": instant, "end!": instant }), "yesterday", { start: "2026-10-08T00:00:00+02:00", end: "2026-10-09T00:00:00+02:00" }],
  [tool("list_invoices", { created_after: instant, created_before: instant }), "before 2026-10-01", { created_before: "2026-10-01T00:00:00+02:00" }],
  [tool("list_invoices", { created_after: day, created_before: day }), "last month", { created_after: "2026-08-31", created_before: "2026-10-01" }],
  [tool("get_sales", { from: "MM/DD/YYYY", to: "MM/DD/YYYY, inclusive" }), "last month", { from: "09/01/2026", to: "09/30/2026" }],
  [tool("get_sales", { from: day, to: day }, reads), "yesterday 3-4pm", { from: "2026-10-08", to: "2026-10-09" }],
  [tool("list_commits", { since: int("Unix timestamp") }), "since yesterday", { since: 1791410400 }],
])("$0.name takes $1 as $2", (described, words, expected) => {
  const { times, left } = declareTimes(described);
  expect([times.length, left]).toEqual([1, []]);
  const written = writeTime({}, times[0], words, berlin);
  expect(written.refused ?? written.arguments).toEqual(expected);
});

test.each([
  ["book_hotel", {}],
  ["search_hotels", reads],
])("in %s, dates whose edge is not stated are each a point", (name, marks) => {
  expect(declareTimes(tool(name, { check_in: day, check_out: day }, marks)).times).toEqual([
    { kind: "point", argument: "check_in", as: "date" },
    { kind: "point", argument: "check_out", as: "date" },
  ]);
});

test("the events of a list are each written on their own", () => {
  const end = obj({ "dateTime!": instant, timeZone: "" });
  const { times } = declareTimes(tool("create_events", { events: { type: "array", items: obj({ start: end, end }) } }));
  const args = { events: [{ title: "a" }] };
  expect(writeTime(args, timesIn(args, times[0])[0], "tomorrow 3-4pm", berlin).arguments.events).toEqual([
    {
      title: "a",
      start: { dateTime: "2026-10-10T15:00:00+02:00", timeZone: "Europe/Berlin" },
      end: { dateTime: "2026-10-10T16:00:00+02:00", timeZone: "Europe/Berlin" },
    },
  ]);
});

test.each([
  [{ due_date: "" }, "spelling"],
  [{ date: "Such as 01/02/2026" }, "spelling"],
  [{ month: int(undefined, { minimum: 0 }) }, "spelling"],
  [{ at: int("Epoch time") }, "unit"],
  [{ duration: int() }, "unit"],
  [{ time: "YYYY-MM-DD HH:mm" }, "zone"],
  [{ time: "YYYY-MM-DD HH:mm", utc_offset: int() }, "zone"],
  [{ time: "HH:MM" }, "no-date"],
  [{ range: str("The last 1h or 24h", { enum: ["1h", "24h"] }) }, "choices"],
  [{ date: "DD/MM/YY" }, "unsupported"],
  [{ period: "Valid periods: 1d, 5d, 1y" }, "choices"],
  [{ cron: "" }, "unsupported"],
])("%j is left, for its %s", (members, reason) => {
  expect(declareTimes(tool("t", members))).toEqual({
    times: [],
    left: [{ argument: Object.keys(members)[0], reason, why: expect.any(String) }],
  });
});

test("tools are found in each shape that they are listed in", () => {
  const inputSchema = obj({ at: instant });
  const documents = [
    { name: "t", inputSchema },
    [{ name: "t", input_schema: inputSchema }],
    { tools: [{ type: "function", function: { name: "t", parameters: inputSchema } }] },
    { jsonrpc: "2.0", result: { tools: [{ name: "t", inputSchema }] } },
    inputSchema,
  ];
  for (const document of documents) expect(toolsIn(document)).toMatchObject([{ inputSchema }]);
  expect(() => toolsIn([{ a: 1 }])).toThrow(/^tools\.0: expected a tool/);
});

test("a tool that may record the past asks which Monday, and a turn's own preference wins", () => {
  const [entry] = declareTimes(tool("add_time_entry", { date: day })).times;
  expect(() => writeTime({}, entry, "monday", berlin)).toThrow(/which week/);
  const [due] = declareTimes(tool("create_task", { due: day })).times;
  expect(writeTime({}, due, "monday", { ...berlin, prefer: "past" }).arguments).toEqual({ due: "2026-10-05" });
});

test.each([
  ["e.g. 2026-01-31 10:00:00+0100", "2026-10-10 15:00:00+0200"],
  ["e.g. 2026-01-31T10:00:00.000-0330", "2026-10-10T15:00:00.000+0200"],
  ["%Y-%m-%d %H:%M:%S%z", "2026-10-10 15:00:00+0200"],
  ["YYYY-MM-DDThh:mm:ss±hhmm", "2026-10-10T15:00:00+0200"],
  ["e.g. 2026-01-31 10:00:00+01:00", "2026-10-10 15:00:00+02:00"],
])("an offset is written and read as in %j", (notes, remind_at) => {
  const [time] = declareTimes(tool("set_reminder", { "remind_at!": notes })).times;
  expect(writeTime({}, time, "tomorrow at 3pm", berlin).arguments).toEqual({ remind_at });
  expect(checkTime({ remind_at }, time, "tomorrow at 3pm", berlin).verdict).toBe("exact");
});

test.each([
  ["UTC", "2026-10-10 15:00+0000"],
  ["America/St_Johns", "2026-10-10 15:00-0230"],
])("an offset with no colon, in %s", (zone, at) => {
  const time = { kind: "point", argument: "at", as: "iso", pattern: "YYYY-MM-DD HH:mmZZ" };
  expect(writeTime({}, time, "tomorrow at 3pm", { ...berlin, zone }).arguments).toEqual({ at });
});
