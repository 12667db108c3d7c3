import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";

it("the example of an assertion passes under Node's test runner", () => {
  const path = fileURLToPath(new URL("../audit/agent.test.mjs", import.meta.url));
  const { status, stdout } = spawnSync(process.execPath, ["--test-reporter=tap", path], { encoding: "utf8" });
  expect({ status, stdout }).toEqual({ status: 0, stdout: expect.stringContaining("# pass 2") });
});
