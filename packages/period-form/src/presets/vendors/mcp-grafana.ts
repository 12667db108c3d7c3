import type { PeriodForm } from "../../declaration/form.js";
import type { OtherSpelling } from "../../declaration/habits.js";
import type { Period } from "../../declaration/period.js";
import type { Preset } from "../preset.js";
import { bounds, END_EDGE_UNKNOWN, LIMITS, since, type UnplacedBound, UTC_SECONDS } from "../shared-parts.js";
import { DASHBOARD_ISO, DASHBOARD_TIME, DASHBOARD_ZONE_UNKNOWN, LOKI_MAX_RANGE, LOKI_OPTIONS } from "./grafana.js";
import { WHISPER_EDGES } from "./graphite.js";
import { MAX_STEPS, PROMETHEUS_OPTIONS } from "./prometheus.js";

/** What tools that take a window in the same way have in common. */
type Family = Omit<Preset, "name" | "description" | "source">;

type Spelled = Required<Pick<Period, "forms">> & Pick<Period, "also">;

const WITHOUT_OFFSET: OtherSpelling[] = [
  { as: "epoch-ms", string: true },
  { as: "wall", zone: { name: "UTC" } },
];

const RELATIVE: UnplacedBound = { ...UTC_SECONDS, relative: true };

/**
 * The spellings of Grafana's time parser. It takes any digits for milliseconds, and a time with no offset for UTC.
 * Several tools drop the fraction on the way to their backend, so bounds are whole seconds.
 */
function parsed(from: string, to: string): Spelled {
  return {
    forms: [bounds(from, to, RELATIVE, "exclusive")],
    also: [...WITHOUT_OFFSET, { as: "date-math", zone: { name: "UTC" } }],
  };
}

/** As `parsed`, for a tool whose end is now when it is left out. */
function parsedUpToNow(from: string, to: string): Spelled {
  const { forms, also } = parsed(from, to);
  return { forms: [...forms, since(from, RELATIVE)], also };
}

function past(spelled: Spelled | PeriodForm[], facts?: Pick<Period, "capped" | "maxRange" | "also" | "steps">): Family {
  return {
    period: { ...(Array.isArray(spelled) ? { forms: spelled } : spelled), direction: "past", ...facts },
    options: LIMITS,
    unconfirmed: [END_EDGE_UNKNOWN],
  };
}

function tool(name: string, description: string, file: string, family: Family): Preset {
  return { name: `mcp-grafana.${name}`, description, source: `grafana/mcp-grafana: tools/${file}`, ...family };
}

const CAPPED = { capped: true } as const;
// A call that leaves `queryType` out is a range query too, though the schema states no default.
const RANGE_QUERY = { when: { queryType: ["range", null] } } as const;

const PROMETHEUS_TIME: UnplacedBound = { as: "iso", precision: "ms", utc: true, relative: "by-edge" };
const UP_TO_INSTANT = bounds("startTime", "endTime", PROMETHEUS_TIME, "inclusive");

const PROMETHEUS: Family = {
  // These tools parse their end as they do a start, so `now/d` there is midnight, and not the end of the day.
  ...past(
    [
      { ...UP_TO_INSTANT, to: { ...UP_TO_INSTANT.to, relative: false } },
      bounds("startTime", "endTime", PROMETHEUS_TIME, "exclusive"),
    ],
    { also: [...WITHOUT_OFFSET, { as: "now-offset" }], steps: { argument: "stepSeconds", max: MAX_STEPS } },
  ),
  options: PROMETHEUS_OPTIONS,
  unconfirmed: [],
};
const PROMETHEUS_LABELS = past(parsed("startRfc3339", "endRfc3339"), CAPPED);

const LOKI: Family = {
  ...past(parsedUpToNow("startRfc3339", "endRfc3339"), { maxRange: LOKI_MAX_RANGE }),
  options: LOKI_OPTIONS,
};
const LOKI_LOGS: Family = {
  ...LOKI,
  period: { ...LOKI.period, ...CAPPED, instant: true },
  unconfirmed: [],
  ...RANGE_QUERY,
};

