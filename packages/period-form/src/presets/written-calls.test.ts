import { resolveWindow } from "@time/range/resolve";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { askedNearChange, nanosOf } from "../../test/arbitraries.js";
import { applyValues, planCalls, readCall } from "../index.js";
import { PRESETS, toPeriod } from "./index.js";

// A Tuesday. Last week ran from 23 March, at +01:00, to the end of 29 March, at +02:00.
const BERLIN = { now: "2026-03-31T08:30:00Z", zone: "Europe/Berlin" };
const [FROM, TO] = ["2026-03-22T23:00:00Z", "2026-03-29T22:00:00Z"];
const [FROM_NS, TO_NS] = ["2026-03-22T23:00:00.000000000Z", "2026-03-29T22:00:00.000000000Z"];
const [FROM_SEC, TO_SEC] = [Date.parse(FROM) / 1000, Date.parse(TO) / 1000];
const [FROM_MS, TO_MS] = [Date.parse(FROM), Date.parse(TO)];
const [FIRST_MS, LAST_MS] = ["2026-03-22T23:00:00.000Z", "2026-03-29T21:59:59.999Z"];

const plan = (window: string, preset: string) => planCalls(resolveWindow(window, BERLIN), toPeriod(preset), BERLIN);
const valuesOf = (window: string, preset: string) => plan(window, preset).calls?.map(({ values }) => values);

const toolsOf = (server: string) => (tools: string) => tools.split(/\s+/).map((tool) => `${server}.${tool}`);
const grafana = toolsOf("mcp-grafana");
const sentry = toolsOf("sentry-mcp");
const byPreset = (rows) => rows.flatMap(([names, ...rest]) => [names].flat().map((name) => [name, ...rest]));

