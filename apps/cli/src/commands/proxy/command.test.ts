import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { attime } from "../../../test/attime.js";
import {
  CONFIG,
  connect,
  eventually,
  FIVE_DAYS,
  METRICS_SERVER,
  proxyArgs,
  REVISIONS,
  SHORT_DAY,
  textsOf,
} from "../../../test/proxy/connect.js";

async function temporaryFile(name: string) {
  const folder = await mkdtemp(join(tmpdir(), "attime-proxy-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  return join(folder, name);
}

describe.each(REVISIONS)("a client %s", (_name, options) => {
  it("names windows, and gets receipts and refusals", async () => {
    const { client, stderr } = await connect(["--config", CONFIG, "--", ...METRICS_SERVER], options);
    const call = (name: string, window: string) => client.callTool({ name, arguments: { window } });
    const { tools } = await client.listTools();
    expect(Object.keys(tools[0]?.inputSchema.properties ?? {})).toEqual(["query", "step", "window"]);

    const day = await call("query_range", SHORT_DAY.window);
    expect(textsOf(day)).toEqual([JSON.stringify(SHORT_DAY.sent), expect.stringContaining("Sunday 2025-03-30")]);
    expect(day._meta?.["attime/receipt"]).toMatchObject({
      read: { from: SHORT_DAY.sent.start, to: SHORT_DAY.sent.end },
    });
    expect(textsOf(await call("query_range", FIVE_DAYS)).filter((text) => text.startsWith("Part"))).toHaveLength(3);
    expect(await call("query_range", "lately")).toMatchObject({ isError: true });
    expect(textsOf(await call("delete_range", FIVE_DAYS))).toEqual([expect.stringContaining("makes only one")]);

    const retried = await client.callTool({ name: "query_range", arguments: { query: "again", window: "yesterday" } });
    expect(retried._meta).toHaveProperty(["attime/receipt", "read"]);
    expect(stderr()).toBe("");
  });

  it("cancels every call of a split window", async () => {
    const { client, stderr } = await connect(["--config", CONFIG, "--", ...METRICS_SERVER], options);
    const abort = new AbortController();
    const call = client.callTool({ name: "query_range", arguments: { query: "wait", window: FIVE_DAYS } }, abort);
    await eventually(() => expect(stderr().match(/^waiting/gm)).toHaveLength(3));
    abort.abort();
    await expect(call).rejects.toThrow();
    await eventually(() => expect(stderr().match(/^cancelled/gm)).toHaveLength(3));
  });

  it("leads the proxy to name the tools that are not bound", async () => {
    const { client, stderr } = await connect(["--preset", "sentry", "--", ...METRICS_SERVER], options);
    await client.listTools();
    await eventually(() => expect(stderr()).toMatch(/are not bound: query_range, delete_range/));
    await eventually(() => expect(stderr()).toMatch(/lists no tool of the preset sentry/));
  });
});

it("writes a log that attime run reads", async () => {
  const log = await temporaryFile("calls.jsonl");
  const flags = ["--config", CONFIG, "--log", log, "--week-start", "sunday", "--app-zone", "UTC"];
  const { client } = await connect([...flags, "--", ...METRICS_SERVER]);
  for (const window of ["yesterday", "lately", "last week"]) {
    await client.callTool({ name: "query_range", arguments: { window } });
  }
  const keys = Object.keys(JSON.parse((await readFile(log, "utf8")).split("\n")[0] as string));
  expect(keys).toEqual(["tool", "arguments", "window", "period", "now", "zone", "appZone", "weekStart"]);

  const { stdout } = await attime(["run", "window-check", log]);
  const answers = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(answers).toMatchObject([{ verdict: "exact" }, ...Array(4).fill({ verdict: "narrower", planned: true })]);
});

it("suggests a config that works, even as a Windows editor saves it", async () => {
  const { status, stdout, stderr } = await attime(["proxy", "--suggest", "--", ...METRICS_SERVER]);
  expect([status, stderr]).toEqual([0, expect.stringContaining("2 of 2")]);
  expect(JSON.parse(stdout).tools.query_range.times).toMatchObject([{ kind: "span", readsOnly: true }]);

  const file = await temporaryFile("tools.json");
  await writeFile(file, `\uFEFF${stdout.replaceAll("\n", "\r\n")}`);
  const { client } = await connect(["--config", file, "--", ...METRICS_SERVER]);
  const result = await client.callTool({ name: "query_range", arguments: { window: SHORT_DAY.window } });
  expect(Date.parse(JSON.parse(textsOf(result)[0] as string).end)).toBe(Date.parse(SHORT_DAY.sent.end));
});

it("binds what it is sure of with no config, and says what", async () => {
  const { client, stderr } = await connect(["--", ...METRICS_SERVER]);
  const result = await client.callTool({ name: "query_range", arguments: { window: SHORT_DAY.window } });
  expect(Date.parse(JSON.parse(textsOf(result)[0] as string).end)).toBe(Date.parse(SHORT_DAY.sent.end));
  await eventually(() => expect(stderr()).toContain("query_range: bound start, end as a span that is only read"));
});

it("fails at start on a config that does not fit the server", async () => {
  const config = '{"tools":{"query_range":{"period":"sentry-mcp.search_events"}}}';
  const { client, stderr } = await connect(["--config", config, "--", ...METRICS_SERVER]);
  await expect(client.listTools()).rejects.toThrow(/tools\.query_range\.period|closed|Not connected/);
  await eventually(() => expect(stderr()).toMatch(/^attime proxy: tools\.query_range\.period.*"period"/m));
});

describe("bad usage starts no server", () => {
  const server = ["--", process.execPath, "-e", "console.log('started')"];
  const inAppZone = '{"tools":{"q":{"period":{"forms":[{"kind":"day","argument":"date"}],"wallZone":"app"}}}}';
  it.each([
    [["proxy", ...server], "--zone"],
    [["proxy", "--zone", "Berlin", ...server], "--zone"],
    [proxyArgs(), "Put it after --"],
    [proxyArgs("--config", CONFIG.replace('"maxRange"', '"maxrange"'), ...server), "tools.query_range.period.maxrange"],
    [proxyArgs("--config", "no-such-file.json", ...server), "no-such-file.json"],
    [proxyArgs("--config", "-", ...server), "Standard input is the client's"],
    [proxyArgs("--config", inAppZone, ...server), "--app-zone"],
    [proxyArgs("--config", CONFIG, "--preset", "sentry", ...server), "cannot be used with"],
    [proxyArgs("--preset", "grafana", ...server), "mcp-grafana"],
    [proxyArgs("--log", "no-such-folder/calls.jsonl", ...server), "--log"],
    [proxyArgs("--header", "A: b", ...server), "--url"],
    [proxyArgs("--url", "localhost/mcp"), "http or https"],
    [proxyArgs("--", "attime-no-such-server"), 'could not start "attime-no-such-server"'],
  ])("%j", async (args, message) => {
    expect(await attime(args)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
  });
});
