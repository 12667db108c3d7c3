import { ok } from "node:assert/strict";
import { appendFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ATTIME, program, runToFile } from "../harness/programs.mjs";
import { interleave, mapValues, median } from "../harness/race.mjs";
import { atMost, byContender } from "../harness/report.mjs";
import { agentRecords, bareRecords } from "../inputs/traces.mjs";

const ROUNDS = 3;
const TURNS_AT_ONCE = 240;
const [AUDIT, PASS] = ["attime audit", "pass-through"];
const PROGRAMS = {
  [AUDIT]: [ATTIME, "audit", "--zone", "America/New_York", "--format", "jsonl"],
  [PASS]: [program("pass-through.mjs")],
};

/** Writes turns until the file has so many bytes, and answers how many they are. */
function writeTurns(path, recordsOf, bytes) {
  let turns = 0;
  for (let written = 0; written < bytes; turns += TURNS_AT_ONCE) {
    const records = Array.from({ length: TURNS_AT_ONCE }, (_, index) => recordsOf(turns + index)).flat();
    const text = records.map((record) => `${JSON.stringify(record)}\n`).join("");
    appendFileSync(path, text);
    written += text.length;
  }
  return turns;
}

async function measureFile(recordsOf, bytes) {
  const folder = mkdtempSync(join(tmpdir(), "attime-bench-"));
  try {
    const input = join(folder, "input.jsonl");
    const turns = writeTurns(input, recordsOf, bytes);
    const runs = await interleave(
      mapValues(PROGRAMS, (args) => () => runToFile([...args, input], join(folder, "output.jsonl"))),
      ROUNDS,
    );
    // Each turn has one call, and a quarter of the sample's are wrong.
    const counts = /(\S+) wrong, (\S+) right, (\S+) unchecked/
      .exec(runs[AUDIT][0].stderr)
      .slice(1)
      .map((count) => Number(count.replaceAll(",", "")));
    ok(
      counts[0] === turns / 4 && counts[0] + counts[1] + counts[2] === turns,
      `the audit counted ${counts} of ${turns} calls`,
    );
    return {
      seconds: mapValues(runs, (all) => median(all.map(({ seconds }) => seconds))),
      megabytes: mapValues(runs, (all) => Math.max(...all.map(({ megabytes }) => megabytes))),
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export async function measure() {
  const [agent, bare] = [await measureFile(agentRecords, 1e9), await measureFile(bareRecords, 1e8)];
  return {
    targets: [
      atMost(
        "`attime audit`, an agent's log: time against a pass-through",
        agent.seconds[AUDIT] / agent.seconds[PASS],
        4,
        "×",
      ),
      atMost("`attime audit`, 1 GB of it: peak memory", agent.megabytes[AUDIT], 200, " MB"),
    ],
    tables: [
      byContender("Traces, from a file to a file", {
        "1 GB of an agent's log (s)": agent.seconds,
        "The same (peak MB)": agent.megabytes,
        "100 MB of bare turns (s)": bare.seconds,
        "Those (peak MB)": bare.megabytes,
      }),
    ],
  };
}
