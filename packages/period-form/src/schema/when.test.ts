import { expect, it } from "vitest";
import { unmetCondition } from "./index.js";

it.each([
  [{ type: "range" }, { type: "range" }, undefined],
  [{ type: "instant" }, { type: "range" }, "type"],
  [{}, { type: "range" }, "type"],
  [{}, { type: ["range", null] }, undefined],
  [{ body: { type: "range" } }, { "/body/type": "range" }, undefined],
  [{ body: { type: "instant" } }, { "/body/type": "range" }, "/body/type"],
  [{ all: "true" }, { all: true }, undefined],
])("holds %j to %j", (args, when, argument) => expect(unmetCondition(args, when)?.argument).toBe(argument));

it("gives an argument that is left out its default", () => {
  expect(unmetCondition({}, { type: "range" }, { properties: { type: { default: "range" } } })).toBeUndefined();
});
