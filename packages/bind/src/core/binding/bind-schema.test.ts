import type { Period } from "@time/period-form";
import { describe, expect, it } from "vitest";
import { LOOKBACK, METRICS, ONE_DAY } from "../../../test/made-up-tools.js";
import { type Binding, bindSchema } from "../../index.js";

const text = { type: "string" };
const number = { type: "integer" };
const window = { type: "string", description: expect.stringContaining("yesterday") };
const object = (properties: object, more = {}) => ({ type: "object", properties, ...more });
const isoAt = (from: string, to: string, options = {}): Period => ({
  forms: [
    {
      kind: "bounds",
      from: { argument: from, as: "iso", ...options },
      to: { argument: to, as: "iso", edge: "exclusive", ...options },
    },
  ],
});

it("puts one window in place of the period's arguments, and leaves the original alone", () => {
  const schema = object({ q: text, date: text, tz: text }, { required: ["q", "date"] });
  const before = structuredClone(schema);
  expect(bindSchema(schema, { period: ONE_DAY })).toEqual(object({ q: text, window }, { required: ["q"] }));
  expect(schema).toEqual(before);
  expect(bindSchema(schema, { period: ONE_DAY, mode: "guard" })).toBe(schema);
});

it("keeps a strict schema strict", () => {
  const schema = object({ q: text, since: text }, { required: ["q", "since"], additionalProperties: false });
  expect(bindSchema(schema, { period: LOOKBACK })).toEqual(
    object(
      { q: text, window: { ...window, type: ["string", "null"] } },
      { required: ["q", "window"], additionalProperties: false },
    ),
  );
});

it("does not make a schema strict by removing its only optional arguments", () => {
  const more = { required: ["q"], additionalProperties: false };
  expect(bindSchema(object({ q: text, since: text }, more), { period: LOOKBACK })).toEqual(
    object({ q: text, window }, more),
  );
});

it("leaves no rule that demands or shows a removed argument", () => {
  const rules = { dependentRequired: { q: ["since"] }, else: { required: ["since"] }, examples: [{ since: "1h" }] };
  const unrelated = { not: { required: ["x"] }, oneOf: [{ required: ["q"] }, { required: ["id"] }] };
  expect(bindSchema(object({ q: text, since: text }, { ...rules, ...unrelated }), { period: LOOKBACK })).toEqual(
    object({ q: text, window }, unrelated),
  );
  const either = object({ since: text, a: text, b: text }, { oneOf: [{ required: ["since"] }, { required: ["a"] }] });
  const forms = [{ kind: "lookback", argument: "since", signed: false } as const, ...(isoAt("a", "b").forms ?? [])];
  expect(bindSchema(either, { period: { forms } })).toEqual(
    object({ window }, { anyOf: [{ required: [] }, { required: [] }] }),
  );
});

it("writes out a reference to what it removes or changes, as zod 3 makes them", () => {
  const range = object({ from: text, to: { $ref: "#/properties/a/properties/from" }, field: number });
  const schema = object({ a: range, b: { $ref: "#/properties/a" }, id: number, other: { $ref: "#/properties/id" } });
  expect(bindSchema(schema, { period: isoAt("/a/from", "/a/to") }).properties).toEqual({
    a: object({ field: number }),
    b: object({ from: text, to: text, field: number }),
    id: number,
    other: { $ref: "#/properties/id" },
    window,
  });
  const filter = object({ since: text, and: { $ref: "#/properties/filter" } });
  const period = { argument: "/filter/since", spelling: "lookback" } as const;
  expect(bindSchema(object({ filter }), { period }).properties).toEqual({ filter: object({ and: filter }), window });
});

