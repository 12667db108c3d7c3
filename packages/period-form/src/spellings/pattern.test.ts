import { expect, test } from "vitest";
import { errorOf } from "../../../instant/test/bad-input.js";
import { definePeriod, planCalls, readCall } from "../index.js";
import { fromPattern, toPattern } from "./pattern.js";

test.each([
  ["2026-03-05", "YYYY/MM/DD", "2026/03/05"],
  ["2026-03-05", "M/D/YYYY", "3/5/2026"],
  ["2026-12-05", "DD-MMM-YYYY", "05-Dec-2026"],
  ["2026-03-05", "YYYY年MM月DD日", "2026年03月05日"],
  ["2026-03-05T00:07", "MM/DD/YYYY h:mm A", "03/05/2026 12:07 AM"],
  ["2026-03-05T12:07", "MM/DD/YYYY hh:mm A", "03/05/2026 12:07 PM"],
  ["2026-03-05T23:07:09", "YYYYMMDDHHmmss", "20260305230709"],
  ["2026-03-05T23:07:09.120-03:30", "YYYY-MM-DD HH:mm:ss.SSSZ", "2026-03-05 23:07:09.120-03:30"],
])("%s as %s is %s, and back", (iso, pattern, text) => {
  expect([toPattern(iso, pattern), fromPattern(text, pattern)]).toEqual([text, iso]);
});

const since = (as, pattern, more = {}) => ({
  forms: [{ kind: "since", argument: "q", as, pattern, zone: { name: "UTC" }, ...more }],
});
const context = { now: "2026-03-06T00:00Z" };

test("a layout with no seconds moves a bound outward to the minute", () => {
  const window = { range: { from: "2026-03-05T10:20:30Z", to: context.now } };
  expect(planCalls(window, since("wall", "YYYY/MM/DD HH:mm"), context).calls[0].values).toEqual({
    q: "2026/03/05 10:20",
  });
});

test.each(["02/30/2026", "13/01/2026", "2026-03-05", "03.05.2026"])("%s is no MM/DD/YYYY", (q) => {
  expect(readCall({ q }, since("date", "MM/DD/YYYY"), context).message).toContain("takes dates as MM/DD/YYYY");
});

test.each([
  ["date", "MM/DD", {}],
  ["date", "YYYY-MM-DD HH:mm", {}],
  ["wall", "YYYY-MM-DD hh:mm", {}],
  ["wall", "YYYY-MM-DD HH:MM", {}],
  ["iso", "YYYY-MM-DD HH:mm", {}],
  ["epoch-s", "YYYYMMDD", {}],
  ["wall", "YYYY-MM-DD HH:mm", { qualifier: "after:" }],
])("%s cannot be laid out as %s %j", (as, pattern, more) => {
  expect(errorOf(() => definePeriod(since(as, pattern, more)))).toMatchObject({
    field: "period.forms.0",
    message: expect.stringContaining(pattern),
  });
});
