// Fails when a built library's types do not match its code under one of TypeScript's ways of resolving modules.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { LIBRARIES, pack } from "./pack.mjs";
import { ROOT } from "./set-up.mjs";

const ATTW = join(ROOT, "node_modules/@arethetypeswrong/cli/dist/index.js");

const folder = mkdtempSync(join(tmpdir(), "attime-types-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

// The tool's own --pack would leave `workspace:*` in the manifest.
pack(folder, LIBRARIES);
for (const tarball of readdirSync(folder)) {
  const args = [ATTW, join(folder, tarball), "--no-definitely-typed", "--format", "ascii"];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
  // The tool counts a package with no types at all as a pass.
  if (status === 0 && stdout.includes("No problems found")) {
    console.log(`${tarball}: types resolve`);
  } else {
    console.error(`${tarball}:\n${stdout}${stderr}`);
    process.exitCode = 1;
  }
}
