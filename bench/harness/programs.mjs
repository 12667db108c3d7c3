import { spawnSync } from "node:child_process";
import { closeSync, openSync } from "node:fs";
import { fileURLToPath } from "node:url";

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));

export const ATTIME = pathOf("../../apps/cli/dist/attime.js");

/** The path of one of the benchmark's own programs. */
export const program = (name) => pathOf(`../programs/${name}`);

/** Runs Node to its end, and answers what it printed and how long it took. */
export function runNode(args, options) {
  const startMs = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8", ...options });
  const ms = performance.now() - startMs;
  // 1 is how attime says that a claim is wrong.
  if (status !== 0 && status !== 1) throw new Error(`node ${args.join(" ")} failed: ${stderr}`);
  return { ms, stdout, stderr };
}

/** Runs Node with its output going to a file, and answers its time, its peak memory and its standard error. */
export function runToFile(args, outputPath) {
  const output = openSync(outputPath, "w");
  const command = ["--require", program("print-peak-memory.cjs"), ...args];
  const { ms, stderr } = runNode(command, { stdio: ["ignore", output, "pipe"] });
  closeSync(output);
  return { seconds: ms / 1000, megabytes: (stderr.match(/^peak (\d+)$/m)[1] * 1024) / 1e6, stderr };
}
