import fc from "fast-check";
import { expect, it } from "vitest";
import { damaged, errorOf } from "../../../instant/test/bad-input.js";
import { formatRange, parseRange } from "../index.js";

const range = { from: "0099-10-08T00:00:00.5Z", to: "2026-10-09T00:00:00-03:30" };

it("reads either joiner or an object, and answers the canonical spelling", () => {
  expect(formatRange(range, "..")).toBe(`${range.from}..${range.to}`);
  expect(parseRange(formatRange(range, ".."))).toEqual(range);
  expect(parseRange(formatRange(range))).toEqual(range);
  expect(parseRange({ from: "0099-10-08t00:00:00.500+00:00", to: "2026-10-09T00:00-03:30" })).toEqual(range);
});

it.each([
  [range.from, `range: expected two instants joined by "/" or "..", but found "${range.from}". Write it like`],
  [{ from: range.from }, "range.to: expected an RFC 3339 timestamp, but found nothing."],
  [{ ...range, end: 1 }, 'range.end: expected a known key, but found "end". Remove it, or use one of: from, to.'],
  [{ from: range.to, to: range.to }, "Swap them, or move the end: it is not included."],
])("refuses %j", (value, message) => expect(() => parseRange(value)).toThrow(message));

it("refuses a joiner that it could not read back", () => {
  expect(() => formatRange(range, "-" as "/")).toThrow('joiner: expected one of /, .., but found "-".');
});

it("answers anything with a TimeError, or with a range that reads back", () => {
  fc.assert(
    fc.property(damaged(formatRange(range)), (text) => {
      if (!errorOf(() => parseRange(text))) expect(parseRange(formatRange(parseRange(text)))).toEqual(parseRange(text));
    }),
    { numRuns: 2000 },
  );
});
