import { afterAll, beforeAll, expect, it } from "vitest";
import { type Prometheus, samplesEvery, startPrometheus } from "../../../../../packages/period-form/test/prometheus.js";
import { connect, METRICS_SERVER, textsOf } from "../../../test/proxy/connect.js";

const CONFIG = JSON.stringify({
  tools: { query_range: { period: { preset: "prometheus.query_range", step: "60s" } } },
});

let prometheus: Prometheus;
beforeAll(async () => {
  const spring = samplesEvery(60, "2025-03-20T00:00:00Z", "2025-04-05T00:00:00Z");
  const autumn = samplesEvery(60, "2025-10-24T00:00:00Z", "2025-10-29T00:00:00Z");
  prometheus = await startPrometheus({ ticks: [...spring, ...autumn] });
});
afterAll(() => prometheus?.stop());

it.each([
  ["2025-03-25", "Tuesday 2025-03-25", "2025-03-24T23:00:00Z", "2025-03-25T23:00:00Z", 24 * 60],
  ["2025-03-30", "Sunday 2025-03-30", "2025-03-29T23:00:00Z", "2025-03-30T22:00:00Z", 23 * 60],
  ["2025-10-26", "Sunday 2025-10-26", "2025-10-25T22:00:00Z", "2025-10-26T23:00:00Z", 25 * 60],
  ["2025-03-22 to 2025-03-31", "Read in 2 calls", "2025-03-21T23:00:00Z", "2025-03-31T22:00:00Z", 239 * 60],
])("%s in Berlin gives exactly its points, with a receipt", async (window, words, from, to, count) => {
  const { client } = await connect(
    ["--config", CONFIG, "--", ...METRICS_SERVER],
    {},
    { PROMETHEUS_URL: prometheus.url },
  );
  const result = await client.callTool({ name: "query_range", arguments: { query: "ticks", step: "60s", window } });

  const texts = textsOf(result);
  const points = texts.filter((text) => text.startsWith("[")).flatMap((text) => JSON.parse(text));
  expect(points).toHaveLength(count);
  expect(points).toEqual(samplesEvery(60, from, to).map(({ epochSec }) => epochSec));
  expect(texts.at(-1)).toContain(words);
  const range = { from, to };
  expect(result._meta?.["attime/receipt"]).toEqual({
    asked: range,
    read: range,
    extra: [],
    missing: [],
    text: texts.at(-1),
  });
});
