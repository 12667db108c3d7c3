import type { Preset } from "../preset.js";
import { bounds, EDGES_UNKNOWN, overriding, UTC_SECONDS } from "../shared-parts.js";

export const PAGERDUTY: readonly Preset[] = [
  {
    name: "pagerduty.list_incidents",
    description: "PagerDuty incidents: GET /incidents",
    period: {
      forms: [bounds("since", "until", UTC_SECONDS, "exclusive")],
      overrides: overriding("date_range"),
      direction: "past",
      maxRange: "180d",
      capped: true,
    },
    options: {},
    source: "PagerDuty/api-schema@91a06fb: reference/REST/openapiv3.json",
    proof: "stand-in",
    unconfirmed: [
      EDGES_UNKNOWN,
      "How the limit of 6 months is counted. It is declared as 180 days, which fits any 6 months.",
    ],
  },
];
