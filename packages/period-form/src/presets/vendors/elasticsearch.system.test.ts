import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { NS } from "../../../test/arbitraries.js";
import { DAY, post, prove, recordsFor } from "../../../test/proofs/proof.js";
import { freePort, realProgram } from "../../../test/proofs/real-program.js";

// A conda environment with the `opensearch` package, which `.ci/run` makes where any user can read it.
const PREFIX = process.env.OPENSEARCH_PREFIX ?? "/var/tmp/time-opensearch";
const HOME = join(PREFIX, "libexec/opensearch");
const NOBODY = 65_534;

const records = recordsFor(NS.ms);
const { folder, start } = realProgram();
let url: string;

beforeAll(async () => {
  const [port, transport] = [await freePort(), await freePort()];
  url = `http://127.0.0.1:${port}`;
  // The package leaves this folder out, and the server wants it.
  mkdirSync(join(HOME, "plugins"), { recursive: true });
  const config = join(folder, "config");
  cpSync(join(HOME, "config"), config, { recursive: true });
  const options = ["-Xms512m", "-Xmx512m", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", `-Djava.io.tmpdir=${folder}`];
  writeFileSync(join(config, "jvm.options"), [...options, `-javaagent:${HOME}/agent/opensearch-agent.jar`].join("\n"));
  const settings = {
    "network.host": "127.0.0.1",
    "http.port": port,
    "transport.port": transport,
    "discovery.type": "single-node",
    "path.data": join(folder, "data"),
    "path.logs": join(folder, "logs"),
    "cluster.routing.allocation.disk.threshold_enabled": false,
  };
  writeFileSync(join(config, "opensearch.yml"), JSON.stringify(settings));
  // OpenSearch does not run as root.
  const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (user.uid) execFileSync("chown", ["-R", `${NOBODY}`, folder]);
  const env = {
    PATH: process.env.PATH,
    OPENSEARCH_JAVA_HOME: join(PREFIX, "lib/jvm"),
    OPENSEARCH_PATH_CONF: config,
    OPENSEARCH_TMPDIR: folder,
  };
  await start([join(HOME, "bin/opensearch")], `${url}/_cluster/health`, { env, ...user });

  await post(`${url}/logs`, { mappings: { properties: { "@timestamp": { type: "date" } } } }, "PUT");
  const documents = records.flatMap((time) =>
    ["error", "other"].map((level) => ({ "@timestamp": Number(time / NS.ms), level })),
  );
  await post(
    `${url}/logs/_bulk?refresh=true`,
    documents.map((one) => `{"index":{}}\n${JSON.stringify(one)}\n`).join(""),
  );
});

async function send(args) {
  const { hits } = JSON.parse(await post(`${url}/logs/_search`, args)).hits;
  return hits.map(({ _source }) => BigInt(_source["@timestamp"]) * NS.ms);
}

const MATCH = { match: { level: "error" } };
const range = (bounds) => ({ range: { "@timestamp": bounds } });
const filtered = (...clauses) => ({ query: { bool: { must: MATCH, filter: clauses } } });
const between = (bounds) => filtered(range(bounds));

prove({
  period: "elasticsearch.range",
  records,
  base: { size: 5000, query: MATCH },
  send,
  stale: [
    { query: { bool: { should: [MATCH] } } },
    { query: { bool: { should: [MATCH], minimum_should_match: 1, filter: range({ gte: "now-1h" }) } } },
    { query: { ...MATCH, ...range({ gte: 1 }) } },
    between({ gt: 5, format: "epoch_second", time_zone: "+05:00" }),
    { ...filtered(range({ gte: "now-1h" }), range({ lte: "now" })), post_filter: range({ gte: "now-2h" }) },
  ],
  calls: [
    between({ gte: DAY.from, lte: DAY.to }),
    between({ lte: DAY.date }),
    between({ gt: DAY.from, lt: `${DAY.toSec}000` }),
    between({ gt: DAY.fromSec * 1000, lte: DAY.toSec * 1000 }),
    between({ gte: DAY.fromSec, lt: DAY.toSec, format: "epoch_second" }),
    between({ gt: DAY.fromSec, lte: DAY.toSec, format: "epoch_second" }),
    between({ gte: DAY.date, lte: DAY.date, time_zone: "-03:00" }),
    between({
      gte: DAY.date.replaceAll("-", "/"),
      lte: DAY.date.replaceAll("-", "/"),
      format: "epoch_millis||yyyy/MM/dd",
    }),
    between({ gte: `${DAY.date}T10:00`, lte: `${DAY.date}T12:00`, time_zone: "Asia/Tokyo" }),
    between({ gte: "now-1d/d", lt: "now/d", time_zone: "Europe/Berlin" }),
    between({ gt: "now-30h/h", lte: "now-5h/h" }),
    between({ gte: `${DAY.date}||-1d`, lt: `${DAY.date}||+1h/h` }),
    between({ from: DAY.from, to: DAY.to, include_upper: false }),
    filtered(range({ gte: DAY.from }), { constant_score: { filter: range({ lt: DAY.to }) } }),
  ],
});

test("the server rejects a range beside another clause", async () => {
  await expect(send({ query: { ...MATCH, ...range({ gte: 1 }) } })).rejects.toThrow("400");
});
