import type { DialectName } from "../declaration/habits.js";
import { HONEYCOMB, OPEN_METEO, SENTRY } from "./counted-windows.js";
import type { Dialect } from "./dialect.js";
import { ELASTICSEARCH } from "./elasticsearch.js";
import { INFLUXQL, JQL } from "./query-languages.js";
import { SPLUNK } from "./splunk.js";

/** The code of each dialect. */
export const DIALECTS: Readonly<Record<DialectName, Dialect>> = {
  elasticsearch: ELASTICSEARCH,
  jql: JQL,
  influxql: INFLUXQL,
  splunk: SPLUNK,
  sentry: SENTRY,
  honeycomb: HONEYCOMB,
  "open-meteo": OPEN_METEO,
};
