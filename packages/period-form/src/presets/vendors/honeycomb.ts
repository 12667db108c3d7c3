import type { Preset } from "../preset.js";
import { bounds, EDGES_UNKNOWN, LIMITS } from "../shared-parts.js";

export const HONEYCOMB: readonly Preset[] = [
  {
    name: "honeycomb.query",
    description: "A Honeycomb query that is run through the Query Data API",
    period: {
      forms: [
        bounds("start_time", "end_time", { as: "epoch-s" }, "exclusive"),
        { kind: "lookback", argument: "time_range", signed: false, as: "count", units: "s" },
      ],
      dialect: "honeycomb",
      direction: "past",
      retention: "7d",
      maxRange: "7d",
    },
    options: LIMITS,
    source:
      "honeycombio/terraform-provider-honeycombio@06686a2b9f: client/query_spec.go; docs.honeycomb.io/api/tag/Query-Data",
    unconfirmed: [
      EDGES_UNKNOWN,
      "The steps to which Honeycomb truncates a range. An end that is not on a round time may lose its last part.",
    ],
    notes: ["The limits of 7 days are those of the Query Data API. Raise both options for a query on a board."],
  },
];
