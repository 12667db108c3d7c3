import { describe, expect, it } from "vitest";
import { BERLIN, CLOCK_LINE, epochs, METRICS, TWO_DAYS, YESTERDAY_IN_BERLIN } from "../../test/made-up-tools.js";
import { METRICS_TOOL, startedProxy, textResult } from "../../test/proxy-ends.js";

const YESTERDAY = { from: "2026-10-07T22:00:00Z", to: "2026-10-08T22:00:00Z" };
const NEXT_DAY = { ...BERLIN, now: "2026-10-10T06:40:00Z" };
const WITH_RECEIPT = {
  content: [{ text: "ok" }, { type: "text", text: expect.stringContaining("Thursday 2026-10-08") }],
  _meta: { "attime/receipt": { asked: YESTERDAY, read: YESTERDAY, extra: [], missing: [] } },
};

describe("a bound call", () => {
  it("gets the tool's own arguments and a receipt, and all else keeps its text", async () => {
    const { client, server } = await startedProxy();
    const request = (args: string) =>
      `{"id":7,"method":"tools/call","params":{"name":"metrics","arguments":${args},"_meta":{"progressToken":1.0}}}`;
    await client.send(request('{"query":[9007199254740993],"window":"yesterday"}'));
    expect(server.lines()).toEqual([request('{"query":[9007199254740993],"start":1791410400,"end":1791496800}')]);

    const structured = '"structuredContent":{ "id": 9007199254740993 }';
    await server.send(`{"id":7,"result":{"content":[{"type":"text","text":"ok"}],${structured},"_meta":{"a":1}}}`);
    const [line = ""] = client.lines();
    expect(line).toContain(structured);
    expect(JSON.parse(line).result).toMatchObject({ ...WITH_RECEIPT, _meta: { a: 1, ...WITH_RECEIPT._meta } });
  });

  it("has a fresh clock", async () => {
    const { server, call, clock } = await startedProxy();
    await call({ window: "yesterday" });
    clock.turn = NEXT_DAY;
    await call({ window: "yesterday" }, {}, 2);
    const friday = epochs(YESTERDAY.to, "2026-10-09T22:00Z");
    expect(server.messages().map(({ params }) => params.arguments)).toEqual([YESTERDAY_IN_BERLIN, friday]);
  });

  it("needs no window if the tool's time arguments are optional", async () => {
    const { server, call } = await startedProxy();
    await call({ query: "up" });
    expect(server.messages()[0].params.arguments).toEqual({ query: "up" });
  });

  it("takes the default window, even with no arguments at all", async () => {
    const { server, call } = await startedProxy({ defaultWindow: "yesterday" });
    await call(undefined);
    expect(server.messages()[0].params.arguments).toEqual(YESTERDAY_IN_BERLIN);
  });

  it.each([{ window: "lately" }, { window: 7 }, { window: "tomorrow" }, YESTERDAY_IN_BERLIN])(
    "never reaches the tool as %j",
    async (args) => {
      const { client, server, call, log } = await startedProxy();
      await call(args);
      expect([server.lines(), log]).toEqual([[], []]);
      expect(client.messages()[0].result).toEqual({
        ...textResult(expect.stringContaining(CLOCK_LINE)),
        isError: true,
      });
    },
  );

  it.each(['"result": {"content":[],"isError":true}', '"error": {"code":-32602,"message":"no"}'])(
    "claims no read for %s",
    async (failure) => {
      const { client, server, call } = await startedProxy();
      await call({ window: "yesterday" });
      await server.send(`{"id":1,${failure}}`);
      expect(client.lines()).toEqual([`{"id":1,${failure}}`]);
    },
  );

  it("never reaches the tool with arguments that are no object", async () => {
    const { client, server, call } = await startedProxy({ defaultWindow: "1h" });
    await call(["yesterday"]);
    expect(server.lines()).toEqual([]);
    expect(client.messages()).toMatchObject([{ result: { isError: true } }]);
  });

  it("goes out as written in guard mode, unless it breaks a fact of the tool", async () => {
    const { client, server, call } = await startedProxy({ mode: "guard" });
    const line =
      '{"id":1, "method":"tools/call", "params":{"name":"metrics", "arguments":{"start":1791410400, "end":1791496800}}}';
    await client.send(line);
    await call(epochs("2026-10-01T00:00Z", "2026-10-05T00:00Z"), {}, 2);
    await server.send({ id: 1, result: textResult("ok") });
    expect(server.lines()).toEqual([line]);
    expect(client.messages()).toMatchObject([
      { id: 2, result: { isError: true } },
      { id: 1, result: WITH_RECEIPT },
    ]);
  });

  it("runs what the person agreed to, when the server asked for input before midnight", async () => {
    const { client, server, call, clock, log } = await startedProxy();
    const question = { resultType: "input_required", requestState: "s" };
    await call({ window: "yesterday" });
    await server.send({ id: 1, result: question });
    clock.turn = NEXT_DAY;
    await call({ window: "yesterday" }, { requestState: "s", inputResponses: {} }, 2);
    await server.send({ id: 2, result: textResult("ok") });
    expect(server.messages()[1].params).toMatchObject({ arguments: YESTERDAY_IN_BERLIN, requestState: "s" });
    expect(client.messages().map(({ result }) => result)).toMatchObject([question, WITH_RECEIPT]);
    expect(log).toHaveLength(1);
  });

  it("has its receipt in the result of a task, of either revision", async () => {
    const { client, server, call } = await startedProxy();
    await call({ window: "yesterday" }, { task: {} });
    await server.send({ id: 1, result: { task: { taskId: "old" } } });
    await call({ window: "yesterday" }, {}, 2);
    await server.send({ id: 2, result: { resultType: "task", taskId: "new" } });
    expect(client.lines().join()).not.toContain("receipt");
    await client.send({ id: 3, method: "tasks/result", params: { taskId: "old" } });
    await server.send({ id: 3, result: textResult("ok") });
    await client.send({ id: 4, method: "tasks/get", params: { taskId: "new" } });
    await server.send({ id: 4, result: { status: "completed", result: textResult("ok") } });
    expect(client.messages()).toMatchObject([{ result: WITH_RECEIPT }, { result: { result: WITH_RECEIPT } }]);
  });
});

