import { afterAll, describe, expect, test } from "vitest";
import { NS } from "../../test/arbitraries.js";
import { DAY, get, post, prove, RECENT_WINDOWS, recordsFor, WINDOWS } from "../../test/proofs/proof.js";
import { startStandIns } from "../../test/proofs/stand-ins.js";
import { PRESETS } from "./index.js";

const { from, to, fromSec, toSec, date, nextDate } = DAY;
const slashed = (text) => text.replaceAll("-", "/");

const STRIPE = {
  path: "/stripe/charges",
  stale: [{ "created[gt]": toSec, "created[lte]": 5 }, { created: { lte: 5 } }],
  calls: [
    { "created[gt]": `${fromSec}`, "created[lte]": toSec },
    { created: { gte: fromSec } },
    { created: { lte: fromSec } },
  ],
};

const PROOFS = {
  "slack.conversations_history": {
    path: "/slack/conversations.history",
    tick: 1000n,
    stale: [{ inclusive: true, oldest: 5 }],
    calls: [
      { oldest: fromSec, latest: toSec },
      { oldest: `${fromSec}`, latest: toSec, inclusive: true },
      { oldest: fromSec },
    ],
  },
  "slack.search": {
    path: "/slack/search.messages",
    windows: WINDOWS.filter(([expression]) => !expression.includes("pm")),
    base: { query: "outage" },
    stale: [{ query: "outage during:2020-01-01 before:2020-01-01" }],
    calls: [{ query: `during:${date}` }, { query: `before:${date}` }, { query: "after:2025-03-29 before:2025-03-31" }],
  },
  "stripe.list": STRIPE,
  "stripe.list_events": { ...STRIPE, windows: RECENT_WINDOWS },
  "github.search": {
    path: "/github/search/issues",
    base: { q: "is:pr" },
    stale: [{ q: "created:<2020-01-01 is:pr" }],
    calls: [`${date}..*`, `*..${date}`, date, `>${from}`, `<${date}`, `<=${from}`, `${from}..${date}`].map((range) => ({
      q: `created:${range}`,
    })),
  },
  "gmail.search": {
    path: "/gmail/messages",
    base: { q: "from:amy" },
    stale: [{ q: "older_than:9d newer:2020/01/01" }],
    calls: [
      { q: `after:${slashed(date)} older:${slashed(nextDate)}` },
      { q: `after:${fromSec}` },
      { q: "newer_than:2d" },
      { q: `before:${toSec}` },
    ],
  },
  "jira.search": {
    path: "/jira/search/jql",
    tick: NS.ms,
    base: { jql: "project = A ORDER BY created" },
    stale: [{ jql: 'created >= "-1h" AND project = A' }],
    calls: [
      { jql: `created > "${slashed(date)}" AND created <= "${date} 18:00"` },
      { jql: 'created >= "-26h"' },
      { jql: `created < "${date}"` },
    ],
  },
  "splunk.search": {
    path: "/splunk/search/jobs",
    tick: NS.ms,
    base: { search: "search error" },
    stale: [{ search: "search error earliest=-1h | head" }],
    calls: [
      { earliest_time: "-24h", latest_time: "now" },
      { earliest_time: "-2d@d", latest_time: "-1h@h" },
      { earliest_time: fromSec, latest_time: to },
      { search: "search error earliest=-1d@d", earliest_time: "-1h", latest_time: "-1h" },
    ],
  },
  "pagerduty.list_incidents": {
    path: "/pagerduty/incidents",
    stale: [{ date_range: "all" }],
    calls: [{ since: from, until: to }],
  },
  "datadog.search_logs": {
    path: "/datadog/logs/events/search",
    tick: NS.ms,
    isPost: true,
    stale: [{ filter: { from: "now-1h" }, options: { timezone: "Asia/Tokyo" } }],
    calls: [
      { filter: { from: "now-1d/d", to: "now-1d/d" }, options: { timezone: "Asia/Tokyo" } },
      { filter: { from: `${date}T10:00:00`, to: "now-1h" }, options: { timezone: "America/Lima" } },
    ],
  },
  "sentry.events": {
    path: "/sentry/events",
    stale: [{ statsPeriodStart: "14d", statsPeriodEnd: "7d" }, { statsPeriod: "1h" }],
    calls: [
      { statsPeriodStart: "2d", statsPeriodEnd: "1d", start: from, end: to },
      { statsPeriod: "5h", start: from, end: to },
    ],
  },
  "open-meteo.forecast": {
    path: "/open-meteo/forecast",
    windows: [["yesterday", "UTC"]],
    stale: [{ past_days: 3, forecast_days: 1 }],
    calls: [{ past_days: 1, timezone: "Asia/Tokyo" }],
  },
};

const records = new Map(Object.values(PROOFS).map(({ path, tick = NS.s }) => [path, recordsFor(tick)]));
const server = await startStandIns((path) => records.get(path));
afterAll(server.stop);

describe.each(Object.entries(PROOFS))("%s", (period, { path, isPost, ...proof }) => {
  async function send(args, account_zone) {
    const answer = await (isPost ? post : get)(`http://${server.host}${path}`, { ...args, account_zone });
    return JSON.parse(answer).map(BigInt);
  }
  prove({ ...proof, period, records: records.get(path), send });
});

test("the presets that claim a stand-in are these", () => {
  const claimed = PRESETS.filter(({ proof }) => proof === "stand-in").map(({ name }) => name);
  expect(claimed.sort()).toEqual(Object.keys(PROOFS).sort());
});
