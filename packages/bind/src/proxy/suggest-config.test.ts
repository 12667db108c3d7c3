import fc from "fast-check";
import { expect, it } from "vitest";
import { defineProxyConfig, suggestConfig } from "./index.js";

const text = (description?: string, rest: object = {}) => ({ type: "string", description, ...rest });
const integer = (description?: string) => ({ type: "integer", description });
const draftOf = (properties: object, name = "tool") =>
  suggestConfig([{ name, inputSchema: { type: "object", properties } }]).tools[name];
const bounds = (from: string, to: string, as: string, edge = "exclusive") => ({
  kind: "bounds",
  from: { argument: from, as },
  to: { argument: to, as, edge },
});
const OPTIONAL_TIME = { anyOf: [{ type: "null" }, { type: "string", format: "date-time" }] };

it.each([
  [{ startTime: text("RFC3339"), endTime: text() }, [bounds("startTime", "endTime", "iso")]],
  [{ since: OPTIONAL_TIME, until: OPTIONAL_TIME }, [bounds("since", "until", "iso")]],
  [{ from: integer("Unix ms"), to: integer("Inclusive") }, [bounds("from", "to", "epoch-ms", "inclusive")]],
  [{ oldest: integer("Unix time"), latest: integer("Not included") }, [bounds("oldest", "latest", "epoch-s")]],
  [
    { start_date: text("YYYY-MM-DD"), end_date: text(), timezone: text() },
    [{ ...bounds("start_date", "end_date", "date"), zone: { argument: "timezone" } }],
  ],
  [
    { range: { type: "object", properties: { from: OPTIONAL_TIME, to: OPTIONAL_TIME } } },
    [bounds("/range/from", "/range/to", "iso")],
  ],
  [{ period: text(undefined, { enum: ["24h", "7d"] }) }, [{ kind: "lookback", choices: ["24h", "7d"] }]],
  [{ days_back: integer() }, [{ kind: "lookback", as: "count", units: "d" }]],
  [
    { start: OPTIONAL_TIME, end: OPTIONAL_TIME, lookback: text("Like 15m") },
    [{ kind: "bounds" }, { kind: "lookback" }],
  ],
  [{ since: text("ISO 8601") }, [{ kind: "since", as: "iso" }]],
  [{ date: text("Such as 2024-03-01") }, [{ kind: "day", zone: { name: "UTC" } }]],
])("drafts a config that opens, for %j", (properties, forms) => {
  const draft = draftOf(properties);
  expect(draft?.period).toMatchObject({ forms });
  expect(draft?.guesses[0]).toMatch(forms[0]?.kind === "bounds" ? /^edge: / : /^kind: /);
  expect(Object.keys(defineProxyConfig({ tools: { draft } }).tools)).toEqual(["draft"]);
});

it.each([
  { from: text("The sender"), to: text("The recipient") },
  { start_line: integer(), end_line: integer() },
  { after: text("A cursor"), before: text("A cursor") },
  { min_price: integer(), max_price: integer() },
  { min_duration_ms: integer("In milliseconds"), max_duration_ms: integer() },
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

it("renames the window if the tool has another use for the word", () => {
  expect(draftOf({ start: OPTIONAL_TIME, end: OPTIONAL_TIME, window: integer() })?.windowArgument).toBe("time_window");
});

it("says so if its guess does not fit the schema", () => {
  expect(draftOf({ date: text(undefined, { pattern: "^\\d{8}$" }) })?.guesses[0]).toMatch(/^Correct this entry/);
});

it("follows references, even those that loop", () => {
  const filter = { $ref: "#/$defs/Filter" };
  const $defs = { Filter: { type: "object", properties: { not: filter, start: OPTIONAL_TIME, end: OPTIONAL_TIME } } };
  const { tools } = suggestConfig([{ name: "tool", inputSchema: { properties: { filter }, $defs } }]);
  expect(tools.tool?.period).toMatchObject({ forms: [bounds("/filter/start", "/filter/end", "iso")] });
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
