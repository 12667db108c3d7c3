// The protocol's own test server, directly and through the proxy. Only its tools that stay on this machine are run.
import { createRequire } from "node:module";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import {
  CreateMessageRequestSchema,
  ElicitRequestSchema,
  ListRootsRequestSchema,
  ProgressNotificationSchema,
  ResourceUpdatedNotificationSchema,
} from "@modelcontextprotocol/sdk/types.js";
import { createServer } from "@modelcontextprotocol/server-everything/dist/server/index.js";
import { describe, expect, it, onTestFinished } from "vitest";
import { ATTIME } from "../../../test/attime.js";
import { eventually, proxyArgs, textsOf } from "../../../test/proxy/connect.js";
import { listen } from "../../../test/proxy/listen.js";

const EVERYTHING = createRequire(import.meta.url).resolve("@modelcontextprotocol/server-everything/dist/index.js");
const DOCUMENT = "demo://resource/static/document/architecture.md";
const LONG_RUNNING = "trigger-long-running-operation";

async function clientOf(args: string[]) {
  const capabilities = { sampling: {}, elicitation: { form: {} }, roots: {} };
  const client = new Client({ name: "test", version: "1.0.0" }, { capabilities });
  const sample = { role: "assistant", model: "scripted", content: { type: "text", text: "sampled" } } as const;
  client.setRequestHandler(CreateMessageRequestSchema, () => sample);
  client.setRequestHandler(ElicitRequestSchema, () => ({ action: "decline" }));
  client.setRequestHandler(ListRootsRequestSchema, () => ({ roots: [{ uri: "file:///project", name: "project" }] }));
  onTestFinished(() => client.close());
  await client.connect(new StdioClientTransport({ command: process.execPath, args, stderr: "ignore" }));
  // It adds the tools that need the client's capabilities after the handshake.
  await eventually(async () => expect(JSON.stringify(await client.listTools())).toContain("trigger-sampling-request"));
  return client;
}

/** Its own HTTP command listens on every interface, so it is served from here. */
async function everythingOverHttp() {
  const { server, cleanup } = createServer();
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: () => "session" });
  onTestFinished(() => cleanup("session"));
  await server.connect(transport);
  return listen((request, response) => void transport.handleRequest(request, response));
}

function tour(client: Client) {
  const call = (name: string, args = {}) => client.callTool({ name, arguments: args });
  return Promise.all([
    [client.getServerVersion(), client.getServerCapabilities(), client.getInstructions()],
    client.ping(),
    client.listTools(),
    call("echo", { message: 'é😀\u2028"\n' }),
    call("get-sum", { a: 0.1, b: 0.2 }),
    call("get-sum", { a: "one" }),
    call("no-such-tool"),
    call("get-tiny-image"),
    call("get-structured-content", { location: "Chicago" }),
    call("get-annotated-message", { messageType: "error", includeImage: true }),
    call("get-resource-links", { count: 2 }),
    call("trigger-sampling-request", { prompt: "hello" }),
    call("trigger-elicitation-request"),
    client.listResources(),
    client.listResourceTemplates(),
    client.readResource({ uri: DOCUMENT }),
    client.readResource({ uri: "demo://nothing" }).catch(({ code, message }) => ({ code, message })),
    client.listPrompts(),
    client.getPrompt({ name: "args-prompt", arguments: { city: "Berlin" } }),
    client.complete({
      ref: { type: "ref/prompt", name: "completable-prompt" },
      argument: { name: "department", value: "E" },
    }),
  ]);
}

/** The steps that the server tells of, under each token. The SDK's `onprogress` can miss the last. */
function progressOf(client: Client) {
  const steps: Record<string, number[]> = { done: [], cancelled: [] };
  client.setNotificationHandler(
    ProgressNotificationSchema,
    ({ params }) => void steps[params.progressToken]?.push(params.progress),
  );
  return steps;
}

describe.each([
  ["a child", async () => ["--", process.execPath, EVERYTHING]],
  ["--url", async () => ["--url", await everythingOverHttp()]],
])("server-everything as %s", (_name, where) => {
  const proxied = async () => clientOf([ATTIME, ...proxyArgs("--config", '{"tools": {}}', ...(await where()))]);

  it("has the same tools, resources and prompts, and asks the same of the client", async () => {
    const [direct, through] = await Promise.all([clientOf([EVERYTHING]).then(tour), proxied().then(tour)]);
    expect(through).toEqual(direct);
    expect(JSON.stringify(through)).toContain("sampled");
  });

  it("tells of progress, and does not answer a call that was cancelled", async () => {
    const client = await proxied();
    const [steps, errors, abort] = [progressOf(client), [] as Error[], new AbortController()];
    client.onerror = (error) => errors.push(error);
    const start = (progressToken: string, options?: object) =>
      client.callTool(
        { name: LONG_RUNNING, arguments: { duration: 0.6, steps: 3 }, _meta: { progressToken } },
        undefined,
        options,
      );

    const cancelled = start("cancelled", abort);
    abort.abort();
    await expect(cancelled).rejects.toThrow();
    expect(textsOf(await start("done"))).toEqual([expect.stringContaining("completed")]);
    expect(steps.done).toEqual([1, 2, 3]);
    // The SDK reports an answer to a cancelled request as an error.
    expect(errors).toEqual([]);
  });

  it("sends updates of a resource", async () => {
    const client = await proxied();
    const updated: string[] = [];
    client.setNotificationHandler(ResourceUpdatedNotificationSchema, ({ params }) => void updated.push(params.uri));
    await client.subscribeResource({ uri: DOCUMENT });
    await client.callTool({ name: "toggle-subscriber-updates" });
    await eventually(() => expect(updated).toContain(DOCUMENT));
  });
});
