import type { Example } from "../pane/examples.js";

const json = (value: object) => JSON.stringify(value, null, 2);

/** Made-up calls, with mistakes that models make, and then plans. */
export const EXAMPLES: readonly Example[] = [
  {
    label: "Midnight sent as UTC",
    values: {
      window: "yesterday",
      zone: "America/New_York",
      now: "2026-03-24T09:30:00-04:00",
      preset: "pagerduty.list_incidents",
      arguments: json({ since: "2026-03-23T00:00:00Z", until: "2026-03-24T00:00:00Z" }),
    },
  },
  {
    label: "Last year's epoch",
    values: {
      window: "2026-03-23",
      zone: "UTC",
      preset: "cloudwatch-logs.filter_log_events",
      arguments: json({ startTime: 1742688000000, endTime: 1742774399999 }),
    },
  },
  {
    label: "Slack skips a day",
    values: {
      window: "since 2026-03-16",
      zone: "Europe/London",
      now: "2026-03-20T12:00:00Z",
      preset: "slack.search",
      arguments: json({ query: "deploy after:2026-03-16" }),
    },
  },
  {
    label: "One point too many",
    values: {
      window: "2026-03-29",
      zone: "Europe/Berlin",
      preset: "prometheus.query_range",
      arguments: json({ start: "2026-03-28T23:00:00Z", end: "2026-03-29T22:00:00Z" }),
    },
  },
  {
    label: "A tool's own schema",
    values: {
      window: "tomorrow at 3pm for 30 minutes",
      preset: "own",
      period: json({
        name: "create_event",
        inputSchema: {
          properties: { start: { type: "string", format: "date-time" }, duration_minutes: { type: "integer" } },
        },
      }),
    },
  },
  {
    label: "A tool with no end",
    values: { window: "last week", zone: "Asia/Tokyo", now: "2026-03-25T10:00:00+09:00", preset: "kubectl.logs" },
  },
  {
    label: "A call a day",
    values: {
      window: "2026-03-02 09:00 to 2026-03-04 17:00",
      zone: "America/Los_Angeles",
      preset: "own",
      period: json({ forms: [{ kind: "day", argument: "date", zone: { argument: "tz" } }] }),
    },
  },
];
