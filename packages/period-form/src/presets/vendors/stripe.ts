import type { Preset } from "../preset.js";
import { comparisonKeys, comparisons } from "../shared-parts.js";

const CREATED = {
  forms: comparisons("/created", { as: "epoch-s" }),
  overrides: comparisonKeys("/created"),
  urlEncoded: true,
  openStart: true,
};

export const STRIPE: readonly Preset[] = [
  {
    name: "stripe.list",
    description: "Stripe v1 lists that filter by created, such as GET /v1/charges",
    period: { ...CREATED, direction: "past", capped: true },
    options: {},
    source: "npm stripe 23.4.0: RangeQueryParam, ChargeListParams",
    proof: "stand-in",
    unconfirmed: [],
  },
  {
    name: "stripe.list_events",
    description: "Stripe events: GET /v1/events",
    period: { ...CREATED, direction: "past", retention: "30d", capped: true },
    options: {},
    source: "npm stripe 23.4.0: RangeQueryParam, the Events resource",
    proof: "stand-in",
    unconfirmed: [],
  },
];
