import { spawnSync } from "node:child_process";
import { expect, it } from "vitest";
import { ATTIME } from "../../test/services.js";

const request = (id: number, method: string, params?: unknown) => ({ jsonrpc: "2.0", id, method, params });
const initialize = (protocolVersion: string) =>
  request(0, "initialize", { protocolVersion, capabilities: {}, clientInfo: { name: "test", version: "1" } });
const INITIALIZED = { jsonrpc: "2.0", method: "notifications/initialized" };

function answersTo(...messages: unknown[]): unknown[] {
  const input = messages.map((message) => (typeof message === "string" ? message : JSON.stringify(message))).join("\n");
  const { stdout, status } = spawnSync(process.execPath, [ATTIME, "mcp"], { input, encoding: "utf8", timeout: 30_000 });
  expect(status).toBe(0);
  return stdout
    .split("\n")
    .slice(0, -1)
    .map((line) => JSON.parse(line));
}

it("answers each malformed line, and goes on", () => {
  const lines = ["{", "7", { id: 1 }, request(2, "ping", "text"), request(3, "tools/call", {}), [request(4, "ping")]];
  expect(answersTo(initialize("2025-11-25"), INITIALIZED, ...lines, "", request(5, "ping")).slice(1)).toMatchObject([
    { id: null, error: { code: -32700 } },
    { id: null, error: { code: -32600 } },
    { id: 1, error: { code: -32600 } },
    { id: 2, error: { code: -32602 } },
    { id: 3, error: { code: -32602 } },
    { id: null, error: { code: -32600 } },
    { id: 5, result: {} },
  ]);
});

it("answers a batch with a batch, under the revision that has them", () => {
  const batch = [request(1, "ping"), INITIALIZED, 7, request(2, "tools/list")];
  expect(answersTo(initialize("2025-03-26"), batch, [INITIALIZED], []).slice(1)).toMatchObject([
    [{ id: 1, result: {} }, { error: { code: -32600 } }, { id: 2, result: { tools: expect.any(Array) } }],
    { error: { code: -32600 } },
  ]);
});

it("ends with its input though a subscription is open", () => {
  const _meta = {
    "io.modelcontextprotocol/protocolVersion": "2026-07-28",
    "io.modelcontextprotocol/clientInfo": { name: "test", version: "1" },
    "io.modelcontextprotocol/clientCapabilities": {},
  };
  const listen = request(1, "subscriptions/listen", { _meta, notifications: { toolsListChanged: true } });
  expect(answersTo(listen, request(2, "tools/list", { _meta })).at(-1)).toMatchObject({ id: 2, result: {} });
});
