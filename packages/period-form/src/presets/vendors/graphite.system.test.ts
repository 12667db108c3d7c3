import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll } from "vitest";
import { NS } from "../../../test/arbitraries.js";
import { DAY, get, prove, RECENT_WINDOWS, recordsFor } from "../../../test/proofs/proof.js";
import { freePort, realProgram } from "../../../test/proofs/real-program.js";

const records = recordsFor(NS.s, RECENT_WINDOWS);
const { folder, start } = realProgram();
let url: string;

beforeAll(async () => {
  const address = `127.0.0.1:${await freePort()}`;
  url = `http://${address}`;
  const whisper = join(folder, "ticks.wsp");
  execFileSync("whisper-create", [whisper, "1s:4d"]);
  execFileSync("whisper-update", [whisper, ...records.map((time) => `${time / NS.s}:1`)]);
  const settings = ["STORAGE_DIR", "WHISPER_DIR", "LOG_DIR", "CONF_DIR"].map((name) => `${name} = "${folder}"`);
  const others = [`INDEX_FILE = "${folder}/index"`, 'TIME_ZONE = "UTC"', 'SECRET_KEY = "proof"', "TAGDB = None"];
  const database = `DATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": "${folder}/db"}}`;
  writeFileSync(join(folder, "proof_settings.py"), [...settings, ...others, database].join("\n"));
  const env = { PATH: process.env.PATH, PYTHONPATH: folder, GRAPHITE_SETTINGS_MODULE: "proof_settings" };
  await start(["graphite-manage", "runserver", "--noreload", address], `${url}/render?format=json`, {
    env,
  });
});

async function send(args) {
  const series = JSON.parse(await get(`${url}/render`, args));
  return series.flatMap(({ datapoints }) => datapoints.map(([, sec]) => BigInt(sec) * NS.s));
}

const compact = (date) => date.replaceAll("-", "");

prove({
  period: "graphite.render",
  records,
  windows: RECENT_WINDOWS,
  base: { target: "ticks", format: "json", noNullPoints: true },
  send,
  calls: [
    { from: `${DAY.fromSec}`, until: DAY.toSec },
    { from: "-26h", until: "now-90min" },
    { from: "-1d" },
    { from: "yesterday", until: "midnight", tz: "America/New_York" },
    { from: compact(DAY.date), until: compact(DAY.nextDate) },
    { from: `04:00_${compact(DAY.date)}`, until: `16:00_${compact(DAY.date)}`, tz: "Asia/Tokyo" },
  ],
});
