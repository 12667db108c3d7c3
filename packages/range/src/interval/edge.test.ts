import { expect, it } from "vitest";
import { boundFrom, boundInto, type Edge, lookbackRange, type Step } from "../index.js";

const to = "2026-10-09T00:00:00-03:30";

it.each<[Edge, Step, string]>([
  ["exclusive", "s", to],
  ["inclusive", "s", "2026-10-08T23:59:59-03:30"],
  ["inclusive", "ns", "2026-10-08T23:59:59.999999999-03:30"],
  ["inclusive", "1m", "2026-10-08T23:59:00-03:30"],
  ["inclusive", 1500, "2026-10-08T23:59:58.5-03:30"],
])("crosses an %s edge by %s, and back", (edge, step, written) => {
  expect(boundInto(to, edge, step)).toBe(written);
  expect(boundFrom(written, edge, step)).toBe(to);
});

it("refuses an unknown edge", () => {
  expect(() => boundInto(to, "open" as Edge, "s")).toThrow(
    'edge: expected one of inclusive, exclusive, but found "open".',
  );
});

it("makes a look-back hold both ends, to the millisecond", () => {
  expect(lookbackRange("2026-10-09T08:40:00.9999-00:30", "1d")).toEqual({
    from: "2026-10-08T08:40:00.999-00:30",
    to: "2026-10-09T08:40:01-00:30",
  });
});

it("refuses a look-back that starts before year 0000", () => {
  expect(() => lookbackRange(to, "999999999999999w")).toThrow("expected a year from 0000 to 9999");
});
