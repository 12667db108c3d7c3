import { MAX_CALLS, MAX_FORMS } from "@time/period-form";
import { findPreset } from "@time/period-form/presets";
import { describe, expect, it } from "vitest";
import { answer, toolOf } from "../../test/answer.js";
import { LIMITS } from "../contract/limits.js";

const NOW = "2026-10-09T15:40:00Z";
const RANGE = { from: "2026-10-08T00:00:00Z", to: "2026-10-09T00:00:00Z" };
const ISO_RANGE = { argument: "when", spelling: "iso-range" };
const DAY = { kind: "day", argument: "date", zone: { argument: "tz" } };

describe("the clock and the zone", () => {
  const resolve = toolOf("window-resolve");
  const door = { now: () => "2026-10-09T15:40:00.987Z", zone: "Asia/Tokyo" };

  it("come from the door, in whole seconds, and are echoed", () => {
    const range = { from: "2026-10-10T00:00:00+09:00", to: "2026-10-11T00:00:00+09:00" };
    expect(answer(resolve, { window: "today" }, door)).toMatchObject({ range, now: NOW, zone: "Asia/Tokyo" });
  });

  it("come from the request first", () => {
    const own = { now: "2020-01-01T12:00:00Z", zone: "UTC" };
    expect(answer(resolve, { window: "today", ...own }, door)).toMatchObject({
      range: { from: "2020-01-01T00:00:00Z" },
      ...own,
    });
  });

  it("are asked for only when they are needed", () => {
    expect(answer(toolOf("window-convert"), { window: RANGE, period: ISO_RANGE })).toEqual({
      conversion: { form: 0, values: { when: "2026-10-08T00:00:00Z..2026-10-08T23:59:59Z" } },
    });
    expect(answer(resolve, { window: "today", zone: "UTC" }).error.field).toBe("now");
    expect(answer(resolve, { window: "today", now: NOW }).error.field).toBe("zone");
  });

  it.each(["window-resolve", "window-convert", "window-plan", "window-read-back", "window-check"])(
    "are checked by %s even when they are not needed",
    (id) => {
      const tool = toolOf(id);
      for (const field of ["now", "zone", "appZone"]) {
        for (const value of ["PST", null, ` ${NOW}`]) {
          const input = { ...tool.manifest.examples[0]?.input, [field]: value };
          expect(answer(tool, input, door).error).toMatchObject({ code: "invalid_input", field });
        }
      }
    },
  );
});

it.each([
  ["window-convert", {}],
  ["window-plan", {}],
  ["window-check", { arguments: {} }],
])("%s takes weekStart", (id, rest) => {
  const input = { window: "this week", weekStart: "sunday", period: ISO_RANGE, now: NOW, zone: "UTC", ...rest };
  expect(JSON.stringify(answer(toolOf(id), input))).toContain("2026-10-04T00:00:00Z..2026-10-10T23:59:59Z");
});

it.each([
  ["window-convert", { window: "2030" }],
  ["window-plan", { window: "2030" }],
  ["window-check", { window: "2030", arguments: { when: "2030-01-01T00:00:00Z..2030-01-02T00:00:00Z" } }],
])("%s gives a refusal a message", (id, rest) => {
  const input = { period: { ...ISO_RANGE, direction: "past" }, now: NOW, zone: "UTC", ...rest };
  expect(answer(toolOf(id), input)).toMatchObject({
    refused: "time-future",
    message: expect.stringContaining("only the past"),
  });
});

it.each(["window-convert", "window-plan", "window-read-back", "window-check"])("%s takes a preset", (id) => {
  const tool = toolOf(id);
  const answerWith = (period: unknown) => answer(tool, { ...tool.manifest.examples[0]?.input, period });
  const preset = "prometheus.query_range";
  expect(answerWith(preset).error).toBeUndefined();
  expect(answerWith(preset)).toEqual(answerWith(findPreset(preset)?.period));
  expect(answerWith({ preset, retention: "15d" })).toEqual(answerWith(preset));
  expect(answerWith("prometheus.query-range").error).toMatchObject({ field: "period" });
});

describe("a limit is met, and not passed", () => {
  const nested = (levels: number): object => (levels === 1 ? {} : { a: nested(levels - 1) });
  const expressionChars = toolOf("window-resolve").manifest.limits.max_expression_chars as number;

  it.each<[string, string, number, (size: number) => object]>([
    ["window-resolve", "window", expressionChars, (size) => ({ window: "today".padEnd(size) })],
    ["window-plan", "maxCalls", MAX_CALLS, (maxCalls) => ({ window: RANGE, period: ISO_RANGE, maxCalls })],
    ["window-plan", "period.forms", MAX_FORMS, (size) => ({ window: RANGE, period: { forms: Array(size).fill(DAY) } })],
    ["window-read-back", "arguments", LIMITS.maxDepth, (size) => ({ arguments: nested(size), period: ISO_RANGE })],
    [
      "window-check",
      "arguments",
      LIMITS.maxDepth,
      (size) => ({ arguments: nested(size), window: RANGE, period: ISO_RANGE }),
    ],
  ])("%s: %s", (id, field, limit, inputOf) => {
    const errorAt = (size: number) => answer(toolOf(id), { ...inputOf(size), now: NOW, zone: "UTC" }).error;
    expect(errorAt(limit)).toBeUndefined();
    expect(errorAt(limit + 1)).toMatchObject({ code: "invalid_input", field });
  });
});

describe("the size of a fix is limited", () => {
  const check = toolOf("window-check");
  const limit = check.manifest.limits.max_fix_chars as number;
  const wrongCall = { date: "2020-01-01", tz: "UTC" };
  const checkWith = (rest: object, forms: number, window: string) => {
    const period = { forms: Array(forms).fill(DAY) };
    return answer(check, { arguments: { ...wrongCall, ...rest }, window, period, now: NOW, zone: "UTC" });
  };
  const error = { code: "invalid_input", field: "arguments", message: expect.stringContaining(`at most ${limit}`) };

  it.each([
    [1, 100, "2026-01-01..2026-04-10"],
    [4, 8, "2026-01-01..2026-01-08"],
    [MAX_FORMS, 1, "2026-01-01"],
  ])("for %i forms and %i calls", (forms, calls, window) => {
    const room = Math.floor(limit / forms / calls) - JSON.stringify({ ...wrongCall, q: "" }).length;
    expect(checkWith({ q: "q".repeat(room) }, forms, window).fix).toHaveLength(calls);
    expect(checkWith({ q: "q".repeat(room + 1) }, forms, window).error).toEqual(error);
  });

  it("whether the arguments are long or many", () => {
    const many = (count: number) => Object.fromEntries(Array.from({ length: count }, (_, index) => [`k${index}`, 0]));
    const tooMany = { ...error, message: expect.stringContaining(`at most ${check.manifest.limits.max_fix_values}`) };
    expect(checkWith(many(90_000), 1, "2026-01-01").error).toEqual(tooMany);
    expect(checkWith(many(198), 1, "2026-01-01..2026-04-10").fix).toHaveLength(100);
    expect(checkWith(many(199), 1, "2026-01-01..2026-04-10").error).toEqual(tooMany);
  });
});
