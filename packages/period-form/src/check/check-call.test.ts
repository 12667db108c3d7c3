import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { errorOf } from "../../../instant/test/bad-input.js";
import { askedNearChange, nanosOf, period } from "../../test/arbitraries.js";
import { planCalls } from "../index.js";
import { CALL_CAUSES, checkCall } from "./index.js";

const utc = { now: "2026-10-09T15:40:00Z", zone: "UTC" };
const berlin = { ...utc, zone: "Europe/Berlin" };
const bounds = (as, edge = "exclusive", more = {}) => ({
  kind: "bounds",
  from: { argument: "start", as },
  to: { argument: "end", as, edge },
  ...more,
});
const only = (...forms) => ({ forms });
const sentZone = { zone: { argument: "tz" } };
const lookback = { kind: "lookback", argument: "last", signed: false };
const iso = only(bounds("iso"));

describe("faults from public bug reports", () => {
  test("last year's epoch", () => {
    const sent = { start: 1742688000000, end: 1742774400000 };
    expect(checkCall(sent, "2026-03-23", only(bounds("epoch-ms")), utc)).toMatchObject({
      verdict: "disjoint",
      causes: ["wrong-year"],
      fix: [{ start: 1774224000000, end: 1774310400000 }],
      explanation:
        "The call reads all of Sunday 2025-03-23 instead of all of Monday 2026-03-23 (UTC): it is in 2025, not 2026. " +
        'Send {"start":1774224000000,"end":1774310400000}.',
    });
  });

  test("a UTC clock sent as wall time", () => {
    const zone = "America/Los_Angeles";
    const sent = { start: "2026-02-02T18:30:00", end: "2026-02-02T19:30:00", tz: zone };
    const period = only(bounds("wall", "exclusive", sentZone));
    expect(checkCall(sent, "2026-02-02T18:30:00Z/PT1H", period, { ...utc, zone })).toMatchObject({
      causes: ["zone-dropped"],
      fix: [{ start: "2026-02-02T10:30:00", end: "2026-02-02T11:30:00", tz: zone }],
      explanation: expect.stringContaining(`its clock times are right for UTC, but the tool takes them as ${zone}.`),
    });
  });

  test("a look-back that wins over the right bounds", () => {
    const right = { query: "up", start: "2026-04-07T14:00:00Z", end: "2026-04-07T16:00:00Z" };
    const check = checkCall({ ...right, last: "1h" }, "2026-04-07 14:00-16:00", only(lookback, bounds("iso")), utc);
    expect([check.causes, check.fix]).toEqual([["overridden"], [right]]);
    expect(check.explanation).toMatch(
      /obeys "last", and ignores the right window in "start" and "end"\. .* no "last"\.$/,
    );
  });

  test("Slack's after: leaves out the day that it names", () => {
    const after = { kind: "since", argument: "query", qualifier: "after:", as: "date", edge: "exclusive" };
    const period = { ...only({ ...after, zone: { name: "UTC" } }), direction: "past" };
    expect(checkCall({ query: "outage after:2026-08-03" }, "since 2026-08-03", period, utc)).toMatchObject({
      verdict: "narrower",
      causes: ["start-edge"],
      fix: [{ query: "outage after:2026-08-02" }],
      explanation: expect.stringContaining(
        'it starts 1 day late (the tool leaves out the day written in "after:"). Send {"query":"outage after:2026-08-02"}.',
      ),
    });
  });

  test("an inclusive end date, one day late", () => {
    const period = only(bounds("date", "inclusive", { zone: { name: "UTC" } }));
    expect(checkCall({ start: "2026-06-01", end: "2026-06-04" }, "2026-06-01..2026-06-03", period, utc)).toMatchObject({
      verdict: "wider",
      extra: [{ from: "2026-06-04T00:00:00Z", to: "2026-06-05T00:00:00Z" }],
      causes: ["end-edge"],
      fix: [{ start: "2026-06-01", end: "2026-06-03" }],
      explanation: expect.stringContaining('it ends 1 day late (the tool includes the day written in "end")'),
    });
  });
});

