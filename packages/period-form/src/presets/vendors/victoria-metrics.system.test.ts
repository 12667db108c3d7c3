import { resolveWindow } from "@time/range/resolve";
import { beforeAll, describe, expect, test } from "vitest";
import { NS } from "../../../test/arbitraries.js";
import { samplesEvery } from "../../../test/prometheus.js";
import { DAY, get, post, prove, recordsFor } from "../../../test/proofs/proof.js";
import { freePort, realProgram } from "../../../test/proofs/real-program.js";
import { applyValues, planCalls } from "../../index.js";
import { toPeriod } from "../index.js";

const records = recordsFor(NS.ms);
const { start } = realProgram();
let url: string;

beforeAll(async () => {
  const address = `127.0.0.1:${await freePort()}`;
  url = `http://${address}`;
  await start(
    ["victoria-metrics", `-httpListenAddr=${address}`, "-storageDataPath=data", "-retentionPeriod=100y"],
    `${url}/health`,
  );
  const minutes = samplesEvery(60, "2025-10-24T00:00:00Z", "2025-10-29T00:00:00Z").map(
    ({ epochSec }) => epochSec * 1000,
  );
  const series = { ticks: records.map((time) => Number(time / NS.ms)), minutes };
  const lines = Object.entries(series).map(([__name__, timestamps]) => ({
    metric: { __name__ },
    timestamps,
    values: timestamps.map(() => 1),
  }));
  await post(`${url}/api/v1/import`, lines.map((line) => JSON.stringify(line)).join("\n"));
  await get(`${url}/internal/force_flush`);
});

describe("export", () => {
  prove({
    period: "victoriametrics.export",
    records,
    base: { "match[]": "ticks" },
    async send(args) {
      const lines = (await get(`${url}/api/v1/export`, args)).split("\n").filter(Boolean);
      return lines.flatMap((line) => JSON.parse(line).timestamps.map((ms) => BigInt(ms) * NS.ms));
    },
    calls: [
      { start: DAY.fromSec, end: DAY.to },
      { start: "-26h", end: "-1h30m" },
    ],
  });
});

describe("query_range", () => {
  async function pointsOf(preset, zone, stepSec) {
    const context = { now: "2025-11-15T12:00:00Z", zone };
    const window = resolveWindow("2025-10-25..2025-10-26", context);
    const period = toPeriod(preset);
    const [{ values }] = planCalls(window, period, context).calls;
    const { result } = JSON.parse(
      await get(`${url}/api/v1/query_range`, applyValues({ query: "minutes", step: stepSec }, values, period)),
    ).data;
    const wanted = samplesEvery(stepSec, window.range.from, window.range.to).map(({ epochSec }) => epochSec);
    return [result[0].values.map(([sec]) => sec), wanted];
  }

  test.each([
    ["Europe/Berlin", 60],
    ["Asia/Kathmandu", 1800],
  ])("two days in %s give a point every %i seconds", async (zone, stepSec) => {
    const [got, wanted] = await pointsOf("victoriametrics.query_range", zone, stepSec);
    expect(got).toEqual(wanted);
  });

  test("Prometheus's call is moved onto whole steps, out of the window", async () => {
    const [got, wanted] = await pointsOf("prometheus.query_range", "Asia/Kathmandu", 1800);
    expect(got[0]).toBeLessThan(wanted[0]);
  });
});
