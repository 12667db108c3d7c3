import { checkTurn } from "../src/index.js";

// A Wednesday, at 14:30 in New York.
export const clock = { now: "2026-10-07T14:30:00-04:00", zone: "America/New_York" };

const text = (description: string) => ({ type: "string", description });
const tool = (name: string, properties: object) => ({ name, inputSchema: { type: "object", properties } });
const STAMP = { type: "string", format: "date-time" };
export const TOOLS = [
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
  tool("search_hotels", { check_in: text("YYYY-MM-DD"), check_out: text("YYYY-MM-DD") }),
  tool("search_flights", { departure_date: text("YYYY-MM-DD"), return_date: text("YYYY-MM-DD") }),
];

export const at = (time: string) => `2026-${time}:00-04:00`;
export const user = (content: string) => ({ role: "user" as const, content });
export const result = (content: string) => ({ role: "tool" as const, content });
export const calls = (...made: [string, object][]) => ({
  role: "assistant" as const,
  content: "",
  calls: made.map(([name, args]) => ({ name, arguments: args })),
});
export const logs = (start: string, end: string, service = "api"): [string, object] => [
  "search_logs",
  { start: at(start), end: at(end), service },
];
export const event = (start: string, minutes = 30): [string, object] => [
  "create_event",
  { start: at(start), duration_minutes: minutes },
];
export const days = (name: string, first: string, last: string): [string, object] => [
  name,
  { start_date: `2026-${first}`, end_date: `2026-${last}` },
];

export const judge = (...messages) => checkTurn({ messages, tools: TOOLS, ...clock });
