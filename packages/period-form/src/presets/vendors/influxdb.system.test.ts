import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll } from "vitest";
import { DAY, get, post, prove, recordsFor } from "../../../test/proofs/proof.js";
import { freePort, realProgram } from "../../../test/proofs/real-program.js";

const records = recordsFor(1n);
const { folder, start } = realProgram();
let url: string;

beforeAll(async () => {
  const address = `127.0.0.1:${await freePort()}`;
  url = `http://${address}`;
  const config = `reporting-enabled = false
    bind-address = "127.0.0.1:${await freePort()}"
    [meta]
    dir = "meta"
    [data]
    dir = "data"
    wal-dir = "wal"
    [monitor]
    store-enabled = false
    [http]
    bind-address = "${address}"`;
  writeFileSync(join(folder, "influxdb.conf"), config);
  await start(["influxd", "-config", "influxdb.conf"], `${url}/ping`);
  await post(`${url}/query?q=CREATE+DATABASE+proof`, "");
  await post(
    `${url}/write?db=proof`,
    records.flatMap((time) => ["a", "b"].map((host) => `cpu,host=${host} at="${time}" ${time}`)).join("\n"),
  );
});

async function send(args) {
  const [{ series = [], error }] = JSON.parse(await get(`${url}/query`, args)).results;
  if (error) throw new Error(error);
  return series.flatMap(({ values }) => values.map(([, at]) => BigInt(at)));
}

const where = (condition) => ({ q: `SELECT at FROM cpu WHERE host = 'a' AND ${condition}` });

prove({
  period: "influxdb.query",
  records,
  base: { db: "proof", q: "SELECT at FROM cpu WHERE host = 'a' OR host = 'none' ORDER BY time DESC LIMIT 5000" },
  send,
  stale: [
    where("time > now() - 1h GROUP BY host"),
    { q: "SELECT at FROM (SELECT at FROM cpu WHERE host =~ /a|'/) -- time > 1" },
  ],
  calls: [
    where(`time >= '${DAY.from}' AND time <= '${DAY.to}'`),
    where(`(time > '${DAY.date}' AND "time" <= '${DAY.nextDate}')`),
    where(`time > '${DAY.date} 10:00:00' AND time < '${DAY.date} 12:00:00' tz('Asia/Tokyo')`),
    where(`time > ${DAY.fromSec}s AND time <= ${DAY.toSec}000ms`),
    where("time > now() - 1d - 90m AND now() - 2h > time"),
  ],
});
