import type { PeriodForm } from "../../declaration/form.js";
import type { Preset } from "../preset.js";
import { bounds, END_EDGE_UNKNOWN, overriding, RETENTION, UTC_SECONDS } from "../shared-parts.js";

const START_AND_END = bounds("start", "end", UTC_SECONDS, "exclusive");

// The server's schema takes /^\d+[hdw]$/, though the API behind it also takes minutes.
const PERIOD: PeriodForm = { kind: "lookback", argument: "period", signed: false, units: "hdw" };

const THROUGH_EXECUTE = "The server does not list this tool. It is called through `execute_sentry_tool`.";
const REWRITTEN = "Where the server has a model of its own, that model may replace `period` as it rewrites the query.";

const PROVEN = ["search_issues", "search_events", "get_monitor_details"];

function mcpTool(tool: string, description: string, forms: PeriodForm[], ...notes: string[]): Preset {
  return {
    name: `sentry-mcp.${tool}`,
    description,
    period: { forms, direction: "past", capped: true },
    options: RETENTION,
    source: "npm @sentry/mcp-server 0.39.0",
    ...(PROVEN.includes(tool) && { proof: "Sentry's MCP server" }),
    unconfirmed: forms.includes(START_AND_END) ? [END_EDGE_UNKNOWN] : [],
    notes,
  };
}

export const SENTRY: readonly Preset[] = [
  {
    name: "sentry.events",
    description: "Sentry events: GET /api/0/organizations/{org}/events/",
    period: {
      forms: [{ kind: "lookback", argument: "statsPeriod", signed: false, units: "smhdw" }, START_AND_END],
      also: [{ as: "wall", zone: { name: "UTC" } }],
      overrides: overriding("statsPeriodStart statsPeriodEnd"),
      dialect: "sentry",
      direction: "past",
      capped: true,
    },
    options: RETENTION,
    source:
      "getsentry/sentry-api-schema@a589a26: openapi-derefed.json; getsentry/sentry@009cc06d4c: src/sentry/api/utils.py",
    proof: "stand-in",
    unconfirmed: [END_EDGE_UNKNOWN, "The precision. Bounds are moved outward to whole seconds."],
    notes: ["A window up to now is written as `statsPeriod`, which counts from Sentry's clock, so send it at once."],
  },
];

export const SENTRY_MCP: readonly Preset[] = [
  mcpTool("search_issues", "Issues that were active in a look-back", [
    { kind: "lookback", argument: "period", signed: false, choices: ["24h", "7d", "14d", "30d", "90d"] },
  ]),
  mcpTool("search_events", "Errors, logs, spans and replays", [PERIOD], REWRITTEN),
  mcpTool("search_issue_events", "The events of one issue", [PERIOD], REWRITTEN, THROUGH_EXECUTE),
  mcpTool("get_profile", "The profile of a transaction", [PERIOD], THROUGH_EXECUTE),
  mcpTool("get_profile_details", "A part of a continuous profile", [START_AND_END], THROUGH_EXECUTE),
  mcpTool("get_monitor_details", "The check-ins of a cron monitor", [START_AND_END, PERIOD], THROUGH_EXECUTE),
  mcpTool("get_uptime_monitor_details", "The checks of an uptime monitor", [START_AND_END, PERIOD], THROUGH_EXECUTE),
  mcpTool("search_agent_conversations", "Conversations of AI agents", [START_AND_END, PERIOD], THROUGH_EXECUTE),
  mcpTool("get_agent_conversation_details", "One conversation of an AI agent", [START_AND_END], THROUGH_EXECUTE),
];
