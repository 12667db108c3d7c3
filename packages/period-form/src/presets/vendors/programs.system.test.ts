import { execFileSync } from "node:child_process";
import { beforeAll, describe } from "vitest";
import { NS } from "../../../test/arbitraries.js";
import { DAY, prove, recordsFor } from "../../../test/proofs/proof.js";
import { realProgram } from "../../../test/proofs/real-program.js";

const flagsOf = (args) => Object.entries(args).map(([name, value]) => `--${name}=${value}`);

const runIn =
  (cwd) =>
  (command, args, options = {}) =>
    execFileSync(command, args, {
      cwd,
      encoding: "utf8",
      input: options.input,
      env: { PATH: process.env.PATH, TZ: options.zone },
      stdio: "pipe",
    });

const timesIn = (output) => output.split("\n").filter(Boolean).map(BigInt);

describe("git", () => {
  const records = recordsFor(NS.s);
  const run = runIn(realProgram().folder);
  beforeAll(() => {
    run("git", ["init", "--bare", "--initial-branch=main"]);
    const commitAt = (time) =>
      `commit refs/heads/main\ncommitter <> ${time / NS.s} -0330\ndata <<END\n${time}\nEND\n\n`;
    run("git", ["fast-import"], { input: records.map(commitAt).join("") });
  });

  prove({
    period: "git.log",
    records,
    send: async (args, zone) => timesIn(run("git", ["log", "--format=%s", ...flagsOf(args)], { zone })),
    stale: [{ after: "1 hour ago", before: "2020-01-01" }],
    calls: [
      { since: DAY.from, until: DAY.to },
      { after: `@${DAY.fromSec}`, before: `${DAY.date} 18:00` },
      { since: `${DAY.date}T08:00:00`, until: `${DAY.date} 18:00:00 +02:00` },
      { since: DAY.date },
      { until: DAY.from },
      { since: "2 days ago", until: "yesterday" },
      { since: "1.day.6.hours", until: "midnight" },
    ],
  });
});

describe("journalctl", () => {
  const records = recordsFor(1000n);
  const run = runIn(realProgram().folder);
  beforeAll(() => {
    const entryAt = (time) =>
      `__REALTIME_TIMESTAMP=${time / 1000n}\n__MONOTONIC_TIMESTAMP=${(time - records[0]) / 1000n + 1n}\n_BOOT_ID=${"1".repeat(32)}\nMESSAGE=${time}\n\n`;
    run("/lib/systemd/systemd-journal-remote", ["--output=proof.journal", "-"], {
      input: records.map(entryAt).join(""),
    });
  });

  prove({
    period: "journalctl.query",
    records,
    send: async (args, zone) =>
      timesIn(run("journalctl", ["--directory=.", "--output=cat", ...flagsOf(args)], { zone })),
    calls: [
      { since: "yesterday", until: "today" },
      { until: "today" },
      { since: DAY.date, until: `${DAY.date} 18:00` },
      { since: `@${DAY.fromSec}`, until: `${DAY.date} 18:00:00 UTC` },
      { since: "-1d 2h", until: "90 min ago" },
    ],
  });
});
