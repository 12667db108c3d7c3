import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, it } from "vitest";

it.each([
  ["tsconfig.json", "ai@6"],
  ["tsconfig.ai-7.json", "ai@7"],
])("keeps each framework's types, as the type checker finds with %s", (config, ai) => {
  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  const { status, stdout } = spawnSync(
    process.execPath,
    [tsc, "-p", join(import.meta.dirname, config), "--listFiles"],
    {
      encoding: "utf8",
    },
  );
  const lines = stdout.split("\n");
  expect(lines.filter((line) => line.includes("error TS"))).toEqual([]);
  expect(lines.filter((line) => line.endsWith(".test-d.ts"))).toHaveLength(4);
  expect(stdout).toContain(`/${ai}.`);
  expect(status).toBe(0);
});
