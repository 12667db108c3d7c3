import type { Period } from "../../declaration/period.js";
import type { Preset } from "../preset.js";
import { bounds, RETENTION, since, type UnplacedBound } from "../shared-parts.js";

const TIME: UnplacedBound = { as: "iso", precision: "ms", utc: true };

const PERIOD: Period = {
  forms: [bounds("start", "end", TIME, "inclusive"), since("start", TIME)],
  also: [{ as: "epoch-s" }, { as: "offset" }],
  urlEncoded: true,
  direction: "past",
};

const SHARED = { options: RETENTION, source: "VictoriaMetrics 1.79", proof: "VictoriaMetrics", unconfirmed: [] };

export const VICTORIA_METRICS: readonly Preset[] = [
  {
    name: "victoriametrics.query_range",
    description: "VictoriaMetrics range queries: GET /api/v1/query_range",
    // For its cache, the server moves a range of 50 points or more onto whole steps.
    period: { ...PERIOD, overrides: [{ argument: "nocache", setTo: "1" }], steps: { argument: "step", max: 29_999 } },
    ...SHARED,
  },
  {
    name: "victoriametrics.export",
    description: "VictoriaMetrics samples: GET /api/v1/export",
    period: PERIOD,
    ...SHARED,
  },
];
