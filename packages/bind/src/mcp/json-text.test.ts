import fc from "fast-check";
import { expect, it } from "vitest";
import { itemsOf, membersOf, respell, withTextAt } from "./json-text.js";

const awkward = fc.string({ unit: fc.constantFrom(...'"\\{}[],: \nb') });
const values = fc
  .oneof(fc.jsonValue(), fc.dictionary(awkward, fc.array(awkward)))
  .map((v) => JSON.parse(JSON.stringify(v)));
const indents = fc.constantFrom("", " ", "\t");

it("cuts lists and objects as JSON.parse reads them", () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(awkward, values)), indents, (entries, indent) => {
      const items = itemsOf(JSON.stringify(entries, null, indent));
      expect(items.map((text) => JSON.parse(text))).toEqual(entries);
      const members = membersOf(JSON.stringify(Object.fromEntries(entries), null, indent));
      expect(new Map([...members].map(([key, text]) => [key, JSON.parse(text)]))).toEqual(new Map(entries));
    }),
  );
});

it("respells any value as any other", () => {
  fc.assert(
    fc.property(values, values, indents, (after, before, indent) => {
      expect(JSON.parse(respell(after, before, JSON.stringify(before, null, indent)))).toEqual(after);
    }),
  );
});

it("sets and removes a value, and keeps the text of the others", () => {
  expect(withTextAt('{"a":1.0,"b":null}', ["b", "c"], "2")).toBe('{"a":1.0,"b":{"c":2}}');
  expect(withTextAt('{"a":1.0,"b":2}', ["b"], undefined)).toBe('{"a":1.0}');
});
