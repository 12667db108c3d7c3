import { expect, it } from "vitest";
import { describeInstant, describeRange, resolveWindow } from "./index.js";

const context = { now: "2026-10-09T06:40:00Z", zone: "Europe/Berlin" };

it.each([
  ["yesterday", "One calendar day: all of Thursday 2026-10-08 (Europe/Berlin)"],
  ["last week", "One calendar week: Monday 2026-09-28 through Sunday 2026-10-04 (Europe/Berlin)"],
  ["90m", "The past 90 minutes: Friday 2026-10-09 07:10 to 08:40 (UTC+02:00, Europe/Berlin)"],
  ["next day", "The coming day: Friday 2026-10-09 08:40 to Saturday 2026-10-10 08:40 (UTC+02:00, Europe/Berlin)"],
  ["since today", "Up to now: Friday 2026-10-09 00:00 to 08:40 (UTC+02:00, Europe/Berlin)"],
  ["2026-10-25 1-4am", "Sunday 2026-10-25 01:00 (UTC+02:00) to 04:00 (UTC+01:00, Europe/Berlin)"],
  ["today 9:00:01..9:01:00.5", "Friday 2026-10-09 09:00:01 to 09:01:00.5 (UTC+02:00, Europe/Berlin)"],
])("describes %s", (window, description) => expect(resolveWindow(window, context).description).toBe(description));

it("describes a window with no zone in its own offsets", () => {
  expect(resolveWindow("2026-10-08T00:00-03:30/2026-10-09T00:00Z").description).toBe(
    "Thursday 2026-10-08 00:00 (UTC-03:30) to Friday 2026-10-09 00:00 (UTC)",
  );
});

it.each([
  ["America/Santiago", "2026-09-06T04:00Z", "2026-09-07T03:00Z", "all of Sunday 2026-09-06 (America/Santiago)"],
  ["Pacific/Apia", "2011-12-29T10:00Z", "2011-12-30T10:00Z", "all of Thursday 2011-12-29 (Pacific/Apia)"],
  // The second midnight of this day does not start it.
  [
    "America/Havana",
    "2026-11-01T05:00Z",
    "2026-11-02T05:00Z",
    "Sunday 2026-11-01 00:00 to Monday 2026-11-02 00:00 (UTC-05:00, America/Havana)",
  ],
  [
    "UTC",
    "2026-10-08T00:00:00.000000001Z",
    "2026-10-09T00:00Z",
    "Thursday 2026-10-08 00:00:00.000000001 to Friday 2026-10-09 00:00 (UTC)",
  ],
  ["Asia/Tokyo", "9999-12-31T22:00Z", "9999-12-31T23:00Z", "Friday 9999-12-31 22:00 to 23:00 (UTC)"],
])("describes a range in %s", (zone, from, to, words) => expect(describeRange({ from, to }, zone)).toBe(words));

it.each([
  ["2026-10-09T20:40Z", "Asia/Kolkata", "Saturday 2026-10-10 02:10 (UTC+05:30, Asia/Kolkata)"],
  ["2026-01-09T20:40Z", "Europe/London", "Friday 2026-01-09 20:40 (UTC, Europe/London)"],
  ["1971-06-01T12:00Z", "Africa/Monrovia", "Tuesday 1971-06-01 11:15:30 (UTC-00:44:30, Africa/Monrovia)"],
  ["0000-01-01T00:00Z", "America/Lima", "Saturday 0000-01-01 00:00 (UTC)"],
])("describes %s in %s", (instant, zone, words) => expect(describeInstant(instant, zone)).toBe(words));
