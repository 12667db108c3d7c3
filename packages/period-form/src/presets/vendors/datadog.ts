import type { Preset } from "../preset.js";
import { bounds, EDGES_UNKNOWN, overriding, RETENTION } from "../shared-parts.js";

const SDK = "npm @datadog/datadog-api-client 1.64.0";

const zone = { argument: "/options/timezone", name: "UTC" };

export const DATADOG: readonly Preset[] = [
  {
    name: "datadog.query_metrics",
    description: "Datadog metrics, v1: GET /api/v1/query",
    period: { forms: [bounds("from", "to", { as: "epoch-s" }, "exclusive")], urlEncoded: true, direction: "past" },
    options: RETENTION,
    source: `${SDK}: MetricsApiQueryMetricsRequest`,
    unconfirmed: [EDGES_UNKNOWN],
  },
  {
    name: "datadog.query_timeseries",
    description: "Datadog metrics, v2: POST /api/v2/query/timeseries",
    period: {
      forms: [bounds("/data/attributes/from", "/data/attributes/to", { as: "epoch-ms" }, "exclusive")],
      direction: "past",
    },
    options: RETENTION,
    source: `${SDK}: TimeseriesFormulaRequestAttributes`,
    unconfirmed: [],
  },
  {
    name: "datadog.search_logs",
    description: "Datadog logs: POST /api/v2/logs/events/search",
    period: {
      forms: [bounds("/filter/from", "/filter/to", { as: "epoch-ms", string: true }, "exclusive")],
      also: [
        { as: "iso", precision: "ms" },
        { as: "wall", precision: "ms", zone },
        { as: "date-math", zone },
      ],
      overrides: overriding("/options/timeOffset /options/time_offset"),
      direction: "past",
      capped: true,
    },
    options: RETENTION,
    source: `${SDK}: LogsQueryFilter, LogsQueryOptions`,
    proof: "stand-in",
    unconfirmed: [
      EDGES_UNKNOWN,
      "How date math rounds. It is read as Grafana's.",
      "Whether `options.timezone` still applies: newer docs call it deprecated. It is read, and never written.",
    ],
  },
];