const PYROSCOPE = past(parsedUpToNow("start_rfc_3339", "end_rfc_3339"));
const UP_TO_NOW = parsedUpToNow("start", "end");

/** A table or an index may hold rows of the future. */
function rows(spelled: Spelled): Family {
  const unconfirmed = [
    "Whether the end's second is included, which is up to the data source. It is declared exclusive.",
  ];
  return { period: { ...spelled, ...CAPPED }, options: LIMITS, unconfirmed };
}

const DOCUMENTS = rows(parsed("startTime", "endTime"));
const AGENTS = past(parsed("start_time", "end_time"), CAPPED);

/** The window applies only through a time macro in the query. */
const BY_MACRO: Family = {
  ...rows(parsed("start", "end")),
  when: {
    query: { includes: ["$__time", "$__from", "$__to", "$__unixEpoch", "$__date", "$timeFilter", "v.timeRange"] },
  },
};

const GRAPHITE: Family = {
  ...past(
    [
      bounds("from", "until", UTC_SECONDS, "inclusive", "exclusive"),
      { kind: "lookback", argument: "from", signed: true, units: "hd" },
    ],
    { also: [{ as: "graphite", zone: { name: "UTC" } }] },
  ),
  unconfirmed: [WHISPER_EDGES],
};

const SIFT: Family = {
  ...past([bounds("start", "end", UTC_SECONDS, "exclusive")]),
  notes: ["Each call starts an investigation."],
};

function dashboard(...spellings: UnplacedBound[]): Family {
  const forms = spellings.map((spelling) => bounds("/timeRange/from", "/timeRange/to", spelling, "exclusive"));
  return { period: { forms }, options: {}, unconfirmed: [END_EDGE_UNKNOWN, DASHBOARD_ZONE_UNKNOWN] };
}

const LINK = dashboard(DASHBOARD_TIME, { as: "iso", precision: "ms", relative: true });

const PICTURED = dashboard(DASHBOARD_TIME);
// Unlike a link's, these bounds reach the dashboard as they are.
const IMAGE: Family = { ...PICTURED, period: { ...PICTURED.period, also: [DASHBOARD_ISO] } };

const PANEL_QUERY: Family = {
  ...past(parsed("start", "end")),
  unconfirmed: [
    END_EDGE_UNKNOWN,
    "A rounded end such as `now/d`. It is read as the day's end, but a Prometheus panel takes its start.",
  ],
};

const ANNOTATIONS: Family = {
  period: { forms: [bounds("from", "to", { as: "epoch-ms" }, "inclusive")], ...CAPPED },
  options: {},
  unconfirmed: [],
  notes: ["It selects the annotations that overlap the window."],
};

const ALERT_GROUPS = past(
  [
    {
      kind: "joined",
      argument: "startedAt",
      as: "wall",
      precision: "s",
      joiner: "_",
      edge: "exclusive",
      zone: { name: "UTC" },
    },
  ],
  CAPPED,
);