describe("each cause, for yesterday in Berlin", () => {
  const [start, end] = ["2026-10-08T00:00:00+02:00", "2026-10-09T00:00:00+02:00"];
  const CALLS = {
    overridden: [{ last: "1h", start, end }, only(lookback, bounds("iso"))],
    "wrong-epoch-unit": [{ start: 1791410400, end: 1791496800 }, only(bounds("epoch-ms"))],
    reversed: [{ start: end, end: start }],
    misspelled: [{ start: "2026-10-08", end }],
    "end-left-out": [{ start }, only(bounds("iso"), { kind: "since", argument: "start", as: "iso" })],
    "start-edge": [{ start: "2026-10-08T00:00:01+02:00", end }],
    "end-edge": [{ start, end: "2026-10-08T23:59:59+02:00" }],
    "zone-dropped": [{ start: "2026-10-08T00:00:00Z", end: "2026-10-09T00:00:00Z" }],
    "wrong-offset": [{ start: "2026-10-08T00:00:00+01:00", end: "2026-10-09T00:00:00+01:00" }],
    "wrong-year": [{ start: "2024-10-08T00:00:00+02:00", end: "2024-10-09T00:00:00+02:00" }],
    "wrong-day": [{ start: "2026-10-01T00:00:00+02:00", end: "2026-10-02T00:00:00+02:00" }],
    "rolling-for-calendar": [{ last: "24h" }, only(lookback, bounds("iso"))],
  };

  test.each(CALL_CAUSES)("%s is found alone", (cause) => {
    const [sent, period = iso] = CALLS[cause];
    expect(checkCall(sent, "yesterday", period, berlin).causes).toEqual([cause]);
  });

  test.each([
    ["eight days early", { start: "2026-09-30T00:00:00+02:00", end: "2026-10-01T00:00:00+02:00" }],
    ["two mistakes", { start: "2025-10-08T00:00:00Z", end: "2025-10-09T00:00:00Z" }],
    ["two seconds short", { start, end: "2026-10-08T23:59:58+02:00" }],
  ])("a cause is never a guess: %s", (_, sent) => {
    expect(checkCall(sent, "yesterday", iso, berlin)).toMatchObject({ causes: [], fix: [{ start, end }] });
  });
});

test("a tolerance makes a near call exact, and no more", () => {
  const verdictOf = (end) =>
    checkCall({ start: "2026-10-08T00:00Z", end }, "yesterday", iso, { ...utc, tolerance: "1m" }).verdict;
  expect([verdictOf("2026-10-08T23:59:00Z"), verdictOf("2026-10-08T23:58:59.999Z")]).toEqual(["exact", "narrower"]);
});

test("one call of several is planned, and needs no fix", () => {
  const day = only({ kind: "day", argument: "date", ...sentZone });
  const check = checkCall({ date: "2026-10-01", tz: "UTC" }, "last week", day, utc);
  expect(check).toMatchObject({ verdict: "narrower", planned: true, causes: [], fix: null });
  expect(check.explanation).toContain("one of the 7 calls");
});

