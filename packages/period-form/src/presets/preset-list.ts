import type { Preset } from "./preset.js";
import { AWS } from "./vendors/aws.js";
import { DATADOG } from "./vendors/datadog.js";
import { ELASTICSEARCH } from "./vendors/elasticsearch.js";
import { GITHUB } from "./vendors/github.js";
import { GOOGLE } from "./vendors/google.js";
import { GRAFANA } from "./vendors/grafana.js";
import { GRAPHITE } from "./vendors/graphite.js";
import { HONEYCOMB } from "./vendors/honeycomb.js";
import { INFLUXDB } from "./vendors/influxdb.js";
import { JAEGER } from "./vendors/jaeger.js";
import { JIRA } from "./vendors/jira.js";
import { KUBERNETES } from "./vendors/kubernetes.js";
import { MCP_GRAFANA } from "./vendors/mcp-grafana.js";
import { MICROSOFT } from "./vendors/microsoft.js";
import { OPEN_METEO } from "./vendors/open-meteo.js";
import { PAGERDUTY } from "./vendors/pagerduty.js";
import { PROGRAMS } from "./vendors/programs.js";
import { PROMETHEUS } from "./vendors/prometheus.js";
import { SENTRY, SENTRY_MCP } from "./vendors/sentry.js";
import { SLACK } from "./vendors/slack.js";
import { SPLUNK } from "./vendors/splunk.js";
import { STRIPE } from "./vendors/stripe.js";
import { VICTORIA_METRICS } from "./vendors/victoria-metrics.js";

const OF_MCP_SERVERS: readonly Preset[] = [...MCP_GRAFANA, ...SENTRY_MCP];

/** Every preset: monitoring APIs, other APIs, then the tools of MCP servers. */
export const PRESETS: readonly Preset[] = [
  ...PROMETHEUS,
  ...VICTORIA_METRICS,
  ...GRAFANA,
  ...ELASTICSEARCH,
  ...INFLUXDB,
  ...GRAPHITE,
  ...DATADOG,
  ...SPLUNK,
  ...SENTRY,
  ...HONEYCOMB,
  ...JAEGER,
  ...KUBERNETES,
  ...PROGRAMS,
  ...PAGERDUTY,
  ...AWS,
  ...MICROSOFT,
  ...GOOGLE,
  ...SLACK,
  ...GITHUB,
  ...JIRA,
  ...STRIPE,
  ...OPEN_METEO,
  ...OF_MCP_SERVERS,
];

/** The preset of exactly that name, or `undefined`. */
export function findPreset(name: string): Preset | undefined {
  return PRESETS.find((preset) => preset.name === name);
}

/** The presets that known MCP servers have for a tool of this name. */
export function presetsOfTool(tool: string): Preset[] {
  const ending = `.${tool}`;
  return OF_MCP_SERVERS.filter(({ name }) => name.endsWith(ending));
}