export const MCP_GRAFANA: readonly Preset[] = [
  tool("query_prometheus", "A PromQL range query", "prometheus.go", {
    ...PROMETHEUS,
    period: { ...PROMETHEUS.period, instant: true },
    ...RANGE_QUERY,
  }),
  tool("query_prometheus_histogram", "A percentile of a histogram", "prometheus.go", PROMETHEUS),
  tool("list_prometheus_metric_names", "Prometheus metric names", "prometheus.go", {
    ...PROMETHEUS_LABELS,
    notes: ["Servers from before June 2026 take no window here."],
  }),
  tool("list_prometheus_label_names", "Prometheus label names", "prometheus.go", PROMETHEUS_LABELS),
  tool("list_prometheus_label_values", "Prometheus label values", "prometheus.go", PROMETHEUS_LABELS),
  tool("query_loki_logs", "A LogQL range query", "loki.go", LOKI_LOGS),
  tool("query_loki_stats", "The size of Loki streams", "loki.go", LOKI),
  tool("query_loki_patterns", "Patterns in Loki logs", "loki.go", LOKI),
  tool("list_loki_label_names", "Loki label names", "loki.go", LOKI),
  tool("list_loki_label_values", "Loki label values", "loki.go", LOKI),
  tool("analyze_loki_labels", "An audit of Loki labels", "loki_label_analyzer.go", LOKI),
  tool("search_tempo_traces", "A TraceQL search", "tempo.go", past(UP_TO_NOW, { ...CAPPED, maxRange: "168h" })),
  tool("query_tempo_metrics", "A TraceQL metrics query", "tempo.go", past(UP_TO_NOW, { maxRange: "24h" })),
  tool("query_pyroscope", "Profiles and their metrics", "pyroscope.go", PYROSCOPE),
  tool("list_pyroscope_label_names", "Pyroscope label names", "pyroscope.go", PYROSCOPE),
  tool("list_pyroscope_label_values", "Pyroscope label values", "pyroscope.go", PYROSCOPE),
  tool("list_pyroscope_profile_types", "Pyroscope profile types", "pyroscope.go", PYROSCOPE),
  tool("query_elasticsearch", "Elasticsearch or OpenSearch documents", "elasticsearch.go", DOCUMENTS),
  tool("query_quickwit", "Quickwit documents", "quickwit.go", DOCUMENTS),
  tool("query_cloudwatch", "CloudWatch metrics", "cloudwatch.go", past(UP_TO_NOW)),
  tool("query_cloud_logging", "Google Cloud logs", "cloudlogging.go", past(UP_TO_NOW, CAPPED)),
  tool("query_influxdb", "An InfluxQL or Flux query", "influxdb.go", BY_MACRO),
  tool("query_sql", "An SQL query", "sql/", BY_MACRO),
  tool("query_clickhouse", "A ClickHouse query, on servers without query_sql", "clickhouse.go", BY_MACRO),
  tool("query_snowflake", "A Snowflake query, on servers without query_sql", "snowflake.go", BY_MACRO),
  tool("query_athena", "An Athena query, on servers without query_sql", "athena.go", BY_MACRO),
  tool("query_graphite", "Graphite series", "graphite.go", GRAPHITE),
  tool("query_graphite_density", "The gaps in Graphite series", "graphite.go", GRAPHITE),
  tool("run_panel_query", "The queries of dashboard panels", "run_panel_query.go", PANEL_QUERY),
  tool("get_panel_image", "A picture of a panel or dashboard", "rendering.go", IMAGE),
  tool("generate_deeplink", "A link to a dashboard or to Explore", "navigation.go", LINK),
  tool("get_annotations", "Annotations", "annotations.go", ANNOTATIONS),
  tool("get_assertions", "The assertions on an entity", "asserts.go", past(parsed("startTime", "endTime"))),
  tool("list_alert_groups", "OnCall alert groups, by their start", "oncall.go", ALERT_GROUPS),
  tool("find_error_pattern_logs", "A Sift search for error patterns", "sift.go", SIFT),
  tool("find_slow_requests", "A Sift search for slow requests", "sift.go", SIFT),
  tool("agento11y_manage_conversations", "A search of LLM conversations", "agento11y.go", {
    ...AGENTS,
    when: { operation: "search" },
  }),
  tool("agento11y_manage_agents", "Agents by when they were last seen, or their scores", "agento11y_agents.go", {
    ...AGENTS,
    when: { operation: ["list", "list_version_scores"] },
  }),
  tool("agento11y_manage_experiments", "Experiments, by their creation", "agento11y_experiments_types.go", {
    ...past(parsed("from", "to"), CAPPED),
    when: { operation: ["list", "list_facets"] },
  }),
];
