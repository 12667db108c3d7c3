import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, it } from "vitest";

it("passes the AI SDK adapter's tests with version 7, on a Node that it supports", () => {
  const node = process.env.NEWER_NODE;
  if (!node) throw new Error("Set NEWER_NODE to the path of Node 22 or later, which version 7 needs.");
  const vitest = join(import.meta.dirname, "../../../node_modules/vitest/vitest.mjs");
  const config = join(import.meta.dirname, "ai-7.vitest.config.ts");
  const { status, stdout, stderr } = spawnSync(node, [vitest, "run", "--config", config], { encoding: "utf8" });
  expect(status, stdout + stderr).toBe(0);
});
