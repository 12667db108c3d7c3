import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { describe, expect, it } from "vitest";
import { attime } from "../../../test/attime.js";

describe.concurrent("attime serve", () => {
  it("has a variable for every flag", async () => {
    const { stdout } = await attime(["serve", "--help"]);
    const flags = stdout.match(/(?<=^ {2}--)[a-z-]+/gm) ?? [];
    expect(flags).toContain("rate-limit");
    expect(stdout.match(/(?<=env:\s+ATTIME_)\w+/g)).toEqual(
      flags.map((flag) => flag.toUpperCase().replaceAll("-", "_")),
    );
  });

  it.each([
    [["--port", "65536"], {}, "from 0 to 65535"],
    [[], { ATTIME_PORT: "tcp://10.0.0.1:80" }, "ATTIME_PORT"],
    [["--rate-limit", "1.5"], {}, "whole number"],
    [["--host", "0.0.0.0"], { ATTIME_ALLOW_NO_TOKEN: "false" }, "Set ATTIME_TOKEN"],
    [["--host", ""], {}, "--host"],
    [[], { ATTIME_TOKEN: "" }, "it is empty"],
  ])("refuses %j with %j", async (args, env, words) => {
    const { status, stdout, stderr } = await attime(["serve", ...args], { env });
    expect({ status, stdout, stderr }).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(words) });
  });

  it("says that its port is taken", async () => {
    const taken = createServer().listen(0, "127.0.0.1");
    await once(taken, "listening");
    const { status, stderr } = await attime(["serve", "--port", String((taken.address() as AddressInfo).port)]);
    taken.close();
    expect([status, stderr]).toEqual([
      2,
      expect.stringMatching(/^error: --port: expected a port that is not in use.*\n$/),
    ]);
  });
});

describe.concurrent("attime mcp", () => {
  it("ends quietly with its input", async () => {
    expect(await attime(["mcp"], { input: "" })).toEqual({ status: 0, stdout: "", stderr: "" });
  });

  it("refuses an unknown tool at its start", async () => {
    const { status, stderr } = await attime(["mcp"], { env: { ATTIME_TOOLS: "nothing" } });
    expect([status, stderr]).toEqual([
      2,
      expect.stringContaining('--tools: expected a tool of the catalog, but found "nothing"'),
    ]);
  });
});
