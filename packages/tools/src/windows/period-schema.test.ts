import { PRESETS } from "@time/period-form/presets";
import fc from "fast-check";
import { expect, test } from "vitest";
import { period } from "../../../period-form/test/arbitraries.js";
import { schemaErrors } from "../../test/schema-errors.js";
import { PERIOD } from "./period-schema.js";

test.each(PRESETS)("the published schema takes the period of $name", ({ period }) => {
  expect(schemaErrors(PERIOD, period)).toEqual([]);
});

test("the published schema takes whatever can be declared", () => {
  fc.assert(fc.property(period, (one) => void expect(schemaErrors(PERIOD, one)).toEqual([])));
});

test("the published schema refuses an unknown key or choice", () => {
  expect(schemaErrors(PERIOD, { forms: [{ kind: "day", argument: "d", wallZone: "mine" }] })).not.toEqual([]);
  expect(schemaErrors(PERIOD, { forms: [{ kind: "day", argument: "d", tz: "UTC" }] })).not.toEqual([]);
});
