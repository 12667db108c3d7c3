// Calls as people and models write them: other spellings, overriding arguments, and windows inside queries.
import { resolveWindow } from "@time/range/resolve";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkCall } from "../check/index.js";
import { applyValues, planCalls, readCall } from "../index.js";
import { PRESETS, toPeriod } from "./index.js";

// A Tuesday, two days after Berlin's clocks went forward.
const BERLIN = { now: "2026-03-31T08:30:00Z", zone: "Europe/Berlin" };
const [FROM, TO] = ["2026-03-29T22:00:00Z", "2026-03-30T22:00:00Z"];
const [FROM_SEC, TO_SEC] = [Date.parse(FROM) / 1000, Date.parse(TO) / 1000];
const RANGE = { range: { "@timestamp": { gte: FROM, lt: TO } } };
const MATCH = { match: { message: "error" } };
const JQL = `created >= ${FROM_SEC}000 AND created < ${TO_SEC}000`;
const INFLUXQL = `time >= ${FROM_SEC}000000000 AND time < ${TO_SEC}000000000`;

const check = (preset, args, window = "yesterday") => checkCall(args, window, toPeriod(preset), BERLIN);
const range = (bounds) => ({ query: { range: { "@timestamp": bounds } } });

// biome-ignore format: a line for each call
test.each([
  ["slack.conversations_history", { oldest: FROM_SEC, latest: `${TO_SEC - 1}.999999`, inclusive: true }],
  ["slack.conversations_history", { oldest: Number(`${FROM_SEC - 1}.999999`), latest: TO_SEC, inclusive: "false" }],
  ["slack.search", { query: "outage during:2026-03-30" }],
  ["stripe.list", { "created[gte]": `${FROM_SEC}`, "created[lt]": TO_SEC }],
  ["splunk.search", { earliest_time: FROM_SEC, latest_time: TO }],
  ["splunk.search", { earliest_time: "-1d@d", latest_time: "@d" }],
  ["splunk.search", { earliest_time: "@w1", latest_time: "@w+2days" }],
  ["splunk.search", { earliest_time: "-24h", latest_time: "now" }, "24h"],
  ["splunk.search", { earliest_time: "-mon@mon", latest_time: "@mon" }, "2026-02"],
  ["splunk.search", { search: 'search error earliest="03/30/2026:00:00:00" latest=@d [search earliest=-9d]', earliest_time: "0" }],
  ["github.search", { q: "cats created:2026-03-23..*" }, "since 2026-03-23T00:00:00Z"],
  ["github.search", { q: "created:2026-03-30" }, "2026-03-30T00:00:00Z/2026-03-31T00:00:00Z"],
  ["github.search", { q: `created:${FROM}..2026-03-30` }, `${FROM}/2026-03-31T00:00:00Z`],
  ["kubectl.logs", { since: "1h30m" }, "90m"],
  ["loki.query_range", { since: "1.5h" }, "90m"],
  ["loki.query_range", { start: FROM_SEC, end: `${TO_SEC}000000000` }],
  ["kubernetes.pod_log", { sinceSeconds: "5400" }, "90m"],
  ["prometheus.query_range", { start: FROM_SEC, end: "2026-03-30T21:59:59.999Z" }],
  ["datadog.query_metrics", { from: `${FROM_SEC}`, to: `${TO_SEC}` }],
  ["stripe.list", { created: { gt: "soon", lt: TO_SEC } }, undefined, "unreadable"],
  ["stripe.list", { created: { lt: TO_SEC } }, undefined, "wider"],
  ["datadog.search_logs", { filter: { from: "now-1d/d", to: "now-1d/d" }, options: { timezone: "Europe/Berlin" } }],
  ["datadog.search_logs", { filter: { from: "2026-03-30T00:00:00", to: TO }, options: { timezone: "UTC+2" } }],
  ["grafana.dashboard", { from: "2026-03-29T22:00:00.000Z", to: TO_SEC * 1000 }],
  ["grafana.dashboard", { from: FROM, to: TO }, undefined, "unreadable"],
  ["mcp-grafana.get_panel_image", { timeRange: { from: "2026-03-29T22:00:00.000Z", to: "2026-03-30T22:00:00.000Z" } }],
  ["grafana.dashboard", { from: "now-1d/d", to: "now-1d/d", timezone: "browser" }],
  ["jaeger-mcp.search_traces", { start_time_min: "-1h30m", start_time_max: "now" }, "90m"],
  ["mcp-grafana.query_prometheus", { startTime: "now-1.5h", endTime: "now" }, "90m"],
  ["mcp-grafana.query_loki_logs", { startRfc3339: "now-1h30m" }, "90m"],
  ["sentry.events", { statsPeriodStart: "2070m", statsPeriodEnd: "630m", start: "x" }],
  ["honeycomb.query", { time_range: 86_400, end_time: TO_SEC }],
  ["open-meteo.forecast", { past_days: 1, forecast_days: 0, timezone: "Europe/Berlin" }],
  ["elasticsearch.range", { query: { bool: { must: MATCH, filter: [{ term: { a: 1 } }, RANGE] } } }],
  ["elasticsearch.range", range({ gte: FROM_SEC, lte: TO_SEC - 1, format: "epoch_second" })],
  ["elasticsearch.range", range({ gte: "now-1d/d", lt: "2026-03-30||+1d", time_zone: "+02:00" })],
  ["gmail.search", { q: `from:amy newer:${FROM_SEC} before:${TO_SEC}` }],
  ["gmail.search", { q: "after:2026/03/30 before:3/31/2026" }, "2026-03-30T07:00:00Z/2026-03-31T07:00:00Z"],
  ["gmail.search", { q: "newer_than:2d" }, "48h"],
  ["jira.search", { jql: `project = A and (createdDate>='2026/03/30' AND created < "2026-03-31 00:00") ORDER BY created` }],
  ["jira.search", { jql: "created >= startOfDay(-1) AND created <= endOfDay(-1)" }],
  ["jira.search", { jql: 'created >= "-1h 30m"' }, "90m"],
  ["jira.search", { jql: 'created >= "2026-03-30" AND created <= "2026-03-30"' }, undefined, "narrower"],
  ["jira.search", { jql: `summary ~ "${JQL}"` }, undefined, "absent"],
  ["jira.search", { jql: `priority = High OR ${JQL}` }, undefined, "unreadable"],
  ["influxdb.query", { q: "SELECT * FROM cpu WHERE time > now() - 90m" }, "90m"],
])("%s reads %j", (preset, args, window = "yesterday", verdict = "exact") => {
  expect(check(preset, args, window).verdict).toBe(verdict);
});

