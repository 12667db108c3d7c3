import { describe, expect, it } from "vitest";
import { YESTERDAY_IN_BERLIN } from "../../test/made-up-tools.js";
import { METRICS_TOOL, newProxy, startedProxy } from "../../test/proxy-ends.js";

describe("what is not rewritten", () => {
  it.each([
    '{ "jsonrpc":"2.0", "id":9007199254740993, "method":"tools/call", "params":{"name":"x","arguments":{"n":1.10}} }',
    '{"jsonrpc":"2.0","id":"a","result":{"n":1e400,"s":"\\u00e9\u2028"}}\r',
    '[ {"jsonrpc":"2.0","id":1,"method":"ping"} , {"jsonrpc":"2.0","method":"notifications/x"} ]',
    '{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"constructor"}}',
    '{"jsonrpc":"2.0","id":1,"method":"tools/call","params":7}',
    '{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":4}}',
    "Server started on port 80",
    "[]",
    "null",
    "",
  ])("goes both ways as its own text: %s", async (line) => {
    const { client, server } = await startedProxy();
    await client.send(line);
    await server.send(line);
    expect([server.lines(), client.lines()]).toEqual([[line], [line]]);
  });

  it("stays in a batch that also has a bound call", async () => {
    const { client, server } = await startedProxy();
    const ping = '{"jsonrpc":"2.0", "id":2, "method":"ping"}';
    const params = { name: "metrics", arguments: { window: "yesterday" } };
    await client.send(`[${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params })},${ping}]`);
    const lines = server.lines();
    expect(lines).toContain(`[${ping}]`);
    expect(lines.join()).toContain(JSON.stringify(YESTERDAY_IN_BERLIN));
  });
});

describe("a batch with a bound call", () => {
  const call = (id: number, window: string) => ({
    id,
    method: "tools/call",
    params: { name: "metrics", arguments: { window } },
  });
  const ping = (id: number) => ({ id, method: "ping" });

  it("is answered with one list, without what was cancelled", async () => {
    const { client, server } = await startedProxy();
    await client.send(JSON.stringify([call(1, "yesterday"), ping(2), call(3, "lately"), ping(4), { method: "note" }]));
    await server.send('[{"id":2, "result":{}}]');
    await server.send({ id: 1, result: { content: [] } });
    expect(client.lines()).toEqual([]);
    await client.send({ method: "notifications/cancelled", params: { requestId: 4 } });
    expect(client.messages()).toMatchObject([
      [{ id: 3, result: { isError: true } }, { id: 2 }, { id: 1, result: { content: [{ type: "text" }] } }],
    ]);
  });

  it("gets one list of errors when the server is gone", async () => {
    const { proxy, client } = await startedProxy();
    const batch = JSON.stringify([call(1, "yesterday"), ping(2)]);
    await client.send(batch);
    proxy.close("it exited");
    await client.send(batch);
    const errors = [1, 2].map((id) => ({ id, error: { message: "attime proxy: it exited" } }));
    expect(client.messages()).toMatchObject([errors, errors]);
  });
});

