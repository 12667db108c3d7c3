import { expect, it } from "vitest";
import { BATCH, EXECUTE, expectError, INPUT, linesOf, OUTPUT, send } from "./client.js";
import { serviceForTest, spawnReplica } from "./services.js";

const LARGE = INPUT.replace("{", "{".padEnd(5000));
const headers = { accept: "application/json, text/event-stream" };
const mcpCall = (args: string) =>
  `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"duration-application-check","arguments":${args}}}`;

it("answers a large request on the command's second thread as it does a small one", async () => {
  const { url } = await spawnReplica();
  expect((await send(url + EXECUTE, { body: LARGE })).text).toBe(OUTPUT);
  expectError(await send(url + EXECUTE, { body: LARGE.replace("P1M", "1M") }), 400, "invalid_input", "duration");
  const lines = linesOf(await send(url + BATCH, { body: [INPUT, LARGE, LARGE.slice(1), INPUT].join("\n") }));
  expect(lines).toEqual([OUTPUT, OUTPUT, expect.stringMatching(/^\{"line":3,"error"/), OUTPUT]);
  const [small, large] = await Promise.all(
    [INPUT, LARGE].map((args) => send(`${url}/mcp`, { headers, body: mcpCall(args) })),
  );
  expect([large?.status, large?.text]).toEqual([200, small?.text]);
  expect((await send(`${url}/v1/traces`, { body: "{}" })).text).toBe("{}");
});

it("goes on serving while large requests wait for that thread", async () => {
  const waiting: [string, () => void][] = [];
  const { url } = await serviceForTest({
    sendErrand: ([name]) => new Promise((resolve) => waiting.push([name, () => resolve({ fault: new Error("gone") })])),
  });
  const large = [EXECUTE, BATCH, "/mcp", "/v1/traces"].map((path) => send(url + path, { headers, body: LARGE }));
  await expect.poll(() => waiting.map(([name]) => name).sort()).toEqual(["execute", "mcp", "rows", "spans"]);
  expect((await send(url + EXECUTE, { body: INPUT })).text).toBe(OUTPUT);
  for (const [, fail] of waiting) fail();
  expect((await Promise.all(large)).map(({ status }) => status)).toEqual([500, 500, 500, 500]);
});
