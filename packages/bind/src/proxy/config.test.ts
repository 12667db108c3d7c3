import { toPeriod } from "@time/period-form/presets";
import { expect, it } from "vitest";
import { METRICS } from "../../test/made-up-tools.js";
import { defineProxyConfig, PROXY_PRESETS, presetConfig } from "./index.js";

// Stored configs must keep opening: add to this, and change nothing.
it("reads every key of the format", () => {
  const declared = {
    period: METRICS,
    mode: "guard",
    onMismatch: "repair",
    safeToRepeat: false,
    defaultWindow: "last 1h",
    windowArgument: "time_window",
    when: { kind: ["range", null] },
  };
  const withOptions = { preset: "prometheus.query_range", step: "15s" };
  const tools = {
    declared: { ...declared, guesses: ["edge: end is exclusive."] },
    named: { period: "prometheus.query_range" },
    withOptions: { period: withOptions },
  };
  expect(defineProxyConfig({ tools }).tools).toEqual({
    declared,
    named: { period: toPeriod("prometheus.query_range") },
    withOptions: { period: toPeriod(withOptions) },
  });
});

it("takes a preset's `when`, unless the entry has its own", () => {
  const period = "mcp-grafana.query_prometheus";
  const { tools } = defineProxyConfig({
    tools: { a: { period }, b: { period: { preset: period } }, c: { period, when: {} } },
  });
  expect(Object.values(tools).map(({ when }) => when)).toEqual([
    { queryType: ["range", null] },
    { queryType: ["range", null] },
    {},
  ]);
});

it.each([
  [[], "config"],
  [{}, "tools"],
  [{ tool: {} }, "tool"],
  [{ tools: [] }, "tools"],
  [{ tools: { q: "prometheus.query_range" } }, "tools.q"],
  [{ tools: { q: { times: [{}] } } }, "tools.q.times.0.kind"],
  [{ tools: { q: { period: METRICS, safe: true } } }, "tools.q.safe"],
  [{ tools: { q: { period: "prometheus.query-rang" } } }, "tools.q.period"],
  [{ tools: { q: { period: { ...METRICS, maxRange: "soon" } } } }, "tools.q.period.maxRange"],
  [{ tools: { q: { period: METRICS, mode: "gaurd" } } }, "tools.q.mode"],
  [{ tools: { q: { period: METRICS, safeToRepeat: "yes" } } }, "tools.q.safeToRepeat"],
  [{ tools: { q: { period: METRICS, guesses: "none" } } }, "tools.q.guesses"],
])("names the fault in %j", (config, field) => {
  const fault = { code: "invalid_input", field, message: expect.stringContaining(field) };
  expect(() => defineProxyConfig(config)).toThrow(expect.objectContaining(fault));
});

it("has a ready config for each known server, under its tools' own names", () => {
  expect(PROXY_PRESETS).toEqual(["mcp-grafana", "sentry"]);
  expect(presetConfig("mcp-grafana").tools.query_loki_logs?.period).toEqual(toPeriod("mcp-grafana.query_loki_logs"));
  expect(presetConfig("sentry").tools.search_issues?.period).toEqual(toPeriod("sentry-mcp.search_issues"));
  expect(() => presetConfig("grafana" as never)).toThrow(/mcp-grafana/);
});
