import { expect, test } from "vitest";
import { readCall } from "../index.js";
import { toPeriod } from "./index.js";

const BERLIN = { now: "2026-03-31T08:30:00Z", zone: "Europe/Berlin" };
const [FROM, TO] = ["2026-03-23T00:00:00Z", "2026-03-24T00:00:00Z"];
const [FROM_SEC, TO_SEC] = [1774224000, 1774310400];

const DAY = { from: FROM, to: TO };
const DAY_AND_A_MS = { from: FROM, to: "2026-03-24T00:00:00.001Z" };
const BERLIN_DAY = { from: "2026-03-22T23:00:00Z", to: "2026-03-23T23:00:00Z" };
const UTC_YESTERDAY = { from: "2026-03-30T00:00:00Z", to: "2026-03-31T00:00:00Z" };
const upToNow = (from: string) => ({ from, to: "2026-03-31T08:30:00.001Z" });
const LAST_HOUR = upToNow("2026-03-31T07:30:00Z");
const HOUR_BEFORE_NOW = { from: LAST_HOUR.from, to: BERLIN.now };

const range = (bounds) => ({ query: { range: { "@timestamp": bounds } } });

test.each([
  ["prometheus.query_range", { start: `${FROM_SEC}`, end: `${TO_SEC}` }, DAY_AND_A_MS],
  ["prometheus.query_range", { start: FROM, end: TO }, DAY_AND_A_MS],
  ["loki.query_range", { start: `${FROM_SEC}`, end: `${TO_SEC}` }, DAY],
  ["loki.query_range", { start: `${FROM_SEC}000000000`, end: `${TO_SEC}000000000` }, DAY],
  // Milliseconds pass for nanoseconds.
  [
    "loki.query_range",
    { start: `${FROM_SEC}000`, end: `${TO_SEC}000` },
    { from: "1970-01-01T00:29:34.224Z", to: "1970-01-01T00:29:34.3104Z" },
  ],
  ["loki.query_range", { since: "1h" }, LAST_HOUR],
  ["loki.query_range", { start: FROM, since: "1h" }, upToNow(FROM)],
  ["grafana.dashboard", { from: "now-1d/d", to: "now-1d/d" }, UTC_YESTERDAY],
  ["elasticsearch.range", range({ gte: "now-1d/d", lt: "now/d" }), UTC_YESTERDAY],
  ["elasticsearch.range", range({ gt: "now-2d/d", lte: "now-1d/d" }), UTC_YESTERDAY],
  ["elasticsearch.range", range({ gte: FROM, lte: "2026-03-23T23:59:59Z" }), DAY],
  ["elasticsearch.range", range({ gte: FROM_SEC * 1000, lte: TO_SEC * 1000 }), DAY_AND_A_MS],
  ["elasticsearch.range", range({ gte: "2026-03-23", lte: "2026-03-23" }), DAY],
  ["elasticsearch.range", range({ gt: "2026-03-22", lt: "2026-03-24", time_zone: "Europe/Berlin" }), BERLIN_DAY],
  ["elasticsearch.range", range({ gte: "2026-03-23T00:00:00", lt: "2026-03-24T00:00:00" }), DAY],
  ["elasticsearch.range", range({ gte: "now-8d/d", lt: "now-7d/d", time_zone: "Europe/Berlin" }), BERLIN_DAY],
  ["datadog.search_logs", { filter: { from: "now-1h", to: "now" } }, HOUR_BEFORE_NOW],
  ["datadog.search_logs", { filter: { from: "2026-03-23T00:00:00+01:00", to: BERLIN_DAY.to } }, BERLIN_DAY],
  ["splunk.search", { earliest_time: "2026-03-23T00:00:00.000+00:00", latest_time: TO }, DAY],
  ["splunk.search", { earliest_time: "-60m" }, LAST_HOUR],
  ["sentry.events", { start: FROM, end: TO, statsPeriod: "1h" }, LAST_HOUR],
  ["sentry.events", { statsPeriod: "1w" }, upToNow("2026-03-24T08:30:00Z")],
  ["sentry-mcp.search_agent_conversations", { start: FROM, end: TO, period: "30d" }, DAY],
  ["honeycomb.query", { time_range: 3600 }, LAST_HOUR],
  ["jaeger.find_traces", { "query.start_time_min": FROM, "query.start_time_max": TO }, DAY],
  ["jaeger-mcp.search_traces", { start_time_min: "-1h" }, LAST_HOUR],
  ["jaeger-mcp.search_traces", { start_time_min: FROM }, upToNow(FROM)],
  ["kubectl.logs", { since: "1h" }, LAST_HOUR],
  ["kubernetes.pod_log", { sinceSeconds: 3600 }, LAST_HOUR],
  ["azure-monitor.query_logs", { timespan: "PT1H" }, LAST_HOUR],
  ["microsoft-graph.calendar_view", { startDateTime: "2026-03-23T00:00:00", endDateTime: "2026-03-24T00:00:00" }, DAY],
  ["slack.search", { query: "on:2026-03-23 outage" }, BERLIN_DAY],
  ["slack.search", { query: "after:2026-03-22" }, upToNow(BERLIN_DAY.from)],
  ["github.search", { q: "cats created:2026-03-23..2026-03-23" }, DAY],
  ["github.search", { q: "cats created:>=2026-03-23" }, upToNow(FROM)],
  ["github.search", { q: "cats created:>2026-03-22" }, upToNow(FROM)],
  ["stripe.list", { created: { gt: FROM_SEC - 1, lte: TO_SEC - 1 } }, DAY],
  ["open-meteo.forecast", { start_date: "2026-03-23", end_date: "2026-03-23" }, DAY],
  ["mcp-grafana.query_prometheus", { startTime: `${FROM_SEC}000`, endTime: `${TO_SEC}000` }, DAY_AND_A_MS],
  ["mcp-grafana.query_prometheus", { startTime: "now-8d/d", endTime: TO }, DAY_AND_A_MS],
  // A rounded end goes down for Prometheus, and up for Loki.
  ["mcp-grafana.query_prometheus", { startTime: "now-1d/d", endTime: "now/d" }, UTC_YESTERDAY],
  ["mcp-grafana.query_loki_logs", { startRfc3339: "now-1d/d", endRfc3339: "now-1d/d" }, UTC_YESTERDAY],
  ["mcp-grafana.query_loki_logs", { startRfc3339: "2026-03-23T00:00:00", endRfc3339: "2026-03-24T00:00:00" }, DAY],
  // The fraction is dropped, and the day's last second with it.
  [
    "mcp-grafana.query_loki_logs",
    { startRfc3339: FROM, endRfc3339: "2026-03-23T23:59:59.999Z" },
    { from: FROM, to: "2026-03-23T23:59:59Z" },
  ],
  ["mcp-grafana.generate_deeplink", { timeRange: { from: FROM, to: TO } }, DAY],
])("%s reads %j", (preset, args, expected) => {
  expect(readCall(args, toPeriod(preset), BERLIN).range).toEqual(expected);
});

