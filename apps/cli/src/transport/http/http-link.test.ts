import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler } from "@modelcontextprotocol/server";
import { describe, expect, it } from "vitest";
import { attime, outcomeOf, startAttime } from "../../../test/attime.js";
import {
  CONFIG,
  connect,
  eventually,
  FIVE_DAYS,
  proxyArgs,
  REVISIONS,
  SHORT_DAY,
  textsOf,
} from "../../../test/proxy/connect.js";
import { listen } from "../../../test/proxy/listen.js";
import { metricsServer } from "../../../test/proxy/metrics-server.mjs";

async function metricsOverHttp() {
  const [told, headers] = [[] as string[], [] as IncomingHttpHeaders[]];
  const handle = toNodeHandler(createMcpHandler(() => metricsServer((line: string) => told.push(line))));
  const url = await listen((request, response) => {
    headers.push(request.headers);
    void handle(request, response);
  });
  return { url, told, headers };
}

describe.each(REVISIONS)("a client %s", (_name, options) => {
  it("has its calls bound, with the headers on every request", async () => {
    const { url, headers } = await metricsOverHttp();
    // biome-ignore lint/suspicious/noTemplateCurlyInString: the proxy reads this spelling
    const flags = ["--url", url, "--header", "Authorization: Bearer ${TOKEN}", "--header", "X-Org:a:b"];
    const { client, stderr } = await connect(["--config", CONFIG, ...flags], options, { TOKEN: "$&secret" });
    const result = await client.callTool({
      name: "query_range",
      arguments: { query: "é\n", window: SHORT_DAY.window },
    });
    expect(JSON.parse(textsOf(result)[0] as string)).toEqual({ query: "é\n", ...SHORT_DAY.sent });
    expect(new Set(headers.map((one) => `${one.authorization} ${one["x-org"]}`))).toEqual(
      new Set(["Bearer $&secret a:b"]),
    );
    expect(stderr()).toBe("");
  });

  it("cancels every call of a split window", async () => {
    const { url, told } = await metricsOverHttp();
    const { client } = await connect(["--config", CONFIG, "--url", url], options);
    const abort = new AbortController();
    const call = client.callTool({ name: "query_range", arguments: { query: "wait", window: FIVE_DAYS } }, abort);
    await eventually(() => expect(told).toHaveLength(3));
    abort.abort();
    await expect(call).rejects.toThrow();
    await eventually(() => expect(told.filter((line) => line.startsWith("cancelled"))).toHaveLength(3));
  });
});

it("suggests a config", async () => {
  const { stdout } = await attime(["proxy", "--suggest", "--url", (await metricsOverHttp()).url]);
  expect(Object.keys(JSON.parse(stdout).tools)).toEqual(["query_range", "delete_range"]);
});

const PING = '{"jsonrpc":"2.0", "id":9007199254740993, "method":"ping"}';
const PONG = '{"jsonrpc":"2.0","id":9007199254740993, "result":{"n":1.0}}';
const EVENTS = { "content-type": "text/event-stream" };

type Reply = (response: ServerResponse, request: IncomingMessage) => unknown;

/** What the client gets for a ping, from a server that replies in this way. */
async function pingThrough(reply: Reply) {
  const bodies: string[] = [];
  const url = await listen(async (request, response) => {
    bodies.push(await text(request));
    reply(response, request);
  });
  const proxy = startAttime(proxyArgs("--url", `${url}?key=secret`, "--header", "Authorization: secret"));
  proxy.stdout.once("data", () => proxy.stdin.end());
  proxy.stdin.write(`${PING}\n`);
  return { ...(await outcomeOf(proxy)), posted: bodies.filter(Boolean) };
}

it.each<[string, Reply]>([
  ["JSON on several lines", (response) => response.end(`${PONG.replace(" ", "\n")}\r\n`)],
  [
    "events",
    (response) =>
      response.writeHead(200, EVENTS).end(`: hello\r\n\r\ndata: ${PONG.replace(" ", "\r\ndata: ")}\r\n\r\n`),
  ],
  [
    "a stream that is taken up again",
    (response, { headers }) =>
      response
        .writeHead(200, EVENTS)
        .end(headers["last-event-id"] === "7" ? `data: ${PONG}\n\n` : "retry: 1\nid: 7\ndata:\n\n"),
  ],
  [
    "a redirect within the origin",
    (response, { url }) =>
      url === "/mcp/" ? response.end(PONG) : response.writeHead(307, { location: "/mcp/" }).end(),
  ],
])("keeps the text of an answer in %s", async (_name, reply) => {
  const { status, stdout, posted } = await pingThrough(reply);
  expect([status, stdout, posted[0]]).toEqual([0, `${PONG}\n`, PING]);
});

it.each<[string, Reply]>([
  ["Give a valid token", (response) => response.writeHead(401).end('{"error":{"code":1,"message":"bad: secret"}}')],
  ["often ends in /mcp", (response) => response.writeHead(404).end("<html>")],
  ["HTTP status 502", (response) => response.writeHead(502).end()],
  ["too busy", (response) => response.writeHead(400).end('{"id":null,"error":{"code":-32000,"message":"too busy"}}')],
  ["without an answer", (response) => response.end("<html>")],
  ["without an answer", (response) => response.writeHead(200, EVENTS).end()],
  ["ECONNRESET", (response) => response.destroy()],
])("answers with an error, posts once and shows no secret: %s", async (message, reply) => {
  const { stdout, stderr, posted } = await pingThrough(reply);
  expect(stdout).toContain('"id":9007199254740993');
  expect(JSON.parse(stdout).error.message).toContain(message);
  expect(stdout + stderr).not.toContain("secret");
  expect(posted).toEqual([PING]);
});

it("does not take the headers to another origin", async () => {
  let visits = 0;
  const location = await listen((_request, response) => response.end(String(++visits)));
  const { stdout } = await pingThrough((response) => response.writeHead(307, { location }).end());
  expect([visits, stdout]).toEqual([0, expect.stringContaining("redirects to")]);
});

it.each([
  ["secret", "a name, a colon and a value"],
  ["A: secret\r\nB: c", "on one line"],
  // biome-ignore lint/suspicious/noTemplateCurlyInString: the proxy reads this spelling
  ["A: ${ATTIME_NOT_SET}", "ATTIME_NOT_SET"],
])("refuses the header %j, and does not show it", async (header, message) => {
  const { status, stderr } = await attime(proxyArgs("--url", await listen(() => {}), "--header", header));
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(stderr).not.toContain("secret");
});

it("ends when the server has dropped its session", async () => {
  const url = await listen(({ headers }, response) => {
    if (headers["mcp-session-id"]) response.writeHead(404).end();
    else response.writeHead(200, { "mcp-session-id": "s" }).end('{"jsonrpc":"2.0","id":0,"result":{}}');
  });
  const proxy = startAttime(proxyArgs("--url", url));
  proxy.stdin.write(`{"jsonrpc":"2.0","id":0,"method":"initialize"}\n${PING}\n`);
  const { status, stdout } = await outcomeOf(proxy);
  expect([status, stdout.split("\n")[1]]).toEqual([1, expect.stringContaining("has ended the session")]);
});