/** Last week, as each vendor's rules spell it. */
const EXACT = byPreset([
  // Both ends are included, to the millisecond.
  [
    ["prometheus.query_range", "victoriametrics.query_range", "victoriametrics.export"],
    { start: FIRST_MS, end: LAST_MS },
  ],
  [grafana("query_prometheus query_prometheus_histogram"), { startTime: FIRST_MS, endTime: LAST_MS }],
  ["cloudwatch-logs.filter_log_events", { startTime: FROM_MS, endTime: TO_MS - 1 }],
  [grafana("get_annotations"), { from: FROM_MS, to: TO_MS - 1 }],
  // Both ends are included, to the second or the day.
  ["github.search", { q: "created:2026-03-23T00:00:00+01:00..2026-03-29T23:59:59+02:00" }],
  ["google-analytics.run_report", { dateRanges: [{ startDate: "2026-03-23", endDate: "2026-03-29" }] }],
  ["git.log", { since: FROM, until: "2026-03-29T21:59:59Z" }],
  ["journalctl.query", { since: "2026-03-22 23:00:00.000000 UTC", until: "2026-03-29 21:59:59.999999 UTC" }],
  // The start is left out and the end included.
  ["graphite.render", { from: FROM_SEC - 1, until: TO_SEC - 1 }],
  [
    "google-cloud-monitoring.list_time_series",
    { interval: { startTime: "2026-03-22T22:59:59.999999999Z", endTime: "2026-03-29T21:59:59.999999999Z" } },
  ],
  [grafana("query_graphite query_graphite_density"), { from: "2026-03-22T22:59:59Z", until: "2026-03-29T21:59:59Z" }],
  // Both ends are left out.
  ["slack.conversations_history", { oldest: `${FROM_SEC - 1}.999999`, latest: `${TO_SEC}.000000` }],
  ["slack.search", { query: "after:2026-03-22 before:2026-03-30" }],
  // Half-open, or sent so because the end edge is not known.
  ["gmail.search", { q: `after:${FROM_SEC} before:${TO_SEC}` }],
  ["jira.search", { jql: `created >= ${FROM_MS} AND created < ${TO_MS}` }],
  ["influxdb.query", { q: `time >= ${FROM_MS}000000 AND time < ${TO_MS}000000` }],
  ["loki.query_range", { start: FROM_NS, end: TO_NS }],
  ["jaeger.find_traces", { "query.startTimeMin": FROM_NS, "query.startTimeMax": TO_NS }],
  ["jaeger-mcp.search_traces", { start_time_min: FROM_NS, start_time_max: TO_NS }],
  ["grafana.dashboard", { from: `${FROM_MS}`, to: `${TO_MS}` }],
  [grafana("get_panel_image generate_deeplink"), { timeRange: { from: `${FROM_MS}`, to: `${TO_MS}` } }],
  ["elasticsearch.range", { query: { range: { "@timestamp": { gte: FROM, lt: TO } } } }],
  ["datadog.query_metrics", { from: FROM_SEC, to: TO_SEC }],
  ["datadog.query_timeseries", { data: { attributes: { from: FROM_MS, to: TO_MS } } }],
  ["datadog.search_logs", { filter: { from: `${FROM_MS}`, to: `${TO_MS}` } }],
  ["splunk.search", { earliest_time: `${FROM_SEC}.000`, latest_time: `${TO_SEC}.000` }],
  ["honeycomb.query", { start_time: FROM_SEC, end_time: TO_SEC }],
  ["pagerduty.list_incidents", { since: FROM, until: TO }],
  ["cloudwatch.get_metric_data", { StartTime: FROM, EndTime: TO }],
  ["cloudwatch-logs.get_log_events", { startTime: FROM_MS, endTime: TO_MS }],
  ["azure-monitor.query_logs", { timespan: `${FROM}/${TO}` }],
  ["microsoft-graph.calendar_view", { startDateTime: FROM, endDateTime: TO }],
  [["stripe.list", "stripe.list_events"], { created: { gte: FROM_SEC, lt: TO_SEC } }],
  [
    [
      "sentry.events",
      ...sentry("get_profile_details get_monitor_details get_uptime_monitor_details"),
      ...sentry("search_agent_conversations get_agent_conversation_details"),
      ...grafana("search_tempo_traces query_cloudwatch query_cloud_logging run_panel_query"),
      ...grafana("query_influxdb query_sql query_clickhouse query_snowflake query_athena"),
      ...grafana("find_error_pattern_logs find_slow_requests"),
    ],
    { start: FROM, end: TO },
  ],
  [
    grafana("query_pyroscope list_pyroscope_label_names list_pyroscope_label_values list_pyroscope_profile_types"),
    { start_rfc_3339: FROM, end_rfc_3339: TO },
  ],
  [grafana("query_elasticsearch query_quickwit get_assertions"), { startTime: FROM, endTime: TO }],
  [grafana("agento11y_manage_conversations agento11y_manage_agents"), { start_time: FROM, end_time: TO }],
  [grafana("agento11y_manage_experiments"), { from: FROM, to: TO }],
  [grafana("list_alert_groups"), { startedAt: "2026-03-22T23:00:00_2026-03-29T22:00:00" }],
  // These drop a fraction, so 21:59:59.999 would lose the last second.
  [
    grafana(`query_loki_logs query_loki_stats query_loki_patterns list_loki_label_names list_loki_label_values
      analyze_loki_labels list_prometheus_metric_names list_prometheus_label_names list_prometheus_label_values`),
    { startRfc3339: FROM, endRfc3339: TO },
  ],
  // Its end is in seconds and its events in milliseconds, so the end is not stepped back.
  ["cloudwatch-logs.start_query", { startTime: FROM_SEC, endTime: TO_SEC }],
  // The "exclusive" start is compared with an event's end, so it is not stepped back either.
  ["google-calendar.list_events", { timeMin: "2026-03-23T00:00:00+01:00", timeMax: "2026-03-30T00:00:00+02:00" }],
]);

const UTC_DAYS = [
  { from: "2026-03-22T00:00:00Z", to: FROM },
  { from: TO, to: "2026-03-30T00:00:00Z" },
];
const UP_TO_NOW = { from: TO, to: "2026-03-31T08:30:00.001Z" };

/** The tools that cannot be sent just last week, and what else they read. It began 201.5 hours ago. */
const WIDER = byPreset([
  ["cost-explorer.get_cost_and_usage", { TimePeriod: { Start: "2026-03-22", End: "2026-03-30" } }, UTC_DAYS],
  ["open-meteo.forecast", { start_date: "2026-03-22", end_date: "2026-03-29", timezone: "GMT" }, UTC_DAYS],
  ["kubectl.logs", { "since-time": FROM }, [UP_TO_NOW]],
  ["kubernetes.pod_log", { sinceTime: FROM }, [UP_TO_NOW]],
  [sentry("search_issues"), { period: "14d" }, [{ from: "2026-03-17T08:30:00Z", to: FROM }, UP_TO_NOW]],
  [
    sentry("search_events search_issue_events get_profile"),
    { period: "202h" },
    [{ from: "2026-03-22T22:30:00Z", to: FROM }, UP_TO_NOW],
  ],
]);