describe("what overrides the window", () => {
  // biome-ignore format: a line for each call
  test.each([
    ["pagerduty.list_incidents", { since: FROM, until: TO }, { date_range: "all" }],
    ["sentry.events", { start: FROM, end: TO }, { statsPeriodStart: "14d" }],
    ["open-meteo.forecast", { start_date: "2026-03-29", end_date: "2026-03-30", timezone: "GMT" }, { past_days: 3 }],
    ["grafana.dashboard", { from: `${FROM_SEC}000`, to: `${TO_SEC}000` }, { time: 1, "time.window": 2 }],
    ["datadog.search_logs", { filter: { from: `${FROM_SEC}000`, to: `${TO_SEC}000` } }, { options: { timeOffset: 60 } }],
    ["slack.search", { query: "outage on:2026-03-30" }, { query: "outage on:2026-03-30 during:january" }],
    ["slack.search", { query: "outage on:2026-03-30" }, { query: "outage on:2026-03-30 before:2026-01-01" }],
    ["stripe.list", { "created[gte]": FROM_SEC, "created[lt]": TO_SEC }, { "created[lte]": 5 }],
    ["gmail.search", { q: `after:${FROM_SEC} before:${TO_SEC}` }, { q: `after:${FROM_SEC} before:${TO_SEC} older_than:1y` }],
    ["jira.search", { jql: JQL }, { jql: `${JQL} AND created = 5` }],
    ["elasticsearch.range", range({ gte: FROM, lt: TO }), range({ gte: FROM, lt: TO, lte: FROM })],
    ["elasticsearch.range", range({ gte: FROM, lt: TO }), range({ gte: FROM, lt: TO, format: "epoch_second" })],
  ])("is named, and removed by the fix: %s %j with %j", (preset, right, overriding) => {
    const { verdict, causes, fix } = check(preset, { ...right, ...overriding });
    expect({ verdict, causes, fix }).toEqual({ verdict: "unreadable", causes: ["overridden"], fix: [right] });
  });

  test("is named in the advice", () => {
    expect(check("pagerduty.list_incidents", { date_range: "all" }).explanation).toContain('and no "date_range"');
  });
});

