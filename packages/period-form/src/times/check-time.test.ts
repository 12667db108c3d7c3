import { expect, test } from "vitest";
import { checkTime } from "./index.js";

const berlin = { now: "2026-10-09T15:40:00Z", zone: "Europe/Berlin" };
const reminder = { kind: "point", argument: "at", as: "iso" };

test.each([
  ["2026-10-10T13:00:00Z", "exact", []],
  ["2026-10-10T15:00:00Z", "wrong", ["zone-dropped"]],
  ["2026-10-10T15:00:00+01:00", "wrong", ["wrong-offset"]],
  ["2025-10-10T15:00:00+02:00", "wrong", ["wrong-year"]],
  ["2026-10-11T15:00:00+02:00", "wrong", ["wrong-day"]],
  ["2026-10-10T03:00:00+02:00", "wrong", ["am-for-pm"]],
  ["2026-10-10T15:20:00+02:00", "wrong", []],
  ["2026-10-10", "unreadable", []],
  [undefined, "absent", []],
])("tomorrow at 3pm, sent as %s, is %s", (at, verdict, causes) => {
  const fix = verdict === "exact" ? null : { text: "x", at: "2026-10-10T15:00:00+02:00" };
  expect(checkTime({ text: "x", at }, reminder, "tomorrow at 3pm", berlin)).toMatchObject({ verdict, causes, fix });
});

test("the explanation has the weekday and the person's clock", () => {
  expect(checkTime({ at: "2026-10-10T15:00:00Z" }, reminder, "tomorrow at 3pm", berlin).explanation).toBe(
    "The call names Saturday 2026-10-10 17:00 (UTC+02:00, Europe/Berlin): its clock time is taken in the wrong zone, " +
      "as UTC or the reverse. It should name Saturday 2026-10-10 15:00 (UTC+02:00, Europe/Berlin).",
  );
});

test("an epoch or a length in the wrong unit", () => {
  expect(checkTime({ at: 1791637200 }, { ...reminder, as: "epoch-ms" }, "tomorrow at 3pm", berlin).causes).toEqual([
    "wrong-epoch-unit",
  ]);
  const snooze = { kind: "delay", argument: "n", as: "count", unit: "m" };
  expect(checkTime({ n: 2 }, snooze, "2 hours", berlin)).toMatchObject({ causes: ["wrong-unit"], fix: { n: 120 } });
});

test("a due date is right at any time of the person's day, and not at midnight in UTC west of it", () => {
  const verdictOf = (at) =>
    checkTime({ at }, { ...reminder, wholeDay: true }, "2026-10-16", { zone: "America/Chicago" }).verdict;
  expect(["2026-10-16T23:59:00-05:00", "2026-10-16T00:00:00Z"].map(verdictOf)).toEqual(["exact", "wrong"]);
});

test("a time that the tool cannot take has no fix, and the reason is given", () => {
  const check = checkTime({ at: "2026-10-10" }, { ...reminder, as: "date" }, "tomorrow at 3pm", berlin);
  expect(check).toMatchObject({
    verdict: "wrong",
    fix: null,
    explanation: expect.stringContaining("a time of day would be lost"),
  });
});

test("the least that a tool which only reads can be sent is wider, and needs no fix", () => {
  const lookback = { kind: "lookback", argument: "n", as: "count", unit: "d", readsOnly: true };
  expect(checkTime({ n: 2 }, lookback, "yesterday", berlin)).toMatchObject({ verdict: "wider", fix: null });
});

const newYork = { now: "2026-10-07T12:00:00Z", zone: "America/New_York" };

test.each([
  ["in 3 days", "2026-10-10T09:00:00-04:00", "exact"],
  ["in 3 days", "2026-10-11T03:59:00Z", "exact"],
  ["in 3 days", "2026-10-11T00:00:00-04:00", "wrong"],
  ["in 72 hours", "2026-10-10T09:00:00-04:00", "wrong"],
  ["in 3 days at 8am", "2026-10-10T09:00:00-04:00", "wrong"],
])("only a time of day that was said is checked: %s, sent as %s, is %s", (said, at, verdict) => {
  expect(checkTime({ at }, reminder, said, newYork).verdict).toBe(verdict);
});

test.each([
  ["epoch-s", 1791486000000, ["wrong-epoch-unit"]],
  ["epoch-s", 1791486000000000, ["wrong-epoch-unit"]],
  ["epoch-ms", 1791486000000000, ["wrong-epoch-unit"]],
  ["epoch-s", 1791486060000, []],
])("%s, sent as %d, has the causes %j", (as, at, causes) => {
  const fix = { at: as === "epoch-s" ? 1791486000 : 1791486000000 };
  expect(checkTime({ at }, { ...reminder, as }, "tomorrow at 3pm", newYork)).toMatchObject({ causes, fix });
});

test("a span in milliseconds for seconds", () => {
  const span = { kind: "span", start: { argument: "a", as: "epoch-s" }, end: { argument: "b", as: "epoch-s" } };
  const { causes } = checkTime({ a: 1791486000000, b: 1791489600000 }, span, "tomorrow 3-4pm", newYork);
  expect(causes).toEqual(["wrong-epoch-unit"]);
});