it("removes nested values, and what held nothing else, but not from a definition that others share", () => {
  const $defs = { Range: object({ from: text, to: text, field: text }) };
  const optional = { anyOf: [{ $ref: "#/$defs/Range" }, { type: "null" }] };
  expect(bindSchema(object({ a: optional, b: optional }, { $defs }), { period: isoAt("/a/from", "/a/to") })).toEqual(
    object({ a: { anyOf: [object({ field: text }), { type: "null" }] }, b: optional, window }, { $defs }),
  );
  const list = object({ ranges: { type: "array", items: object({ from: text, to: text }) } }, { required: ["ranges"] });
  expect(bindSchema(list, { period: isoAt("/ranges/0/from", "/ranges/0/to") })).toEqual(
    object({ window }, { required: [] }),
  );
  const pair = object({ pair: { type: "array", prefixItems: [text, text] } });
  expect(bindSchema(pair, { period: isoAt("/pair/0", "/pair/1") })).toEqual(object({ window }));
});

it("removes an object form's argument when its keys are not listed, and keeps a search text", () => {
  const created = {
    kind: "object",
    argument: "created",
    keys: { from: "gte", to: "lt" },
    as: "epoch-s",
    edge: "exclusive",
  } as const;
  expect(bindSchema(object({ created: { type: "object" } }), { period: { forms: [created] } })).toEqual(
    object({ window }),
  );
  const after = { kind: "since", argument: "q", qualifier: "after:", as: "epoch-s" } as const;
  expect(bindSchema(object({ q: text }), { period: { forms: [after] } })).toEqual(object({ q: text, window }));
});

describe("a period that does not fit", () => {
  const utcSeconds = { type: "string", pattern: "^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\dZ$" };
  const lengths = { type: "string", enum: ["1h", "24h"] };

  it.each<[string, object, Binding, string, string]>([
    ["name", { from: number, end: number }, { period: METRICS }, "period.forms.0", "the tool takes from, end"],
    ["type", { start: text, end: text }, { period: METRICS, mode: "guard" }, "period.forms.0", 'of "start"'],
    ["enum", { since: lengths }, { period: LOOKBACK }, "period", '"choices"'],
    ["offset", { a: utcSeconds, b: text }, { period: isoAt("a", "b", { precision: "s" }) }, "period.forms.0", "+01:00"],
    ["fraction", { a: utcSeconds, b: text }, { period: isoAt("a", "b", { utc: true }) }, "period.forms.0", ".456Z"],
    ["escapes", { since: { pattern: "^\\d+\\-\\:$" } }, { period: LOOKBACK }, "period", "97m"],
    ["window", { since: text, window: number }, { period: LOOKBACK }, "windowArgument", "time_window"],
    ["when's name", { since: text }, { period: LOOKBACK, when: { kind: "range" } }, "when", "kind"],
    ["when's value", { since: text, step: lengths }, { period: LOOKBACK, when: { step: "2h" } }, "when.step", "2h"],
  ])("fails at once: %s", (_, properties, binding, key, words) => {
    expect(() => bindSchema(object(properties), binding, "tools.search")).toThrow(
      expect.objectContaining({ field: `tools.search.${key}`, message: expect.stringContaining(words) }),
    );
  });

  it("fits once it is declared as the schema has it", () => {
    const period = isoAt("a", "b", { utc: true, precision: "s" });
    expect(bindSchema(object({ a: utcSeconds, b: utcSeconds }), { period })).toEqual(object({ window }));
    const forms = [{ kind: "lookback", argument: "since", signed: false, choices: ["1h", "24h"] }] as const;
    expect(bindSchema(object({ since: lengths }), { period: { forms } })).toEqual(object({ window }));
  });
});

it("offers the model only examples that can be read", async () => {
  const { resolveWindow } = await import("@time/range/resolve");
  const { properties } = bindSchema({ type: "object" }, { period: LOOKBACK }) as {
    properties: { window: { description: string } };
  };
  const examples = [...properties.window.description.matchAll(/"(.+?)"/g)].map(([, example]) => example as string);
  expect(examples.length).toBeGreaterThan(8);
  for (const example of examples)
    expect(resolveWindow(example, { now: "2026-10-09T06:40Z", zone: "UTC" }).range).toBeDefined();
});
