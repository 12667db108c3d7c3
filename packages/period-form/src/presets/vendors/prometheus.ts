import type { Preset } from "../preset.js";
import { bounds, RETENTION } from "../shared-parts.js";

/** Prometheus refuses a range of more steps than this. */
export const MAX_STEPS = 11_000;

export const PROMETHEUS_OPTIONS: Preset["options"] = {
  step: 'The step, such as "15s", for a plan that is made before there is a call to take it from.',
  ...RETENTION,
};

export const PROMETHEUS: readonly Preset[] = [
  {
    name: "prometheus.query_range",
    description: "Prometheus range queries: GET /api/v1/query_range",
    period: {
      forms: [
        bounds("start", "end", { as: "iso", precision: "ms", utc: true }, "inclusive"),
        bounds("start", "end", { as: "epoch-s", precision: "ms" }, "inclusive"),
      ],
      also: [{ as: "epoch-s" }, { as: "iso" }],
      urlEncoded: true,
      steps: { argument: "step", max: MAX_STEPS },
      direction: "past",
    },
    options: PROMETHEUS_OPTIONS,
    source: "prometheus/prometheus@d15adb9ad7: docs/querying/api.md, web/api/v1/api.go",
    proof: "Prometheus",
    unconfirmed: [],
    notes: [
      "You send `query` and `step`. The bounds choose the instants at which the query is evaluated, not the samples.",
    ],
  },
];