// biome-ignore format: a call, and the same for yesterday
test.each([
  ["elasticsearch.range", { query: MATCH }, { query: { bool: { must: [MATCH], filter: [RANGE] } } }],
  ["elasticsearch.range", { query: { ...MATCH, ...RANGE } }, { query: { bool: { must: [MATCH], filter: [RANGE] } } }],
  ["elasticsearch.range", { query: { bool: { must: MATCH } } }, { query: { bool: { must: MATCH, filter: [RANGE] } } }],
  ["elasticsearch.range", range({ gt: 5, format: "epoch_second", boost: 2 }), range({ boost: 2, gte: FROM, lt: TO })],
  ["jira.search", { jql: "a = 1 or b = 2 order by rank" }, { jql: `(a = 1 or b = 2) AND ${JQL} order by rank` }],
  ["jira.search", { jql: 'created > -1w AND text ~ "a  AND b"' }, { jql: `text ~ "a  AND b" AND ${JQL}` }],
  ["influxdb.query", { q: "SELECT a FROM m GROUP BY time(1h) -- b" }, { q: `SELECT a FROM m WHERE ${INFLUXQL} GROUP BY time(1h)` }],
  ["influxdb.query", { q: "SELECT a FROM m WHERE h =~ /'or;/ AND now() - 1d < time" }, { q: `SELECT a FROM m WHERE h =~ /'or;/ AND ${INFLUXQL}` }],
  ["splunk.search", { search: "search a AND earliest=-1d AND b [search earliest=-2d] | head" }, { search: "search a AND b [search earliest=-2d] | head", earliest_time: `${FROM_SEC}.000`, latest_time: `${TO_SEC}.000` }],
  ["slack.conversations_history", { inclusive: true }, { oldest: `${FROM_SEC - 1}.999999`, latest: `${TO_SEC}.000000` }],
  ["git.log", { after: "yesterday" }, { since: FROM, until: "2026-03-30T21:59:59Z" }],
])("%s keeps the rest of %j", (preset, args, fixed) => {
  expect(check(preset, args).fix).toEqual([fixed]);
  expect(check(preset, fixed).verdict).toBe("exact");
});

test("advice on a window inside a query shows the whole query", () => {
  expect(check("elasticsearch.range", { query: MATCH }).explanation).toContain(JSON.stringify(MATCH));
});

test.each([
  [{ oldest: `${FROM_SEC + 7200}`, latest: `${TO_SEC + 7200}` }, ["zone-dropped"]],
  [{ oldest: `${FROM_SEC}` }, ["end-left-out"]],
  [{ oldest: `${FROM_SEC}`, latest: `${TO_SEC}` }, ["start-edge"]],
])("Slack's excluded microsecond does not hide the cause of %j", (args, causes) => {
  expect(check("slack.conversations_history", args).causes).toEqual(causes);
});

test.each([
  ["prometheus.query_range", { step: "5s" }, 2],
  ["prometheus.query_range", { step: 0.5 }, 16],
  ["prometheus.query_range", { step: "1m30s" }, 1],
  ["mcp-grafana.query_prometheus", { stepSeconds: 5 }, 2],
  ["mcp-grafana.search_tempo_traces", {}, 5, "2026-01"],
  ["mcp-grafana.query_tempo_metrics", {}, 31, "2026-01"],
])("%s with %j takes %i calls", (preset, args, calls, window = "yesterday") => {
  expect(check(preset, args, window).fix).toHaveLength(calls);
});

test("a forecast is refused past its sixteenth day", () => {
  const plan = (day) =>
    planCalls(resolveWindow(day, { ...BERLIN, zone: "UTC" }), toPeriod("open-meteo.forecast"), BERLIN);
  expect([plan("2026-04-15").refused, plan("2026-04-16").refused]).toEqual([undefined, "time-future"]);
});

test.each([
  ["jira.search", { jql: "(".repeat(20_001) }, "at most 20000 characters"],
  ["splunk.search", { search: "(".repeat(20_001) }, "at most 20000 characters"],
  ["influxdb.query", { q: "a;".repeat(65) }, "at most 64 statements"],
])("%s refuses a query past its limit", (preset, args, words) => {
  expect(() => check(preset, args)).toThrow(words);
});

test("no text makes a preset throw", () => {
  const pieces = `now - + @ / || ( ) [ ] " ' \\ | ; 1 99999999999999999999 1.5 d h w0 mon ago * .. AND OR time created >= < earliest= after: startOfDay 2026-03-30`;
  const text = fc.array(fc.constantFrom(" ", ...pieces.split(" ")), { maxLength: 8 }).map((parts) => parts.join(""));
  const keys =
    "q jql query search since until from to start end earliest_time latest_time statsPeriodStart statsPeriodEnd past_days";
  const calls = fc.dictionary(fc.constantFrom(...keys.split(" ")), text, { minKeys: 12, maxKeys: 15 });
  const presets = fc.constantFrom(...PRESETS.filter(({ period }) => period.also || period.dialect));
  const survives = fc.property(presets, calls, text, ({ name }, call, gte) => {
    const period = toPeriod(name);
    const args = name === "elasticsearch.range" ? range({ gte, format: call.q }) : call;
    expect(readCall(args, period, BERLIN)).toHaveProperty("range");
    const [{ values }] = planCalls(resolveWindow("yesterday", BERLIN), period, BERLIN).calls;
    expect(applyValues(args, values, period)).not.toEqual(args);
  });
  fc.assert(survives, { numRuns: 3000 });
});
