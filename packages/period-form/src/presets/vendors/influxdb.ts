import type { OtherSpelling } from "../../declaration/habits.js";
import type { Preset } from "../preset.js";
import { comparisonTerms, RETENTION, termsOf } from "../shared-parts.js";

/** Where the dialect puts the zone of a `tz()` clause. */
const zone = { argument: "tz", name: "UTC" };

const ALSO: OtherSpelling[] = [
  { as: "iso", precision: "ns" },
  { as: "date", zone },
  { as: "wall", pattern: "YYYY-MM-DD HH:mm:ss", zone },
  { as: "influxql" },
];

export const INFLUXDB: readonly Preset[] = [
  {
    name: "influxdb.query",
    description: "InfluxDB, with time in the WHERE clause of InfluxQL: GET /query",
    period: {
      forms: termsOf("q", "time", { as: "epoch-ns" }),
      also: ALSO,
      overrides: comparisonTerms("q", "time"),
      openStart: true,
      dialect: "influxql",
      direction: "past",
    },
    options: RETENTION,
    source: "InfluxDB 1.6",
    proof: "InfluxDB",
    unconfirmed: [],
  },
];
