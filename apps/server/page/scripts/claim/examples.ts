import type { Example } from "../pane/examples.js";

/** Made-up claims, each but the last with a mistake that models make. */
export const EXAMPLES: readonly Example[] = [
  {
    label: "Daylight saving ignored",
    values: {
      start: "2026-03-07T12:00:00-05:00",
      duration: "P1D",
      "claim.result": "2026-03-08T12:00:00-05:00",
      zone: "America/New_York",
    },
  },
  {
    label: "Past the month's end",
    values: { start: "2026-01-31T10:00:00Z", duration: "P1M", "claim.result": "2026-03-03T10:00:00Z" },
  },
  {
    label: "Months read as minutes",
    values: {
      start: "2020-05-27T12:00:00Z",
      direction: "subtract",
      duration: "P10M",
      "claim.result": "2020-05-27T11:50:00Z",
    },
  },
  {
    label: "Weekend counted",
    values: {
      start: "2026-04-02T09:00:00+01:00",
      duration: "P5D",
      "claim.result": "2026-04-07T09:00:00+01:00",
      business_days: true,
      "business_days.holidays": "2026-04-03, 2026-04-06",
    },
  },
  {
    label: "A right claim",
    values: { start: "2024-01-31T10:00:00Z", duration: "P1M", "claim.result": "2024-02-29T10:00:00Z" },
  },
];
