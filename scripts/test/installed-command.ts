import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, it, onTestFinished } from "vitest";
import { ENV, emptyFolder, outputOf, ROOT, run } from "./outside.js";

const CLAIM = { start: "2024-01-31T10:00:00Z", duration: "P1M", claim: { result: "2024-02-29T10:00:00Z" } };

function start(attime, ...args) {
  const child = spawn(attime, args, { cwd: emptyFolder(), env: ENV });
  const closed = once(child, "close");
  onTestFinished(() => child.kill() && closed);
  return child;
}

async function firstLine(stream, pattern) {
  for await (const line of createInterface(stream)) if (pattern.test(line)) return line;
  throw new Error(`The command ended with no line that matches ${pattern}`);
}

/** Fetches a page and each file that it loads, and the files that those scripts import. Gives their paths. */
async function loadAll(url, loaded = new Set()) {
  if (loaded.has(url.pathname)) return loaded;
  loaded.add(url.pathname);
  const response = await fetch(url);
  expect(response.status, url.pathname).toBe(200);
  const named = /(?:<(?:link|script) [^>]*(?:href|src)="|^import .* from "(?=\.))([\w./-]+)"/gm;
  for (const [, path] of (await response.text()).matchAll(named)) await loadAll(new URL(path, url), loaded);
  return loaded;
}

/** The tests that an installed `attime` must pass, wherever it came from. */
export function testInstalledCommand(pathOfCommand) {
  it("checks a claim", async () => {
    const args = ["check", CLAIM.start, CLAIM.duration, CLAIM.claim.result];
    expect(await outputOf(emptyFolder(), pathOfCommand(), ...args)).toMatch(/^✓ Valid\n/);
  });

  it("has the holiday calendars", async () => {
    const args = ["add", "2026-02-16", "P1D", "--holidays", "SG"];
    expect(await outputOf(emptyFolder(), pathOfCommand(), ...args)).toContain("2026-02-19");
  });

  it("audits the sample trace", async () => {
    const folder = emptyFolder();
    cpSync(join(ROOT, "examples/audit/traces.jsonl"), join(folder, "traces.jsonl"));
    const args = ["audit", "traces.jsonl", "--zone", "America/New_York", "--report", "audit.html"];
    const { status, stdout } = await run(folder, pathOfCommand(), ...args);
    expect([status, stdout]).toEqual([1, expect.stringContaining("zone-dropped")]);
    expect(readFileSync(join(folder, "audit.html"), "utf8")).toContain("<svg");
  });

  it("converts a window", async () => {
    const args = ["convert", "2024-03-31", "--period", "prometheus.query_range", "--zone", "Europe/Berlin"];
    expect(await outputOf(emptyFolder(), pathOfCommand(), ...args)).toContain(
      '{"start":"2024-03-30T23:00:00.000Z","end":"2024-03-31T21:59:59.999Z"}',
    );
  });

  it("answers over MCP", async () => {
    const { stdin, stdout } = start(pathOfCommand(), "mcp");
    const send = (message) => stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
    const client = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "test", version: "1" } };
    send({ id: 1, method: "initialize", params: client });
    send({ method: "notifications/initialized" });
    send({ id: 2, method: "tools/call", params: { name: "duration-application-check", arguments: CLAIM } });
    expect(JSON.parse(await firstLine(stdout, /"id":2\b/)).result.structuredContent.valid).toBe(true);
  });

  it("serves the tools, the page and /docs", async () => {
    const address = /http:\/\/127\.0\.0\.1:\d+/;
    const [base] = (await firstLine(start(pathOfCommand(), "serve", "--port", "0").stdout, address)).match(address);
    const response = await fetch(`${base}/v1/tools/duration-application-check/versions/2.0.0/execute`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(CLAIM),
    });
    expect(await response.json()).toMatchObject({ valid: true });
    expect(await loadAll(new URL("/", base))).toContain("/scripts/main.js");
    expect(await loadAll(new URL("/docs", base))).toContain("/docs/swagger-ui-bundle.js");
    expect(await (await fetch(`${base}/openapi.json`)).json()).toHaveProperty("paths./healthz");
  });
}
