import type { Preset } from "../preset.js";
import { bounds, RETENTION, UTC_SECONDS } from "../shared-parts.js";

const LOGS_SDK = "npm @aws-sdk/client-cloudwatch-logs 3.1184.0";

export const AWS: readonly Preset[] = [
  {
    name: "cloudwatch.get_metric_data",
    description: "CloudWatch metrics: GetMetricData",
    period: { forms: [bounds("StartTime", "EndTime", UTC_SECONDS, "exclusive")], direction: "past", retention: "455d" },
    options: {
      retention: 'How long points of your Period are kept: "3h" under a minute, "15d" for 1 minute, "63d" for 5.',
    },
    source: "npm @aws-sdk/client-cloudwatch 3.1183.0: GetMetricDataInput",
    unconfirmed: [
      "The spelling on the wire, which depends on the protocol. The JavaScript SDK wants `new Date(value)`.",
    ],
    notes: ["CloudWatch moves the start down to a whole minute; past 15 days to 5 minutes, and past 63 to an hour."],
  },
  {
    name: "cloudwatch-logs.start_query",
    description: "CloudWatch Logs Insights: StartQuery",
    period: {
      // AWS calls the end inclusive, but events are stamped in milliseconds: 23:59:59 could lose the last second's.
      forms: [bounds("startTime", "endTime", { as: "epoch-s" }, "exclusive")],
      direction: "past",
      capped: true,
    },
    options: RETENTION,
    source: `${LOGS_SDK}: StartQueryRequest`,
    unconfirmed: ["Whether the inclusive end covers its whole second. It is declared exclusive."],
  },
  {
    name: "cloudwatch-logs.filter_log_events",
    description: "CloudWatch Logs: FilterLogEvents",
    period: {
      forms: [bounds("startTime", "endTime", { as: "epoch-ms" }, "inclusive")],
      direction: "past",
      capped: true,
    },
    options: RETENTION,
    source: `${LOGS_SDK}: FilterLogEventsRequest`,
    unconfirmed: [],
  },
  {
    name: "cloudwatch-logs.get_log_events",
    description: "CloudWatch Logs: GetLogEvents",
    period: {
      forms: [bounds("startTime", "endTime", { as: "epoch-ms" }, "exclusive")],
      direction: "past",
      capped: true,
    },
    options: RETENTION,
    source: `${LOGS_SDK}: GetLogEventsRequest`,
    unconfirmed: [],
  },
  {
    name: "cost-explorer.get_cost_and_usage",
    description: "AWS Cost Explorer by day or month: GetCostAndUsage",
    period: {
      forms: [
        { ...bounds("/TimePeriod/Start", "/TimePeriod/End", { as: "date" }, "exclusive"), zone: { name: "UTC" } },
      ],
      direction: "past",
      // This month and the 13 before it.
      retention: "428d",
    },
    options: { retention: 'How far back this account keeps costs: "14d" by resource, or more with multi-year data.' },
    source: "npm @aws-sdk/client-cost-explorer 3.1183.0: DateInterval",
    unconfirmed: ["The zone of the dates. It is declared UTC."],
  },
];
