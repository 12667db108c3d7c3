import type { Preset } from "../preset.js";
import { bounds, RETENTION, since, type UnplacedBound } from "../shared-parts.js";

const NANOSECONDS: UnplacedBound = { as: "iso", precision: "ns", utc: true };

const END_BY_STORE = "The end edge. It is declared exclusive, as specified, but the in-memory store includes the end.";

export const JAEGER: readonly Preset[] = [
  {
    name: "jaeger.find_traces",
    description: "Jaeger traces by the start of a span: GET /api/v3/traces",
    period: {
      forms: [
        bounds("query.startTimeMin", "query.startTimeMax", NANOSECONDS, "exclusive"),
        bounds("query.start_time_min", "query.start_time_max", NANOSECONDS, "exclusive"),
      ],
      direction: "past",
      capped: true,
    },
    options: RETENTION,
    source:
      "jaegertracing/jaeger-idl@74be563: proto/api_v3/query_service.proto; jaegertracing/jaeger@10c1cfd4da: cmd/jaeger/internal/extension/jaegerquery/internal/apiv3/query_parser.go",
    unconfirmed: [END_BY_STORE],
  },
  {
    name: "jaeger-mcp.search_traces",
    description: "Jaeger traces, through its own MCP server",
    period: {
      forms: [
        bounds("start_time_min", "start_time_max", NANOSECONDS, "exclusive"),
        since("start_time_min", NANOSECONDS),
        { kind: "lookback", argument: "start_time_min", signed: true, units: "smh" },
      ],
      also: [{ as: "offset" }],
      direction: "past",
      capped: true,
    },
    options: RETENTION,
    source: "jaegertracing/jaeger@8498073ff: cmd/jaeger/internal/extension/jaegerquery/internal/",
    unconfirmed: [END_BY_STORE],
  },
];
