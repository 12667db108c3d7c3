import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { TOOLS } from "@time/tools";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { BATCH, CHECK, EXECUTE, expectError, INPUT, OUTPUT, send } from "../test/client.js";
import { serviceForSuite, serviceForTest } from "../test/services.js";

const service = serviceForSuite();
const getJson = async (path: string) => JSON.parse((await send(service.url + path)).text);
const RESOLVE = "/v1/tools/window-resolve/versions/1.0.0/execute";

describe("the catalog over HTTP", () => {
  it("lists every tool, with the way to its manifest", async () => {
    const { tools } = await getJson("/v1/tools");
    const manifests = await Promise.all(tools.map((tool: { manifest_url: string }) => getJson(tool.manifest_url)));
    expect(manifests).toEqual(TOOLS.map((tool) => tool.manifest));
  });

  it.each(TOOLS)("gives the catalog's answers to the examples of $manifest.id $manifest.version", async (tool) => {
    for (const { input } of tool.manifest.examples) {
      const answer = await send(service.url + tool.manifest.execute_url, { body: JSON.stringify(input) });
      expect([answer.status, answer.text]).toEqual([200, JSON.stringify(tool.execute(input))]);
    }
  });

  it("lends its clock and its --zone, and never the machine's zone", async () => {
    const body = '{"window": "yesterday"}';
    expectError(await send(service.url + RESOLVE, { body }), 400, "invalid_input", "zone");
    const { url } = await serviceForTest({ zone: "Asia/Tokyo" });
    const { now, zone } = JSON.parse((await send(url + RESOLVE, { body })).text);
    expect(zone).toBe("Asia/Tokyo");
    expect(Math.abs(Date.parse(now) - Date.now())).toBeLessThan(60_000);
  });

  it("reads a body saved with a byte-order mark and CRLF, and a charset", async () => {
    const headers = { "content-type": "Application/JSON; charset=UTF-8" };
    expect((await send(service.url + EXECUTE, { headers, body: `\uFEFF${INPUT}\r\n` })).text).toBe(OUTPUT);
  });

  it.each([
    [EXECUTE, INPUT],
    [BATCH, INPUT],
    ["/mcp", '{"jsonrpc": "2.0", "id": 1, "method": "ping"}'],
    ["/v1/tools", undefined],
    ["/readyz", undefined],
  ])("answers %s the same with a slash at its end", async (path, body) => {
    const headers = { accept: "application/json, text/event-stream", "content-encoding": "Identity" };
    const { text } = await send(service.url + path, { headers, body });
    expect(await send(`${service.url + path}/`, { headers, body })).toMatchObject({ status: 200, text });
  });

  it("sends /docs/ to /docs, where the viewer's links hold", async () => {
    expect(await send(`${service.url}/docs/`)).toMatchObject({ status: 302, headers: { location: "../docs" } });
  });

  it("serves the page under a policy that allows nothing from elsewhere", async () => {
    const { status, headers } = await send(`${service.url}/`);
    expect([status, headers["content-type"]]).toEqual([200, "text/html; charset=utf-8"]);
    expect(headers["content-security-policy"]).toMatch(/^default-src 'none'; script-src 'self'; /);
    expect(headers["content-security-policy"]).not.toMatch(/unsafe|http|\*/);
  });
});

describe("the one error shape", () => {
  const edited = (change: object) => JSON.stringify({ ...JSON.parse(INPUT), ...change });

  it.each([
    ["", 400, "invalid_input", "request"],
    ['{"start": ', 400, "invalid_input", "request"],
    ["[]", 400, "invalid_input", "request"],
    ["null", 400, "invalid_input", "request"],
    [edited({ extra: 1 }), 400, "invalid_input", "extra"],
    [edited({ direction: ["add"] }), 400, "invalid_input", "direction"],
    [edited({ claim: { result: "noon" } }), 400, "invalid_input", "claim.result"],
    [`{"__proto__": {}, ${INPUT.slice(1)}`, 400, "invalid_input", "__proto__"],
    [edited({ start: "2016-12-31T23:59:60Z" }), 422, "unsupported_input", "start"],
  ])("holds for the body %s", async (body, status, code, field) => {
    expectError(await send(service.url + EXECUTE, { body }), status, code, field);
  });

  it.each([
    ["/nothing", "url"],
    ["/package.json", "url"],
    ["/v1/tools/nothing/versions/1.0.0/execute", "id"],
    ["/v1/tools/duration-apply", "version"],
    [EXECUTE.replace("1.0.0", "9.0.0"), "version"],
    [EXECUTE.replace("execute", "run"), "url"],
  ])("holds for the path %s, whatever the body", async (path, field) => {
    expectError(await send(service.url + path, { body: "{" }), 404, "not_found", field);
  });

  it.each([
    ["GET", EXECUTE, "POST"],
    ["GET", "/mcp", "POST"],
    ["DELETE", "/mcp?a=1", "POST"],
    ["POST", "/v1/tools", "GET, HEAD"],
    ["PURGE", "/healthz", "GET, HEAD"],
  ])("holds for %s %s", async (method, path, allow) => {
    const outcome = await send(service.url + path, { method });
    expectError(outcome, 405, "method_not_allowed", "method");
    expect(outcome.headers.allow).toBe(allow);
  });

  it.each([EXECUTE, BATCH, "/mcp"])("holds for a body of another type at %s", async (path) => {
    for (const type of ["text/plain", "application/x-www-form-urlencoded", "json", undefined]) {
      const outcome = await send(service.url + path, { headers: { "content-type": type }, body: INPUT });
      expectError(outcome, 415, "unsupported_media_type", "content-type");
    }
    const zipped = await send(service.url + path, { headers: { "content-encoding": "gzip" }, body: gzipSync(INPUT) });
    expectError(zipped, 415, "unsupported_media_type", "content-encoding");
  });

  it.each([
    [EXECUTE, "latin1", '{"start": "Müller"}'],
    ["/mcp", "latin1", '{"method": "Müller"}'],
    [EXECUTE, "utf16le", `\uFEFF${INPUT}`],
  ] as const)("holds at %s for a body in %s", async (path, encoding, json) => {
    const outcome = await send(service.url + path, { body: Buffer.from(json, encoding) });
    expect(expectError(outcome, 400, "invalid_input", "request")).toContain("Send it as UTF-8");
  });

  it("holds for a bad URL, and for what is not HTTP", async () => {
    expectError(await send(`${service.url}/v1/%zz`), 400, "invalid_input", "url");
    const raw = await text(connect(Number(new URL(service.url).port), "127.0.0.1").end("hello\r\n\r\n"));
    expect(raw).toMatch(/^HTTP\/1.1 400 .*\r\n\r\n\{"error":\{"code":"invalid_input","field":"request",/s);
  });

  it("holds for a bug, whose cause goes to the log alone", async () => {
    const execute = vi.spyOn(CHECK, "execute").mockImplementation(() => {
      throw new RangeError("a detail");
    });
    onTestFinished(() => execute.mockRestore());
    const outcome = await send(service.url + EXECUTE, { body: INPUT });
    expect(expectError(outcome, 500, "internal_error", "request")).not.toContain("a detail");
    expect(service.log.join("")).toContain("RangeError: a detail");
  });
});