describe("a list of tools", () => {
  it("shows a window for a bound tool, and keeps the rest of its page", async () => {
    const { client, server } = await startedProxy();
    const other = '{"name":"other", "inputSchema":{"maximum":9223372036854775807}}';
    await client.send({ id: 1, method: "tools/list" });
    await server.send(`{"id":1,"result":{"tools":[${other},${JSON.stringify(METRICS_TOOL)}],"nextCursor":"2"}}`);
    const [line = ""] = client.lines();
    const { tools, nextCursor } = JSON.parse(line).result;
    expect(line).toContain(other);
    expect(nextCursor).toBe("2");
    expect(Object.keys(tools[1].inputSchema.properties)).toEqual(["query", "window"]);
  });

  it("is untouched in guard mode", async () => {
    const { client, server } = await startedProxy({ mode: "guard" });
    const line = `{"id":1, "result":{"tools":[${JSON.stringify(METRICS_TOOL)}]}}`;
    await client.send({ id: 1, method: "tools/list" });
    await server.send(line);
    expect(client.lines()).toEqual([line]);
  });

  it.each(["next", ""])("is fetched, by the cursor %j, for a call that comes before it", async (cursor) => {
    const { client, server, call } = newProxy();
    await call({ window: "yesterday" });
    await server.send({ id: server.messages()[0].id, result: { tools: [], nextCursor: cursor } });
    const [second] = server.messages();
    expect(second.params).toEqual({ cursor });
    await server.send({ id: second.id, result: { tools: [METRICS_TOOL] } });
    expect(server.messages()).toMatchObject([{ id: 1, params: { arguments: YESTERDAY_IN_BERLIN } }]);
    expect(client.lines()).toEqual([]);
  });

  it.each([
    [1000, []],
    [1001, [{ kind: "no-list", reason: "its list of tools has more than 1000 pages" }]],
  ])("may have 1000 pages: %i", async (pages, expected) => {
    const { client, server, findings } = newProxy();
    await client.send({ method: "notifications/initialized" });
    for (let page = 1; page <= 1000; page++) {
      const result = { tools: page === 1 ? [METRICS_TOOL] : [], nextCursor: page < pages ? `${page}` : undefined };
      await server.send({ id: server.messages().at(-1).id, result });
    }
    expect([findings, server.lines()]).toEqual([expected, []]);
  });

  it("is fetched again once the server says that it changed", async () => {
    const { client, server, call } = await startedProxy();
    await server.send({ method: "notifications/tools/list_changed" });
    await call({ window: "yesterday" });
    expect(client.messages()).toMatchObject([{ method: "notifications/tools/list_changed" }]);
    expect(server.messages()).toMatchObject([{ method: "tools/list" }]);
  });

  it("must be had before a bound call goes out", async () => {
    const { client, server, call } = newProxy();
    await call({ window: "yesterday" });
    await server.send({ id: server.messages()[0].id, error: { code: -1, message: "busy" } });
    expect(server.lines()).toEqual([]);
    expect(client.messages()[0].error.message).toMatch(/metrics cannot be bound.*busy/);
  });

  it("is not asked of a server that has no tools", async () => {
    const { client, server } = newProxy();
    await client.send({ id: 0, method: "initialize" });
    await server.send({ id: 0, result: { capabilities: { prompts: {} } } });
    await client.send({ method: "notifications/initialized" });
    expect(server.messages().map(({ method }) => method)).toEqual(["initialize", "notifications/initialized"]);
  });
});

describe("findings", () => {
  it("name, once, what looks time-bound and what is missing", async () => {
    const tools = [
      { name: "traces", inputSchema: { properties: { since: { type: "string", format: "date-time" } } } },
      { name: "mail", inputSchema: { properties: { from: { type: "string" }, to: { type: "string" } } } },
    ];
    const { client, server, findings } = await startedProxy({}, tools);
    await client.send({ id: 1, method: "tools/list" });
    await server.send({ id: 1, result: { tools } });
    expect(findings).toEqual([
      { kind: "unbound", tools: ["traces"] },
      { kind: "unlisted", tools: ["metrics"] },
    ]);
  });

  it("name the tool and key that do not fit the server", async () => {
    const { findings } = await startedProxy({ windowArgument: "query" });
    expect(findings).toMatchObject([{ kind: "mismatch", error: { field: "tools.metrics.windowArgument" } }]);
  });
});

it("answers every waiting and later request once the server is gone", async () => {
  const { proxy, client, server, call } = await startedProxy();
  await client.send('{"jsonrpc":"2.0","id":9007199254740993,"method":"ping"}');
  await call({ window: "last week" }, {}, "split");
  server.lines();
  proxy.close("gone");
  await proxy.idle();
  await client.send({ id: 3, method: "ping" });
  const error = '"error":{"code":-32603,"message":"attime proxy: gone"}';
  expect(client.lines()).toEqual(
    ["9007199254740993", '"split"', "3"].map((id) => `{"jsonrpc":"2.0","id":${id},${error}}`),
  );
  expect(server.lines()).toEqual([]);
});

it("is idle while only a subscription is open", async () => {
  const { proxy, client } = await startedProxy();
  await client.send({ id: 1, method: "subscriptions/listen" });
  expect(await Promise.race([proxy.idle(), client.send("").then(() => "waiting")])).toBeUndefined();
});
