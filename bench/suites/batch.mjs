import { ok } from "node:assert/strict";
import { appendFileSync, closeSync, mkdtempSync, openSync, readSync, rmSync, statSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { checkDurationApplication, explainDurationApplication } from "@time/claim-check";
import { ATTIME, program, runToFile } from "../harness/programs.mjs";
import { interleave, mapValues, median } from "../harness/race.mjs";
import { atMost, byContender } from "../harness/report.mjs";
import { fixedOffsetClaims } from "../inputs/claims.mjs";

const ROUNDS = { 200000: 7, 2000000: 3 };
// V8 lets its young generation grow by this much in any long run. A leak of 18 bytes a row would pass it.
const LEVEL_MB = 32;
const [V1, V2] = ["1.0.0", "2.0.0"].map((version) => `attime run duration-application-check@${version}`);

const PROGRAMS = {
  [V1]: { args: [ATTIME, ...V1.split(" ").slice(1)], answer: checkDurationApplication },
  [V2]: { args: [ATTIME, ...V2.split(" ").slice(1)], answer: explainDurationApplication },
  "pass-through": { args: [program("pass-through.mjs")], answer: (request) => request },
};

const toLines = (values) => values.map((value) => `${JSON.stringify(value)}\n`).join("");

/** Whether a file is one block over and over. It may be too large to read whole. */
function repeats(path, block, blocks) {
  const [file, buffer] = [openSync(path, "r"), Buffer.alloc(block.length)];
  let isSame = statSync(path).size === block.length * blocks;
  while (isSame && readSync(file, buffer) > 0) isSame = buffer.equals(block);
  closeSync(file);
  return isSame;
}

/** Runs a program from one file into another, and checks that it printed the right lines, block after block. */
function runOn(folder, args, expectedBlock, blocks) {
  const outputPath = join(folder, "output.jsonl");
  const cost = runToFile([...args, join(folder, "input.jsonl")], outputPath);
  ok(repeats(outputPath, expectedBlock, blocks), `${args.join(" ")} printed wrong answers`);
  return cost;
}

async function measureRows(inputs, rows) {
  const folder = mkdtempSync(join(tmpdir(), "attime-bench-"));
  try {
    const [block, blocks] = [toLines(inputs), rows / inputs.length];
    for (let count = 0; count < blocks; count++) appendFileSync(join(folder, "input.jsonl"), block);
    const runs = await interleave(
      mapValues(PROGRAMS, ({ args, answer }) => {
        const expectedBlock = Buffer.from(toLines(inputs.map((request) => answer(request))));
        return () => runOn(folder, args, expectedBlock, blocks);
      }),
      ROUNDS[rows],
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
  const { inputs } = fixedOffsetClaims("nanoseconds");
  const [small, large] = [await measureRows(inputs, 200_000), await measureRows(inputs, 2_000_000)];
  const slowdown = (name) => large.seconds[name] / large.seconds["pass-through"];
  const growth = (name) => large.megabytes[name] - small.megabytes[name];
  return {
    targets: [
      atMost("`attime run`, the 1.0.0 check: time against a pass-through", slowdown(V1), 1.5, "×"),
      atMost("`attime run`, the 2.0.0 check: time against a pass-through", slowdown(V2), 2, "×"),
      atMost(
        "`attime run`: peak memory for each core",
        Math.max(large.megabytes[V1], large.megabytes[V2]) / availableParallelism(),
        110,
        " MB",
      ),
      atMost("`attime run`: growth from 200,000 rows to 2,000,000", Math.max(growth(V1), growth(V2)), LEVEL_MB, " MB"),
    ],
    tables: [
      byContender("JSON Lines, from a file to a file", {
        "200,000 rows (s)": small.seconds,
        "2,000,000 rows (s)": large.seconds,
        "200,000 rows (peak MB)": small.megabytes,
        "2,000,000 rows (peak MB)": large.megabytes,
      }),
    ],
  };
}
