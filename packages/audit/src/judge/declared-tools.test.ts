import { describe, expect, it } from "vitest";
import { user } from "../../test/made-up-turns.js";
import { checkTurn } from "../index.js";

const clock = { now: "2026-10-09T15:00:00Z", zone: "UTC" };
const SEC = Date.parse("2026-10-08T00:00:00Z") / 1000;
const check = (words: string, name: string, args: object, rest: object = {}) =>
  checkTurn({ messages: [user(words)], calls: [{ name, arguments: args }], ...clock, ...rest });
const schema = (name: string, properties: object) => ({ tools: [{ name, inputSchema: { properties } }] });

describe("a tool with a preset's name", () => {
  const annotations = (rest?: object, name = "get_annotations") =>
    check("Annotations for yesterday", name, { from: SEC, to: SEC + 86_400 }, rest).verdict;
  const epochs = (description?: string) => {
    const epoch = { type: "integer", description };
    return schema("get_annotations", { from: epoch, to: epoch });
  };
  const events = (rest?: object, name = "search_events") =>
    check("What is on my calendar in the next 7 days?", name, { period: "7d" }, rest).verdict;
  const period = (description?: string) => schema("search_events", { period: { type: "string", description } });

  it("is read in the unit and the direction that its schema states", () => {
    expect(annotations(epochs("Unix epoch seconds"))).toBe("right");
    expect(annotations(epochs("Epoch ms"))).toBe("wrong");
    expect(events(period("How far ahead to look, e.g. 7d"))).toBe("right");
  });

  it("is not blamed for a common name, with no schema or a bare one", () => {
    expect([annotations(), annotations(epochs()), events(period())]).not.toContain("wrong");
    expect(events()).toBe(events({}, "search_things"));
  });

  it("gets the preset if its name has the server's", () => {
    expect(annotations({}, "mcp__grafana__get_annotations")).toBe("wrong");
  });
});

describe("a window inside a search", () => {
  const search = (period: string, args: object) =>
    check("Errors yesterday", "find", args, { config: { find: { period } } });
  const range = { "@timestamp": { gte: "2025-10-08T00:00:00Z", lt: "2025-10-09T00:00:00Z" } };

  it.each([
    ["slack.search", { query: "secret after:2025-10-07 in:#secret before:2025-10-09" }],
    ["github.search", { q: "secret created:2025-10-08" }],
    ["jira.search", { jql: 'text ~ "secret" AND created >= "2025-10-08" AND created < "2025-10-09" ORDER BY secret' }],
    ["influxdb.query", { q: "SELECT secret FROM m WHERE time >= '2025-10-08' AND time < '2025-10-09'" }],
    ["splunk.search", { search: `search secret earliest=${SEC - 365 * 86_400} latest=${SEC - 364 * 86_400}` }],
    ["elasticsearch.range", { query: { bool: { must: [{ match: { text: "secret" } }], filter: [{ range }] } } }],
  ])("of %s is told apart from the other terms, which stay and are not recorded", (preset, args) => {
    const checked = search(preset, args);
    expect(checked.arguments[0]?.verdict).toBe("wrong");
    expect(checked.findings[0]?.explanation).toMatch(/only the (call's )?time terms .* keep the other terms\.$/);
    expect(checked.findings[0]).not.toHaveProperty("fix");
    expect(JSON.stringify(checked)).not.toContain("secret");
  });

  it("is given as its terms", () => {
    const [finding] = search("slack.search", { query: "deploy after:2025-10-07 before:2025-10-09" }).findings;
    expect(finding?.sent.arguments).toEqual({ query: "after:2025-10-07 before:2025-10-09" });
    expect(finding?.explanation).toContain('In "query", replace only the time terms with `on:2026-10-08`, and keep');
  });

  it.each(["secret on:2026-10-08", "secret after:2026-13-45", "2026-10-08 secret", "secret"])(
    "leaves no other word of %j in a verdict",
    (query) => {
      const described = schema("find", { query: { type: "string", description: "Takes after:YYYY-MM-DD" } });
      const config = { find: { period: "slack.search" } };
      for (const rest of [{ config }, { config, ...described }, { config, now: undefined }, described, {}])
        expect(JSON.stringify(check("Errors yesterday", "find", { query }, rest))).not.toContain("secret");
    },
  );

  it("is unchecked if the query is too long to read", () => {
    expect(search("jira.search", { jql: "a".repeat(30_000) }).verdict).toBe("unchecked");
  });
});

it.each([clock, { zone: undefined }, { now: undefined }])("leaves the app's zone unchecked, given %j", (known) => {
  const [from, to] = ["start", "end"].map((argument) => ({ argument, as: "wall" }));
  const period = { forms: [{ kind: "bounds", from, to: { ...to, edge: "exclusive" } }], wallZone: "app" };
  const args = { start: "2026-10-08T09:00:00", end: "2026-10-09T09:00:00" };
  for (const logs of [{ period }, { times: [{ kind: "point", ...from, wallZone: "app" }] }]) {
    const checked = check("Logs for October 8, 2026", "logs", args, { config: { logs }, ...known });
    expect([checked.verdict, checked.arguments[0]?.reason]).toEqual(["unchecked", "no-app-zone"]);
  }
});

it.each(["mcp-grafana.query_loki_logs", { preset: "mcp-grafana.query_loki_logs" }])(
  "keeps the `when` of the config's preset %j",
  (period) => {
    const args = { startRfc3339: "2026-10-08T00:00:00", endRfc3339: "2026-10-09T00:00:00" };
    const verdictOf = (queryType: string, config?: object) =>
      check("Errors yesterday", "logs", { ...args, queryType }, { config, zone: "Asia/Tokyo" }).verdict;
    expect(verdictOf("range", { logs: { period } })).toBe("wrong");
    expect(verdictOf("instant", { logs: { period } })).toBe("unchecked");
  },
);
