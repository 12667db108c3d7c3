import type { OtherSpelling } from "../../declaration/habits.js";
import type { Preset } from "../preset.js";
import { bounds, END_EDGE_UNKNOWN, overriding, RETENTION, since, type UnplacedBound } from "../shared-parts.js";

/** Loki's `max_query_length` as it ships. Where it was raised this costs calls, and never data. */
export const LOKI_MAX_RANGE = "721h";

export const LOKI_OPTIONS: Preset["options"] = {
  maxRange: `This Loki's max_query_length, if it is not the default of "${LOKI_MAX_RANGE}".`,
  retention: 'The shorter of its retention_period and max_query_lookback, such as "30d".',
};

/** The spelling of a dashboard's URL. */
export const DASHBOARD_TIME: UnplacedBound = { as: "epoch-ms", string: true, relative: true };

/** A dashboard tells a spelling by its length, and so takes no other ISO 8601 than that of 24 characters. */
export const DASHBOARD_ISO: OtherSpelling = { as: "iso-ms-utc" };

export const DASHBOARD_ZONE_UNKNOWN = "The dashboard's zone. A rounded value such as `now/d` is read in UTC.";

const URL_LAYOUTS = ["YYYYMMDDTHHmmss", "YYYY-MM-DD HH:mm:ss"].map(
  (pattern) => ({ as: "wall", pattern, zone: { name: "UTC" } }) as const,
);

const LOKI_TIME: UnplacedBound = { as: "iso", precision: "ns", utc: true };

export const GRAFANA: readonly Preset[] = [
  {
    name: "loki.query_range",
    description: "Loki log queries: GET /loki/api/v1/query_range",
    period: {
      forms: [
        bounds("start", "end", LOKI_TIME, "exclusive"),
        since("start", LOKI_TIME),
        { kind: "lookback", argument: "since", signed: false, units: "smhdw", as: "compound" },
      ],
      // Loki takes up to ten digits for seconds and more for nanoseconds. As seconds, twelve or more are past 9999.
      also: [{ as: "epoch-s", precision: "ms" }, { as: "epoch-ns" }],
      urlEncoded: true,
      direction: "past",
      maxRange: LOKI_MAX_RANGE,
      capped: true,
    },
    options: LOKI_OPTIONS,
    source:
      "grafana/loki@65e30f8488: docs/sources/reference/loki-http-api.md, pkg/loghttp/params.go, pkg/validation/limits.go",
    unconfirmed: [],
    notes: ["A metric query steps as Prometheus does, so it may also give a point at the end itself."],
  },
  {
    name: "grafana.dashboard",
    description: "The time range in a Grafana dashboard's URL",
    period: {
      forms: [bounds("from", "to", { as: "epoch-ms", string: true }, "exclusive")],
      also: [
        DASHBOARD_ISO,
        { as: "date-math", zone: { argument: "timezone", name: "UTC" } },
        { as: "date", pattern: "YYYYMMDD", zone: { name: "UTC" } },
        ...URL_LAYOUTS,
      ],
      overrides: overriding("time time.window"),
      urlEncoded: true,
    },
    options: RETENTION,
    source:
      "grafana/grafana@00539250af: docs/sources/dashboards/time-range-controls.md; grafana/scenes@94fd302f7c: packages/scenes/src/utils/parseUrlParam.ts",
    unconfirmed: [
      END_EDGE_UNKNOWN,
      "The dashboard's own zone. With no `timezone`, a value such as `now/d` is read in UTC.",
    ],
  },
];
