import { expectOneOf } from "@time/instant/internal";
import { PRESETS } from "@time/period-form/presets";
import { defineProxyConfig, type ProxyConfig } from "./config.js";

/** The name of a ready config. */
export type ProxyPreset = "mcp-grafana" | "sentry";

/** How the names of each server's period presets begin. The rest of such a name is the tool's own. */
const PREFIXES: Readonly<Record<ProxyPreset, string>> = { "mcp-grafana": "mcp-grafana.", sentry: "sentry-mcp." };

/** The servers that have a ready config. */
export const PROXY_PRESETS: readonly ProxyPreset[] = /* @__PURE__ */ Object.keys(PREFIXES) as ProxyPreset[];

/** The ready config for a known server. It names every tool that some version of that server has. */
export function presetConfig(name: ProxyPreset): ProxyConfig {
  const prefix = PREFIXES[expectOneOf(name, "preset", PROXY_PRESETS)];
  const periods = PRESETS.map((preset) => preset.name).filter((period) => period.startsWith(prefix));
  const tools = Object.fromEntries(periods.map((period) => [period.slice(prefix.length), { period }]));
  return defineProxyConfig({ tools });
}
