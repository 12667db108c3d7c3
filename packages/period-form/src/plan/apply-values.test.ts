import { expect, test } from "vitest";
import { applyValues } from "../index.js";

const bounds = (from, to) => ({
  kind: "bounds",
  from: { as: "date", ...from },
  to: { as: "date", edge: "exclusive", ...to },
  zone: { name: "UTC" },
});
const lookback = { kind: "lookback", argument: "window", signed: false };

test("it keeps other arguments, removes what other forms left, and changes nothing in place", () => {
  const period = { forms: [lookback, bounds({ argument: "start" }, { argument: "end" })] };
  const args = Object.freeze({ query: "up", window: "1h", start: "old" });
  const values = { start: "2026-10-08", end: "2026-10-09" };
  expect(applyValues(args, values, period)).toEqual({ query: "up", ...values });
  expect(applyValues(args, { window: "2h" }, period)).toEqual({ query: "up", window: "2h" });
});

test("it keeps the siblings of a nested value, and drops a container that it leaves empty", () => {
  const period = { forms: [lookback, bounds({ argument: "/ranges/0/from" }, { argument: "/ranges/0/to" })] };
  const values = { ranges: [{ from: "2026-10-08", to: "2026-10-09" }] };
  expect(applyValues({ ranges: [{ name: "a", from: "old" }, { name: "b" }] }, values, period)).toEqual({
    ranges: [{ name: "a", ...values.ranges[0] }, { name: "b" }],
  });
  expect(applyValues(values, { window: "2h" }, period)).toEqual({ window: "2h" });
});

test("it keeps the other words of a search text, quoted phrases too", () => {
  const period = { forms: [bounds({ argument: "q", qualifier: "after:" }, { argument: "q", qualifier: "before:" })] };
  const values = { q: "after:2026-10-08 before:2026-10-09" };
  expect(applyValues({ q: 'AFTER:2020-01-01 "see  after:lunch" in:#ops' }, values, period)).toEqual({
    q: '"see  after:lunch" in:#ops after:2026-10-08 before:2026-10-09',
  });
});