test("with no fix to show the spelling, the explanation gives an example, and says why there is none", () => {
  const { fix, explanation } = checkCall({ start: "x", end: "y" }, "tomorrow", { ...iso, direction: "past" }, utc);
  expect(fix).toBeNull();
  expect(explanation).toMatch(/like \{"start":"2001-02-03T00:00:00Z".*holds only the past/);
});

test.each([
  ["arguments", () => checkCall([], "today", iso, utc)],
  ["window", () => checkCall({}, "the other day", iso, utc)],
  ["period", () => checkCall({}, "today", {}, utc)],
  ["tolerance", () => checkCall({}, "today", iso, { ...utc, tolerance: "PT1M" })],
  ["zone", () => checkCall({}, "today", iso, { now: utc.now })],
])("a bad %s is named", (field, call) => {
  expect(errorOf(call)).toMatchObject({ code: "invalid_input", field });
});

test("each call of a fix, checked again, is exact or planned", () => {
  let fixes = 0;
  const property = fc.property(askedNearChange, askedNearChange, period, fc.nat(), (asked, other, period, pick) => {
    const { window, context } = asked;
    const options = { ...context, maxCalls: 8 };
    // A call for another window, in any one of the forms.
    const form = period.forms[pick % period.forms.length];
    const wrong = planCalls(other.window, { forms: [form], wallZone: "app" }, other.context).calls?.[0].values;
    const { fix, missing, extra } = checkCall({ limit: 5, ...wrong }, window, period, options);
    for (const [from, to] of [...missing, ...extra].map(nanosOf)) expect(from).toBeLessThan(to);
    for (const args of fix ?? []) {
      const again = checkCall(args, window, period, options);
      expect(again.verdict === "exact" || again.planned).toBe(true);
      expect([args.limit, again.causes, again.fix, again.refused]).toEqual([5, [], null, undefined]);
      fixes++;
    }
  });
  fc.assert(property, { numRuns: 1500 });
  expect(fixes).toBeGreaterThan(1000);
});

describe("forms that show only a part of the window", () => {
  const since = { kind: "since", argument: "start", as: "iso" };
  const day = only({ kind: "day", argument: "date", ...sentZone });
  const dates = (edge) => only(bounds("date", edge, sentZone));
  const tz = berlin.zone;
  const relative = (as) => {
    const { from, to } = bounds(as);
    return only({ kind: "bounds", from: { ...from, relative: true }, to: { ...to, relative: true } });
  };

  test.each([
    [{ start: "2026-10-08T00:00:00+02:00" }, "yesterday", only(bounds("iso"), since), ["end-left-out"]],
    [{ start: "2026-10-09T00:00:00+02:00" }, "today", only(since), []],
    [{ date: "2025-10-08", tz }, "yesterday 2-4pm", day, ["wrong-year"]],
    [{ date: "2026-10-07", tz }, "yesterday 2-4pm", day, ["wrong-day"]],
    [{ start: "2025-10-08", end: "2025-10-09", tz }, "24h", dates("inclusive"), ["wrong-year"]],
    [{ start: "2026-10-08", end: "2026-10-08", tz }, "yesterday", dates("exclusive"), ["end-edge"]],
    [{ start: "2026-10-07", end: "2026-10-07", tz }, "yesterday", dates("exclusive"), []],
    [{ start: "now", end: "now-24h" }, "24h", relative("iso"), ["reversed"]],
    [{ start: "now", end: "now-24h" }, "24h", relative("epoch-ms"), ["reversed"]],
  ])("%j for %s", (sent, window, period, causes) => {
    expect(checkCall(sent, window, period, berlin).causes).toEqual(causes);
  });

  test.each([["yesterday"], [{ gt: 1 }]])("a fix leaves nothing of an object form's %j", (range) => {
    const object = { kind: "object", argument: "range", keys: { from: "a", to: "b" }, as: "iso", edge: "exclusive" };
    const check = checkCall({ range }, "24h", only({ ...object, maxRange: "1h" }, lookback), berlin);
    expect(check.fix).toEqual([{ last: "1d" }]);
    expect(check.causes).toEqual(typeof range === "string" ? ["misspelled"] : []);
  });
});

test("an exact call that is too long for the tool is told how to split", () => {
  const sent = { start: "2026-10-05T00:00:00Z", end: "2026-10-08T00:00:00Z" };
  expect(checkCall(sent, "2026-10-05..2026-10-07", { ...iso, maxRange: "1d" }, utc)).toMatchObject({
    verdict: "exact",
    refused: "over-max-range",
    explanation: expect.stringContaining("but the tool refuses it. Make 3 calls, the first with"),
  });
});
