import { expect, test } from "vitest";
import { applyValues } from "../index.js";
import { toPeriod } from "../presets/index.js";
import { checkCall } from "./index.js";

const NEW_YORK = { now: "2026-10-07T12:00:00Z", zone: "America/New_York" };
const GMAIL = "after:1791259200 before:1791345600";
const GITHUB = "created:2026-10-06T00:00:00-04:00..2026-10-06T23:59:59-04:00";
const JQL = "created >= 1791259200000 AND created < 1791345600000";
const YESTERDAY = { range: { "@timestamp": { gte: "2026-10-06T04:00:00Z", lt: "2026-10-07T04:00:00Z" } } };
const LAST_HOUR = { range: { "@timestamp": { gte: "now-1h" } } };

const check = (preset, args) => checkCall(args, "yesterday", toPeriod(preset), NEW_YORK);

test.each([
  ["github.search", "repo:a/b (is:pr created:>2026-01-01)", `repo:a/b (is:pr) ${GITHUB}`],
  ["github.search", "is:pr AND created:>2026-01-01 AND label:a", `is:pr AND label:a ${GITHUB}`],
  ["github.search", "(created:>2026-01-01 AND (a OR b))", `((a OR b)) ${GITHUB}`],
  ["gmail.search", "(after:2026/10/07 from:a)", `(from:a) ${GMAIL}`],
  ["gmail.search", "a AND ((newer:2026/10/01 before:2026/10/03)) b", `a b ${GMAIL}`],
  ["gmail.search", '(from:a OR from:b) after:2026/10/07 "(after:x)"', `(from:a OR from:b) "(after:x)" ${GMAIL}`],
  ["gmail.search", "sad :( after:2026/10/07", `sad :( ${GMAIL}`],
])("%s reads the window in %s, and the fix keeps the brackets", (preset, q, fixed) => {
  expect(check(preset, { q })).toMatchObject({
    read: expect.any(Object),
    form: expect.any(Number),
    fix: [{ q: fixed }],
  });
  expect(check(preset, { q: fixed }).verdict).toBe("exact");
});

// biome-ignore format: a line for each call
test.each([
  ["gmail.search", { q: `(${GMAIL} from:a)` }],
  ["jira.search", { jql: `${JQL} AND created IS NOT EMPTY AND (labels = created OR text ~ "created > 1")` }],
  ["elasticsearch.range", { query: { bool: { filter: YESTERDAY, should: [LAST_HOUR] } } }],
  ["elasticsearch.range", { query: { function_score: { query: YESTERDAY, functions: [{ filter: LAST_HOUR }] } } }],
])("%s: nothing else in %j bears on the window", (preset, args) => {
  expect(check(preset, args).verdict).toBe("exact");
});

// biome-ignore format: a line for each call
test.each([
  ["gmail.search", { q: "(from:a after:2026/01/01) OR from:b" }],
  ["gmail.search", { q: `from:b OR ${GMAIL}` }],
  ["gmail.search", { q: "{from:a after:2026/01/01}" }],
  ["gmail.search", { q: `-(from:a after:2026/01/01) ${GMAIL}` }],
  ["gmail.search", { q: "after:(2026/01/01 a)" }],
  ["github.search", { q: `-created:>2026-01-01 ${GITHUB}` }],
  ["github.search", { q: `NOT ${GITHUB}` }],
  ["github.search", { q: `(a OR b ${GITHUB} c)` }],
  ["jira.search", { jql: "(project = A AND created >= -1h) OR (project = B AND created >= -1h)" }],
  ["jira.search", { jql: `NOT "createdDate" < -1h AND ${JQL}` }],
  ["jira.search", { jql: `created IN ("2026-01-01") AND ${JQL}` }],
  ["elasticsearch.range", { query: { bool: { should: [LAST_HOUR] } } }],
  ["elasticsearch.range", { query: { bool: { filter: YESTERDAY, should: LAST_HOUR, minimum_should_match: 1 } } }],
  ["elasticsearch.range", { query: { bool: { filter: YESTERDAY, must_not: [YESTERDAY] } } }],
  ["elasticsearch.range", { query: { query_string: { query: "error AND @timestamp:[now-1h TO now]" } } }],
  ["splunk.search", { search: "search index=a (earliest=-1h error)" }],
  ["influxdb.query", { q: "SELECT v FROM (SELECT v FROM m WHERE time > now() - 1h)" }],
])("%s: a time that cannot be taken out of %j leaves no fix", (preset, args) => {
  expect(check(preset, args)).toMatchObject({
    verdict: "unreadable",
    causes: ["overridden"],
    fix: null,
    explanation: expect.stringContaining("No fix is safe"),
  });
});

test("a search text that cannot be rewritten stays whole beside the window", () => {
  const q = "(from:a after:2026/01/01) OR from:b";
  expect(applyValues({ q }, { q: GMAIL }, toPeriod("gmail.search"))).toEqual({ q: `(${q}) ${GMAIL}` });
});
