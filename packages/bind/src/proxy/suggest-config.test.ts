import fc from "fast-check";
import { expect, it } from "vitest";
import { YESTERDAY_IN_BERLIN } from "../../test/made-up-tools.js";
import { newProxy, textResult } from "../../test/proxy-ends.js";
import { defineProxyConfig, suggestConfig } from "./index.js";

const text = (description?: string, rest: object = {}) => ({ type: "string", description, ...rest });
const integer = (description?: string) => ({ type: "integer", description });
const draftOf = (properties: object, name = "tool") =>
  suggestConfig([{ name, inputSchema: { type: "object", properties } }]).tools[name];
const OPTIONAL_TIME = { anyOf: [{ type: "null" }, { type: "string", format: "date-time" }] };

const TOOLS = [
  { name: "metrics", inputSchema: { properties: { start: integer("Unix seconds"), end: integer("Unix seconds") } } },
  { name: "remind", inputSchema: { properties: { due_date: text() } } },
];

it.each([undefined, suggestConfig(TOOLS)])("binds what it is sure of, given the config %j", async (config) => {
  const { client, server, call, findings } = newProxy({}, { config: config && JSON.parse(JSON.stringify(config)) });
  await call({ window: "yesterday" });
  await server.send({ id: server.messages()[0].id, result: { tools: TOOLS } });
  expect(server.messages()).toMatchObject([{ params: { arguments: YESTERDAY_IN_BERLIN } }]);
  const left = { tool: "remind", left: [{ argument: "due_date", reason: "spelling" }] };
  expect(findings).toMatchObject(config ? [{ kind: "unbound", tools: ["remind"] }] : [{ tool: "metrics" }, left]);

  const untouched = '{"id":2, "method":"tools/call", "params":{"name":"metrics", "arguments":{"q": 1.0}}}';
  const answer = JSON.stringify({ id: 2, result: textResult("ok") }, null, 1).replaceAll("\n", "");
  await client.send(untouched);
  await server.send(answer);
  expect([server.lines(), client.lines()]).toEqual([[untouched], [answer]]);
});

it("with no config, passes a call on to a server that will not list its tools", async () => {
  const { server, call } = newProxy({}, { config: undefined });
  await call({ q: "up" });
  await server.send({ id: server.messages()[0].id, error: { code: -1, message: "busy" } });
  expect(server.messages()).toMatchObject([{ id: 1, params: { arguments: { q: "up" } } }]);
});

it.each([
  { from: text("The sender"), to: text("The recipient") },
  { start_line: integer(), end_line: integer() },
  { after: text("A cursor"), before: text("A cursor") },
  { min_price: integer(), max_price: integer() },
  { timeout: text("Such as 30s") },
  { odd: true, odder: null },
])("sees no window in %j", (properties) => {
  expect(draftOf(properties)).toBeUndefined();
});

it("names the preset of a known tool, but not for the name alone", () => {
  const period = text(undefined, { enum: ["24h", "7d", "14d", "30d", "90d"] });
  expect(draftOf({ period }, "search_issues")?.period).toBe("sentry-mcp.search_issues");
  expect(draftOf({ query: text() }, "search_issues")).toBeUndefined();
});

it("names no preset whose unit or direction the schema contradicts", () => {
  const epochs = (unit: string) => draftOf({ from: integer(unit), to: integer(unit) }, "get_annotations");
  expect(epochs("Epoch ms")?.period).toBe("mcp-grafana.get_annotations");
  expect(epochs("Unix epoch seconds")).not.toHaveProperty("period");
  expect(draftOf({ period: text("How far ahead to look, e.g. 7d") }, "search_events")?.period).toBeUndefined();
});

it("follows references, even those that loop", () => {
  const filter = { $ref: "#/$defs/Filter" };
  const $defs = { Filter: { type: "object", properties: { not: filter, start: OPTIONAL_TIME, end: OPTIONAL_TIME } } };
  const { tools } = suggestConfig([{ name: "tool", inputSchema: { properties: { filter }, $defs } }]);
  expect(defineProxyConfig({ tools }).tools.tool.times).toMatchObject([{ start: { argument: "/filter/start" } }]);
});

it("throws on no schema, however odd", () => {
  const keyword = fc.constantFrom(..."type enum pattern default properties required anyOf items $ref".split(" "));
  const odd = fc.dictionary(
    keyword,
    fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom("(", "#/properties", "#/~")),
  );
  fc.assert(
    fc.property(odd, odd, odd, (root, start, period) => {
      const properties = { start: { ...OPTIONAL_TIME, ...start }, end: OPTIONAL_TIME, period: text("Like 1h", period) };
      expect(suggestConfig([{ name: "tool", inputSchema: { ...root, properties } }])).toHaveProperty("tools");
    }),
    { numRuns: 500 },
  );
});