test.each([
  ["kubectl.logs", { since: "1d" }],
  ["sentry-mcp.search_issues", { period: "1h" }],
  ["sentry-mcp.search_events", { period: "30m" }],
  ["datadog.search_logs", { filter: { from: FROM_SEC * 1000, to: TO_SEC * 1000 } }],
  ["google-calendar.list_events", { timeMin: "2026-03-23T00:00:00", timeMax: "2026-03-24T00:00:00" }],
  ["mcp-grafana.get_panel_image", { timeRange: { from: FROM, to: TO } }],
  ["mcp-grafana.query_prometheus", { startTime: "now-1d/d", endTime: "now-1d/d" }],
  // The tools take these, but no form does. To read only the part that one takes would name the wrong range.
  ["loki.query_range", { since: "1h", end: TO }],
  ["slack.search", { query: "after:2026-03-22 before:yesterday" }],
])("%s names no range for %j", (preset, args) => {
  expect(readCall(args, toPeriod(preset), BERLIN)).toMatchObject({ range: null, problem: expect.any(String) });
});

// Each is what `git rev-parse --since` of git 2.39 gives, with GIT_TEST_DATE_NOW and TZ set.
test.each([
  ["2026-10-07", "1 month ago", "2026-09-07"],
  ["2026-10-07", "1 year ago", "2025-10-07"],
  ["2026-12-07", "3 months ago", "2026-09-07"],
  ["2026-03-31", "1 month ago", "2026-03-03"],
  ["2026-03-31", "1.month.2.days", "2026-03-01"],
  ["2026-03-31", "1 month 1 month ago", "2026-02-03"],
  ["2028-02-29", "1 year ago", "2027-03-01"],
  ["2028-02-29", "1 year 1 month ago", "2027-02-01"],
])("at noon UTC on %s, git's %j is at noon UTC on %s", (today, since, day) => {
  const context = { now: `${today}T12:00:00Z`, zone: "America/New_York" };
  expect(readCall({ since }, toPeriod("git.log"), context).range?.from).toBe(`${day}T12:00:00Z`);
});
