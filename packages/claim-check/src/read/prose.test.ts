import { expect, it } from "vitest";
import { errorOf } from "../../../instant/test/bad-input.js";
import { applyDuration, durationBetween, explainDurationApplication } from "../index.js";

const CHICAGO = { zone: "America/Chicago" };
const check = (result, more = {}) =>
  explainDurationApplication({ start: "2026-02-01T15:00:00-05:00", duration: "30 days", claim: { result }, ...more });

it.each([
  ["Tuesday, March 3, 2026 at 3:00 PM EST", null],
  ["Tue, 03 Mar 2026 15:00:00 -0500", null],
  ["Tue Mar 03 2026 15:00:00 GMT-0500 (Eastern Standard Time)", null],
  ["3 March 2026, 3pm ET", null],
  ["2026-03-03 15:00:00 -05:00", null],
  ["2026-03-03 15:00", null],
  [" March 3rd, 2026 ", null],
  ["March 3, 2026 at 3:00 PM EDT", "instant_mismatch"],
  ["March 3, 2026 at 8:00 PM UTC", "offset_mismatch"],
  ["Monday, March 3, 2026", "weekday_mismatch"],
  ["Monday, March 2, 2026", "instant_mismatch"],
  ["February 31, 2026", "claim_not_a_time"],
])("the reason for %s is %s", (result, reason) => {
  expect(check(result).reason).toBe(reason);
});

it("names both weekdays, and no cause", () => {
  const { explanation, likely_causes } = check("Monday, March 3, 2026");
  expect(explanation).toContain("calls a Tuesday Monday");
  expect(likely_causes).toEqual([]);
  expect(() => check("2026-03-03", { start: "Monday, February 1, 2026" })).toThrow("is a Sunday, not a Monday");
});

it("settles an abbreviation by the zone, in any season, or asks", () => {
  expect(check("March 3, 2026 2:00 PM CST", CHICAGO).valid).toBe(true);
  expect(check("July 1, 2026 2:00 PM CST", { ...CHICAGO, duration: "5 months" }).reason).toBe("instant_mismatch");
  expect(check("March 4, 2026 4:00 AM CST", { zone: "Asia/Shanghai" }).valid).toBe(true);
  expect(check("March 4, 2026 1:30 AM IST", { zone: "Asia/Kolkata" }).valid).toBe(true);
  expect(check("March 3, 2026 9:00 PM BST", { zone: "Europe/London" }).reason).toBe("offset_mismatch");
  expect(() => check("March 3, 2026 3:00 PM CST", { zone: "America/New_York" })).toThrow("CST has several");
  expect(() => check("March 3, 2026 3:00 PM CST", { zone: "America/Bogota" })).toThrow("CST has several");
  const choices = expect.arrayContaining([expect.objectContaining({ spelling: "2026-03-04T01:30:00+05:30" })]);
  expect(() => check("March 4, 2026 1:30 AM IST", CHICAGO)).toThrow(
    expect.objectContaining({ field: "claim.result", choices }),
  );
});

it.each([
  ["March 7, 2026 at noon ET", "1 day", "2026-03-08T12:00:00-04:00"],
  ["March 7, 2026 at noon EST", "1 day", "2026-03-08T12:00:00-05:00"],
  ["March 7, 2026 at noon ET", "24 hours", "2026-03-08T13:00:00-04:00"],
  ["January 15, 2026", "two weeks", "2026-01-29"],
  ["2026-01-31", "a month", "2026-02-28"],
  ["2026-01-15T00:00:00Z", "90m", "2026-01-15T01:30:00Z"],
  ["2026-01-15T00:00:00Z", "-1h30m", "2026-01-14T22:30:00Z"],
  ["2026-01-15T00:00:00Z", "+2 days", "2026-01-17T00:00:00Z"],
  ["2026-01-15T00:00:00Z", "1 day, 2 hours and 30 minutes", "2026-01-16T02:30:00Z"],
  ["2026-01-15", "5 business days", "2026-01-22"],
  ["2026-01-15", "30 calendar days", "2026-02-14"],
  ["2026-01-15", "0 days", "2026-01-15"],
])("%s plus %s is %s", (start, duration, result) => {
  expect(applyDuration({ start, duration }).result).toBe(result);
});

it("measures between two texts", () => {
  expect(durationBetween({ start: "1 March 2026", end: "Tuesday, March 3, 2026" }).duration).toBe("P2D");
});

it.each([
  [{ duration: "4 business hours" }, "business_days.hours"],
  [{ duration: "a few days" }, "duration"],
  [{ duration: "3 days ago" }, "duration"],
  [{ start: "03/04/2026" }, "start"],
  [{ start: "tomorrow" }, "start"],
])("refuses %j on %s", (changes, field) => {
  expect(errorOf(() => check("2026-03-03", changes))).toMatchObject({ code: "invalid_input", field });
});

it("holds a weekday against the date that was written, also at 24:00", () => {
  const request = { start: "Monday, October 5, 2026 24:00 UTC", duration: "PT1H" };
  expect(check("2026-10-06T01:00:00Z", request).valid).toBe(true);
});
