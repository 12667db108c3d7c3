import { Counter, collectDefaultMetrics, Histogram, Registry } from "prom-client";

const BUCKETS_SEC = [0.0005, 0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10, 60];
// Named like counters, which `promtool` refuses. Each is the sum of another gauge that stays.
const MISNAMED_GAUGES = ["handles", "requests", "resources"].map((kind) => `nodejs_active_${kind}_total`);

/** What the service counts. A label only ever holds a route or a tool of ours, a status, a verdict or a cause. */
export interface Metrics {
  readonly registry: Registry;
  readonly requestSeconds: Histogram<"route" | "status">;
  readonly batchRows: Counter<"tool" | "version">;
  readonly auditedCalls: Counter<"verdict">;
  readonly findings: Counter<"cause">;
}

/** A fresh set of metrics, with those of the Node process. */
export function createMetrics(): Metrics {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  for (const name of MISNAMED_GAUGES) registry.removeSingleMetric(name);
  return {
    registry,
    requestSeconds: new Histogram({
      name: "attime_http_request_duration_seconds",
      help: "Time from a request's headers to the end of its response.",
      labelNames: ["route", "status"],
      buckets: BUCKETS_SEC,
      registers: [registry],
    }),
    auditedCalls: new Counter({
      name: "attime_audit_calls_total",
      help: "Tool calls with a time in them, in the spans that were sent.",
      labelNames: ["verdict"],
      registers: [registry],
    }),
    findings: new Counter({
      name: "attime_audit_findings_total",
      help: "Time mistakes in those spans, each under its likeliest cause.",
      labelNames: ["cause"],
      registers: [registry],
    }),
    batchRows: new Counter({
      name: "attime_batch_rows_total",
      help: "Rows of batches that got an answer or an error.",
      labelNames: ["tool", "version"],
      registers: [registry],
    }),
  };
}
