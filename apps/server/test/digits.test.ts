import { spawnSync } from "node:child_process";
import { expect, it } from "vitest";
import { send } from "./client.js";
import { ATTIME, serviceForSuite } from "./services.js";

const service = serviceForSuite();

// The two ids round to one double.
const OTHERS = '"id":1234567890123456789,"in":{"ids":[1234567890123456790,7]},"x":0.1234567890123456789,"y":1e400';
const ARGS = `{${OTHERS}}`;
const REST = '"window":"2026-01-05","zone":"UTC","now":"2026-02-01T00:00:00Z","period":"stripe.list"';
const REQUEST = `{"arguments":${ARGS},${REST}}`;
const CALL = `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"window-check","arguments":${REQUEST}}}`;
const CHECK_CALL = ["check-call", ARGS, "--window", "2026-01-05", "--period", "stripe.list"];

const attime = (args: string[], input?: string) =>
  spawnSync(process.execPath, [ATTIME, ...args], { input, encoding: "utf8" }).stdout;
const post = async (path: string, body: string) =>
  (await send(service.url + path, { body, headers: { accept: "application/json, text/event-stream" } })).text;

it.each<[string, () => string | Promise<string>]>([
  ["execute", () => post("/v1/tools/window-check/versions/1.0.0/execute", REQUEST)],
  ["an HTTP batch", () => post("/v1/tools/window-check/versions/1.0.0/batch", REQUEST)],
  ["MCP over HTTP", () => post("/mcp", CALL)],
  ["MCP on stdio", () => attime(["mcp"], `${CALL}\n`)],
  ["check-call", () => attime(CHECK_CALL)],
  ["check-call --json", () => attime([...CHECK_CALL, "--json"])],
  ["run", () => attime(["run", "window-check"], REQUEST)],
  ["run, as CSV", () => attime(["run", "window-check", "--format", "csv"], REQUEST).replaceAll('""', '"')],
  ["run, from JSON text", () => attime(["run", "window-check"], `{"arguments":${JSON.stringify(ARGS)},${REST}}`)],
  ["run --map", () => attime(["run", "window-check", "--map", "arguments=a"], `{"a":${ARGS},${REST}}`)],
])("gives a fix with every digit of the other arguments at %s", async (_door, ask) => {
  expect(await ask()).toContain(`{${OTHERS},"created":`);
});

it("keeps the digits of a single argument that is mapped, or has a dotted key", () => {
  const row = `{"a":1234567890123456789,"arguments.b":1234567890123456790,${REST}}`;
  expect(attime(["run", "window-check", "--map", "arguments.a=a"], row)).toContain(
    '{"b":1234567890123456790,"a":1234567890123456789,"created":',
  );
});