describe("last week", () => {
  test.each(EXACT)("is one exact call of %s", (preset, values) => {
    expect(plan("last week", preset)).toMatchObject({ calls: [{ sent: { from: FROM, to: TO } }], extra: [] });
    expect(valuesOf("last week", preset)).toEqual([values]);
  });

  test.each(WIDER)("is one wider call of %s", (preset, values, extra) => {
    expect(valuesOf("last week", preset)).toEqual([values]);
    expect(plan("last week", preset)).toMatchObject({ extra });
  });

  test("is written out above for every preset that takes it in one call", () => {
    expect([...EXACT, ...WIDER, grafana("query_tempo_metrics")].map(([name]) => name).sort()).toEqual(
      PRESETS.map(({ name }) => name).sort(),
    );
  });
});

test.each([
  ["slack.search", "yesterday", [{ query: "on:2026-03-30" }]],
  ["slack.search", "yesterday 2-4pm", [{ query: "on:2026-03-30" }]],
  ["sentry.events", "90m", [{ statsPeriod: "90m" }]],
  ["sentry-mcp.search_events", "90m", [{ period: "2h" }]],
  ["sentry-mcp.search_issues", "1h", [{ period: "24h" }]],
  ["kubectl.logs", "1d", [{ "since-time": "2026-03-30T08:30:00Z" }]],
  // 721 hours are 30 days and one hour.
  [
    "mcp-grafana.query_loki_logs",
    "2026-01",
    [
      { startRfc3339: "2025-12-31T23:00:00Z", endRfc3339: "2026-01-31T00:00:00Z" },
      { startRfc3339: "2026-01-31T00:00:00Z", endRfc3339: "2026-01-31T23:00:00Z" },
    ],
  ],
  [
    "pagerduty.list_incidents",
    "2025-01..2025-07",
    [
      { since: "2024-12-31T23:00:00Z", until: "2025-06-29T23:00:00Z" },
      { since: "2025-06-29T23:00:00Z", until: "2025-07-31T22:00:00Z" },
    ],
  ],
  ["mcp-grafana.query_sql", "tomorrow", [{ start: "2026-03-31T22:00:00Z", end: "2026-04-01T22:00:00Z" }]],
  ["open-meteo.forecast", "tomorrow 2-4pm", [{ start_date: "2026-04-01", end_date: "2026-04-01", timezone: "GMT" }]],
])("%s takes %s", (preset, window, calls) => {
  expect(valuesOf(window, preset)).toEqual(calls);
});

test.each([
  ["prometheus.query_range", "tomorrow", "time-future"],
  ["honeycomb.query", "2026-03-23", "beyond-retention"],
  ["stripe.list_events", "2026-02", "beyond-retention"],
  ["cloudwatch.get_metric_data", "2024-11", "beyond-retention"],
  ["open-meteo.forecast", "2025-11", "beyond-retention"],
  ["sentry-mcp.search_issues", "91d", "no-form-holds"],
])("%s refuses %s as %s", (preset, window, refused) => {
  expect(plan(window, preset)).toEqual({ refused });
});

test.each([
  ["sentry.events", { statsPeriod: "24h", field: "title" }, { field: "title", start: FROM, end: TO }],
  ["honeycomb.query", { time_range: 7200, limit: 5 }, { limit: 5, start_time: FROM_SEC, end_time: TO_SEC }],
  ["kubectl.logs", { since: "1h", tail: 10 }, { tail: 10, "since-time": FROM }],
  ["stripe.list", { created: { lte: 1 }, limit: 5 }, { limit: 5, created: { gte: FROM_SEC, lt: TO_SEC } }],
  ["slack.search", { query: "outage on:2026-01-05" }, { query: "outage after:2026-03-22 before:2026-03-30" }],
  [
    "github.search",
    { q: "created:>=2026-01-01 is:pr" },
    { q: "is:pr created:2026-03-23T00:00:00+01:00..2026-03-29T23:59:59+02:00" },
  ],
])("a call of %s keeps its other arguments, and loses its old window", (preset, args, applied) => {
  expect(applyValues(args, valuesOf("last week", preset)[0], toPeriod(preset))).toEqual(applied);
});

// Under the whole period, so that an earlier form which would misread a later one's values shows.
test.each(PRESETS.map(({ name }) => name))("near clock changes, calls of %s read back as planned", (preset) => {
  const period = toPeriod(preset);
  let checked = 0;
  fc.assert(
    fc.property(askedNearChange, ({ window, context }) => {
      for (const { values, sent } of planCalls(window, period, context).calls ?? []) {
        expect(nanosOf(readCall(values, period, context).range)).toEqual(nanosOf(sent));
        checked++;
      }
    }),
    { numRuns: 25 },
  );
  expect(checked).toBeGreaterThan(0);
});
