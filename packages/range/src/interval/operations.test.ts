import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  intersectRanges,
  rangeContains,
  rangeLength,
  rangesOverlap,
  roundOutward,
  type Step,
  sameRange,
  splitRange,
  subtractRange,
  type TimeRange,
} from "../index.js";

it("treats ranges as sets of nanoseconds, whatever their offsets", () => {
  const all = [0, 1, 2, 3, 4, 5];
  const pairs = all.flatMap((from) => all.filter((to) => to > from).map((to) => [from, to] as const));
  const west = (nano: number): string => `2026-10-08T20:30:00.00000000${nano}-03:30`;
  const utc = (nano: number): string => `2026-10-09T00:00:00.00000000${nano}Z`;
  const held = (range?: TimeRange): number[] => all.filter((nano) => range && rangeContains(range, utc(nano)));
  for (const [aFrom, aTo] of pairs) {
    for (const [bFrom, bTo] of pairs) {
      const a = { from: west(aFrom), to: west(aTo) };
      const b = { from: utc(bFrom), to: utc(bTo) };
      const [inA, inB] = [all.slice(aFrom, aTo), all.slice(bFrom, bTo)];
      const shared = inA.filter((nano) => inB.includes(nano));
      expect(held(intersectRanges(a, b))).toEqual(shared);
      expect(subtractRange(a, b).flatMap(held)).toEqual(inA.filter((nano) => !inB.includes(nano)));
      expect(rangesOverlap(a, b)).toBe(shared.length > 0);
      expect(rangeContains(a, b)).toBe(shared.length === inB.length);
      expect(sameRange(a, b)).toBe(aFrom === bFrom && aTo === bTo);
      expect(rangeLength(a)).toEqual({ sec: 0, nano: inA.length });
    }
  }
});

describe("splitRange", () => {
  it("cuts from the start, and leaves the last piece short", () => {
    expect(splitRange({ from: "2026-10-09T08:10-00:30", to: "2026-10-09T10:00-00:30" }, "1h")).toEqual([
      { from: "2026-10-09T08:10:00-00:30", to: "2026-10-09T09:10:00-00:30" },
      { from: "2026-10-09T09:10:00-00:30", to: "2026-10-09T10:00:00-00:30" },
    ]);
  });

  it("makes 100,000 pieces and no more", () => {
    const from = "2026-01-01T00:00:00Z";
    expect(splitRange({ from, to: "2026-01-01T00:15:00Z" }, 9)).toHaveLength(100_000);
    expect(() => splitRange({ from, to: "2026-01-01T00:15:00.000000001Z" }, 9)).toThrow(
      "step: expected a step that makes at most 100000 pieces, but found 9. Use a longer one.",
    );
  });
});

describe("roundOutward", () => {
  const range = { from: "1969-12-31T23:59:58.999999999Z", to: "1969-12-31T23:59:59.000000001Z" };

  it.each<[Step, string, string]>([
    ["ns", range.from, range.to],
    ["us", "1969-12-31T23:59:58.999999Z", "1969-12-31T23:59:59.000001Z"],
    ["s", "1969-12-31T23:59:58Z", "1970-01-01T00:00:00Z"],
    ["15m", "1969-12-31T23:45:00Z", "1970-01-01T00:00:00Z"],
  ])("rounds to %s, before the epoch too", (step, from, to) => expect(roundOutward(range, step)).toEqual({ from, to }));

  it("rounds to any number of milliseconds", () => {
    const iso = (epochMs: number): string => new Date(epochMs).toISOString();
    const epochMs = fc.integer({ min: -1e12, max: 1e12 });
    fc.assert(
      fc.property(epochMs, fc.integer({ min: 1, max: 5000 }), (start, step) => {
        const { from, to } = roundOutward({ from: iso(start), to: iso(start + 700) }, step);
        const expected = [Math.floor(start / step) * step, Math.ceil((start + 700) / step) * step];
        return Date.parse(from) === expected[0] && Date.parse(to) === expected[1];
      }),
    );
  });

  it.each([0, 1.5, "1y", "toString", null, Object.create(null)])("refuses the step %j", (step) => {
    expect(() => roundOutward(range, step)).toThrow(/^step: expected a length/);
  });
});
