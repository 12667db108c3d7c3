import { Client } from "@modelcontextprotocol/client";
import { Client as ClientV1 } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport, McpServer } from "@modelcontextprotocol/server";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { z } from "zod";
import { clock, describeAgentLoop, METRICS_SCHEMA } from "../../test/agent-scenarios.js";
import { BERLIN, METRICS, TWO_DAYS, WEDNESDAY_IN_BERLIN, YESTERDAY_IN_BERLIN } from "../../test/made-up-tools.js";
import type { Turn } from "../index.js";
import { bindClient, RECEIPT_META_KEY } from "./index.js";

const textResult = (value: unknown) => ({
  content: [{ type: "text", text: typeof value === "string" ? value : JSON.stringify(value) }],
});
const textOf = ({ content }) => content.map(({ text }) => text).join("\n");
const starts = [WEDNESDAY_IN_BERLIN.start, YESTERDAY_IN_BERLIN.start];
const twoDays = { name: "metrics", arguments: { query: "up", window: TWO_DAYS } };
const options = { tools: { metrics: { period: METRICS } }, turn: () => BERLIN, clock };

describe.each([
  ["2", Client, (request: object) => [request]],
  ["1", ClientV1, (request: object) => [undefined, request]],
])("a client of version %s", (_, SdkClient, withRequestOptions) => {
  async function connect(config: object, handle) {
    const server = new McpServer({ name: "made-up", version: "1" });
    server.registerTool("metrics", { inputSchema: METRICS_SCHEMA, ...config }, handle);
    server.registerTool("echo", { inputSchema: z.object({ window: z.string() }) }, ({ window }) => textResult(window));
    const client = new SdkClient({ name: "host", version: "1" });
    const [near, far] = InMemoryTransport.createLinkedPair();
    await Promise.all([server.connect(far), client.connect(near)]);
    onTestFinished(() => client.close());
    return client;
  }
  const readOnly = { annotations: { readOnlyHint: true } };

  // MCP has no loop of its own: a host lists the tools, and relays each of its model's calls.
  describeAgentLoop(
    async ({ schema, execute, options: { onCall, clock, concurrency, ...metrics }, needsApproval }) => {
      const client = await connect({ inputSchema: schema }, async (input) => textResult(await execute(input)));
      const bound = await bindClient(client, {
        tools: { metrics },
        turn: (turn: Turn) => turn,
        clock,
        concurrency,
        onCall: onCall ?? ((event) => event.calls?.map((call) => needsApproval?.(call))),
      });
      return {
        tool: bound,
        async converse({ turn, calls }) {
          const results = [];
          for (const args of calls)
            results.push(await bound.callTool({ name: "metrics", arguments: args, context: turn }));
          return { schema: (await bound.listTools()).tools[0].inputSchema, results: results.map(textOf) };
        },
      };
    },
    { canResume: false },
  );

  it("leaves other tools, and the rest of the client, as they were", async () => {
    const client = await connect({}, textResult);
    const bound = await bindClient(client, options);
    expect((await bound.listTools()).tools[1]).toEqual((await client.listTools()).tools[1]);
    expect(await bound.callTool({ name: "echo", arguments: { window: "1h" } })).toEqual(textResult("1h"));
    expect(bound.getServerVersion()).toMatchObject({ name: "made-up" });
    expect(bound).toBeInstanceOf(SdkClient);
  });

  it("splits a read-only tool, unless its binding says not to", async () => {
    const client = await connect(readOnly, textResult);
    expect(textOf(await (await bindClient(client, options)).callTool(twoDays))).toContain("Read in 2 calls");
    const tools = { metrics: { period: METRICS, safeToRepeat: false } };
    expect(await (await bindClient(client, { ...options, tools })).callTool(twoDays)).toMatchObject({ isError: true });
  });

  it("does not take a text for a yes", async () => {
    const tools = { metrics: { period: METRICS, safeToRepeat: "false" as never } };
    const binding = bindClient(await connect({}, textResult), { ...options, tools });
    await expect(binding).rejects.toMatchObject({ field: "tools.metrics.safeToRepeat" });
  });

  it("never touches structured content, and splits for it only with a merge", async () => {
    const outputSchema = z.object({ at: z.array(z.number()) });
    const resultOf = (at: number[]) => ({ ...textResult(at), structuredContent: { at }, _meta: { cached: true } });
    const client = await connect({ ...readOnly, outputSchema }, ({ start }) => resultOf([start]));
    const bound = await bindClient(client, options);
    expect(textOf(await bound.callTool(twoDays))).toContain("this tool makes only one");
    expect(await bound.callTool({ name: "metrics", arguments: { query: "up", window: "yesterday" } })).toMatchObject({
      structuredContent: { at: [starts[1]] },
      _meta: { cached: true, [RECEIPT_META_KEY]: { missing: [] } },
    });

    const merge = (results) => resultOf(results.flatMap(({ structuredContent }) => structuredContent.at));
    const merging = await bindClient(client, { ...options, tools: { metrics: { period: METRICS, merge } } });
    expect((await merging.callTool(twoDays)).structuredContent).toEqual({ at: starts });
  });

  it("gives the structured content of every part of a tool with no output schema", async () => {
    const client = await connect(readOnly, ({ start }) => ({ ...textResult("ok"), structuredContent: { start } }));
    const result = await (await bindClient(client, options)).callTool(twoDays);
    expect(result.structuredContent.parts.map((part) => part.structuredContent.start)).toEqual(starts);
    for (const start of starts) expect(textOf(result)).toContain(`{"start":${start}}`);
  });

  it("runs what onCall approved, however long it took, and nothing that it turned down", async () => {
    const handle = vi.fn(textResult);
    const client = await connect({ inputSchema: z.object({ since: z.string() }) }, handle);
    let now = BERLIN.now;
    const bound = await bindClient(client, {
      tools: { metrics: { period: { argument: "since", spelling: "lookback" } } },
      turn: () => BERLIN,
      clock: () => now,
      onCall({ tool, calls }) {
        if (calls[0].since !== "1h") throw new Error(`Not ${tool}.`);
        now = "2026-10-09T06:50:00Z";
      },
    });
    const ask = (window: string) => bound.callTool({ name: "metrics", arguments: { window } });
    await expect(ask("2h")).rejects.toThrow("Not metrics.");
    expect(textOf(await ask("1h"))).toContain("its look-back shifted");
    expect(handle.mock.calls.map(([input]) => input)).toEqual([{ since: "1h" }]);
  });

  it("cancels every call of a split read", async () => {
    const signals: AbortSignal[] = [];
    const client = await connect(readOnly, (_, { mcpReq }) => new Promise(() => signals.push(mcpReq.signal)));
    const controller = new AbortController();
    const bound = await bindClient(client, options);
    const result = bound.callTool(twoDays, ...withRequestOptions({ signal: controller.signal }));
    await vi.waitFor(() => expect(signals).toHaveLength(2), 30_000);
    controller.abort();
    await expect(result).rejects.toMatchObject({ name: "AbortError" });
    await vi.waitFor(() => expect(signals.map(({ aborted }) => aborted)).toEqual([true, true]), 30_000);
  });

  it("names the server's tools when a binding names another", async () => {
    const bound = bindClient(await connect({}, textResult), { ...options, tools: { metric: { period: METRICS } } });
    await expect(bound).rejects.toThrow(/^tools\.metric: .* It has metrics, echo\.$/);
  });
});

it("finds a tool on a later page, in a list that never ends", async () => {
  const inputSchema = z.toJSONSchema(METRICS_SCHEMA);
  const client = {
    listTools: async (params) => ({ tools: [{ name: params ? "metrics" : "other", inputSchema }], nextCursor: "2" }),
    callTool: async (params) => textResult(params),
  };
  const bound = await bindClient(client, options);
  const result = await bound.callTool({ name: "metrics", arguments: { window: "yesterday" }, context: "private" });
  expect(JSON.parse(result.content[0].text)).toEqual({ name: "metrics", arguments: YESTERDAY_IN_BERLIN });
});

it("names what is missing before it asks the server anything", async () => {
  await expect(bindClient({} as never, options)).rejects.toMatchObject({ field: "client" });
  const client = { listTools: vi.fn(), callTool: vi.fn() };
  await expect(bindClient(client, { tools: {} } as never)).rejects.toMatchObject({ field: "options.turn" });
  expect(client.listTools).not.toHaveBeenCalled();
});
