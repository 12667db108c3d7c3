import { resolveWindow } from "@time/range/resolve";
import { describe, expect, test } from "vitest";
import { planCalls, readCall } from "../index.js";
import { findPreset, PRESETS, toPeriod } from "./index.js";

const BERLIN = { now: "2026-03-31T08:30:00Z", zone: "Europe/Berlin" };

const plan = (window: string, period) => planCalls(resolveWindow(window, BERLIN), toPeriod(period), BERLIN);
const valuesOf = (window: string, period) => plan(window, period).calls?.map(({ values }) => values);
const invalid = (field: string, text: string) =>
  expect.objectContaining({ code: "invalid_input", field, message: expect.stringContaining(text) });

const SAMPLES = { retention: "3d", maxRange: "6h", step: "5s", field: "at", qualifier: "merged", zone: "Asia/Tokyo" };

test.each(PRESETS)("$name is a valid declaration, which each of its options changes", (preset) => {
  expect(findPreset(preset.name)).toBe(preset);
  expect(toPeriod(preset.name)).toEqual(preset.period);
  expect(toPeriod({ preset: preset.name })).toEqual(preset.period);
  for (const option of Object.keys(preset.options)) {
    expect(toPeriod({ preset: preset.name, [option]: SAMPLES[option] })).not.toEqual(preset.period);
  }
});

test("presets are plain JSON", () => {
  expect(JSON.parse(JSON.stringify(PRESETS))).toEqual(PRESETS);
});

test("a declaration is checked and kept", () => {
  expect(toPeriod({ argument: "since", spelling: "lookback" })).toEqual({ argument: "since", spelling: "lookback" });
  expect(() => toPeriod({ forms: [] }, "tools.a.period")).toThrow(/tools\.a\.period/);
});

describe("options", () => {
  test("retention refuses an older window, and marks one that straddles it", () => {
    const period = { preset: "prometheus.query_range", retention: "7d" };
    expect(plan("2026-03-23", period)).toEqual({ refused: "beyond-retention" });
    expect(plan("last week", period)).toMatchObject({ partlyBeyondRetention: true });
  });

  test("maxRange replaces the default, in either direction", () => {
    expect(valuesOf("yesterday", { preset: "loki.query_range", maxRange: "6h" })).toHaveLength(4);
    expect(valuesOf("2025", { preset: "loki.query_range", maxRange: "365d" })).toHaveLength(1);
  });

  test("step cuts a window after 11,000 steps", () => {
    // 11,000 times 5 seconds are 15:16:40.
    expect(valuesOf("yesterday", { preset: "prometheus.query_range", step: "5s" })).toEqual([
      { start: "2026-03-29T22:00:00.000Z", end: "2026-03-30T13:16:39.999Z" },
      { start: "2026-03-30T13:16:40.000Z", end: "2026-03-30T21:59:59.999Z" },
    ]);
  });

  test.each(["event.created", "a/b~c", "$&"])("field %s is one key, with the time_zone under it", (field) => {
    const period = { preset: "elasticsearch.range", field };
    const query = (bounds) => ({ query: { range: { [field]: bounds } } });
    expect(valuesOf("yesterday", period)).toEqual([query({ gte: "2026-03-29T22:00:00Z", lt: "2026-03-30T22:00:00Z" })]);
    expect(readCall(query({ gte: "now/d", time_zone: "Asia/Tokyo" }), toPeriod(period), BERLIN).range?.from).toBe(
      "2026-03-30T15:00:00Z",
    );
  });

  test("qualifier searches by another date", () => {
    const period = { preset: "github.search", qualifier: "merged" };
    expect(valuesOf("yesterday", period)).toEqual([
      { q: "merged:2026-03-30T00:00:00+02:00..2026-03-30T23:59:59+02:00" },
    ]);
    const args = { q: "created:>=2020-01-01 merged:>=2026-03-30" };
    expect(readCall(args, toPeriod(period), BERLIN).range?.from).toBe("2026-03-30T00:00:00Z");
  });

  test("zone takes whole days in the tool's own zone", () => {
    // Berlin's 30 March runs from 15:00 on the 29th to 15:00 on the 30th there.
    expect(valuesOf("yesterday", { preset: "google-analytics.run_report", zone: "America/Los_Angeles" })).toEqual([
      { dateRanges: [{ startDate: "2026-03-29", endDate: "2026-03-30" }] },
    ]);
  });

  test.each([
    ["prometheus.query_range", "step", 15, "15"],
    ["prometheus.query_range", "step", "500ms", "500ms"],
    ["prometheus.query_range", "step", "53w", "at most 52w"],
    ["prometheus.query_range", "retention", "1y", "1y"],
    ["prometheus.query_range", "field", "at", "step"],
    ["loki.query_range", "maxRange", "0h", "0h"],
    ["elasticsearch.range", "field", "", "the name of a field"],
    ["elasticsearch.range", "field", "7", "the name of a field"],
    ["elasticsearch.range", "field", "__proto__", "prototype"],
    ["github.search", "qualifier", "merged:", "no colon"],
    ["github.search", "qualifier", "is:private created", "no colon"],
    ["slack.search", "zone", "PST", "America/Los_Angeles"],
  ])("%s refuses %s: %j", (preset, option, value, text) => {
    expect(() => toPeriod({ preset, [option]: value })).toThrow(invalid(`period.${option}`, text));
  });
});

describe("an unknown name", () => {
  test.each([
    ["prometheus", "prometheus.query_range"],
    ["promethues.query_range", "prometheus.query_range"],
    ["Slack Search", "slack.search"],
    ["loki", "loki.query_range"],
    ["query_loki_logs", "mcp-grafana.query_loki_logs"],
    ["github", "github.search"],
  ])("%s suggests %s", (typed, name) => {
    expect(findPreset(typed)).toBeUndefined();
    expect(() => toPeriod(typed)).toThrow(invalid("period", `Did you mean "${name}"?`));
    expect(() => toPeriod({ preset: typed })).toThrow(invalid("period.preset", `Did you mean "${name}"?`));
  });

  test.each(["", "zzz", "newrelic", "x".repeat(100_000)])("number %# gets no guess", (typed) => {
    expect(() => toPeriod(typed)).toThrow(invalid("period", "or declare the period"));
  });

  test.each([[null], [7], [["loki.query_range"]]])("%j is no period at all", (value) => {
    expect(() => toPeriod(value)).toThrow(invalid("period", "a preset or a declaration"));
  });
});