it("keeps the receipts of the last 1000 tasks", async () => {
  const { client, server, call } = await startedProxy();
  for (let id = 0; id <= 1000; id++) {
    await call({ window: "yesterday" }, { task: {} }, id);
    await server.send({ id, result: { task: { taskId: `${id}` } } });
  }
  client.lines();
  for (const taskId of ["0", "1"]) {
    await client.send({ id: taskId, method: "tasks/result", params: { taskId } });
    await server.send({ id: taskId, result: textResult("ok") });
  }
  expect(client.lines().map((line) => line.includes("attime/receipt"))).toEqual([false, true]);
});

describe("a window that takes two calls", () => {
  it.each([
    ["the server's hint", {}, {}, {}, 2],
    ["the config", { safeToRepeat: true }, { annotations: undefined }, {}, 2],
    ["no hint", {}, { annotations: undefined }, {}, 0],
    ["the config against the hint", { safeToRepeat: false }, {}, {}, 0],
    ["an output schema", { safeToRepeat: true }, { outputSchema: { type: "object" } }, {}, 0],
    ["a task", {}, {}, { task: {} }, 0],
  ])("is split or refused by %s", async (_why, binding, tool, params, calls) => {
    const { client, server, call } = await startedProxy(binding, [{ ...METRICS_TOOL, ...tool }]);
    await call({ window: TWO_DAYS }, params);
    expect(server.lines()).toHaveLength(calls);
    expect(client.messages()).toMatchObject(calls === 0 ? [{ result: { isError: true } }] : []);
  });
});

describe("the log", () => {
  // Stored lines must keep their meaning: add to this, and change nothing.
  it("has a line for each call that is sent", async () => {
    const { client, call, clock, log } = await startedProxy();
    await call({ window: TWO_DAYS });
    expect(log).toHaveLength(2);
    clock.turn = { ...BERLIN, appZone: "UTC", weekStart: "sunday" };
    await client.send(
      '{"id":2,"method":"tools/call","params":{"name":"metrics","arguments":{"query":1e400,"window":"yesterday"}}}',
    );
    expect(log[2]).toMatch(/^\{"tool":"metrics","arguments":\{"query":1e400,"start":1791410400,"end":1791496800\},/);
    const { tool, arguments: _, ...rest } = JSON.parse(log[2] as string);
    expect(rest).toEqual({ window: "yesterday", period: METRICS, ...clock.turn });
  });

  it("has the range of a guarded call, and nothing for one with no window", async () => {
    const { call, log } = await startedProxy({ mode: "guard" });
    await call(YESTERDAY_IN_BERLIN);
    await call({ query: "up" }, {}, 2);
    expect(log.map((line) => JSON.parse(line).window)).toEqual([YESTERDAY]);
  });
});
