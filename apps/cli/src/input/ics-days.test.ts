import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Command } from "commander";
import { afterAll, expect, it } from "vitest";
import { addDaysOffFlags, daysOffOf } from "./working-day-flags.js";

const folder = mkdtempSync(join(tmpdir(), "attime-ics-"));
afterAll(() => rmSync(folder, { recursive: true }));

function daysIn(...events) {
  const lines = events.flatMap((event, uid) => [
    "BEGIN:VEVENT",
    ...(event.includes("UID") ? [] : [`UID:${uid}`]),
    ...event.split(" "),
    "END:VEVENT",
  ]);
  const path = join(folder, "days.ics");
  writeFileSync(path, `\ufeff${["BEGIN:VCALENDAR", ...lines, "END:VCALENDAR"].join("\r\n")}\r\n`);
  return daysOffOf({ holidays: [path] }, "days").holidays;
}

const CHRISTMAS = "DTSTART;VALUE=DATE:20261225";

it.each([
  ["one day", [CHRISTMAS], ["2026-12-25"]],
  ["days up to an end", [`${CHRISTMAS} DTEND;VALUE=DATE:20261227`], ["2026-12-25", "2026-12-26"]],
  ["midnight to midnight", ["DTSTART;TZID=Berlin:20261225T000000 DTEND;TZID=Berlin:20261226T000000"], ["2026-12-25"]],
  [
    "a rule, less its exception",
    [`${CHRISTMAS} RRULE:FREQ=YEARLY;COUNT=3 EXDATE;VALUE=DATE:20271225`],
    ["2026-12-25", "2028-12-25"],
  ],
  [
    "a moved occurrence",
    [
      `UID:a ${CHRISTMAS} RRULE:FREQ=YEARLY;COUNT=2`,
      "UID:a RECURRENCE-ID;VALUE=DATE:20271225 DTSTART;VALUE=DATE:20271227",
    ],
    ["2026-12-25", "2027-12-27"],
  ],
  [
    "no meeting, observance or cancelled day",
    [
      CHRISTMAS,
      "DTSTART:20261201T090000Z",
      "DTSTART;VALUE=DATE:20260214 DESCRIPTION:Observance",
      "DTSTART;VALUE=DATE:20260215 STATUS:CANCELLED",
    ],
    ["2026-12-25"],
  ],
])("reads %s", (_, events, days) => {
  expect(daysIn(...events)).toEqual(days);
});

it("ends a rule that has no end", () => {
  expect(daysIn(`${CHRISTMAS} RRULE:FREQ=YEARLY`).at(-1)).toBe("2076-12-25");
});

it.each([
  [`${CHRISTMAS} RRULE:FREQ=DAILY`, "at most 10000 days"],
  [`${CHRISTMAS} RRULE:FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30`, "a rule"],
  ["DTSTART:20261201T090000Z", "all-day events"],
  ["broken", "an iCalendar file"],
])("refuses %s", (event, words) => {
  expect(() => daysIn(event)).toThrow(words);
});

it("keeps the spaces and commas in a file's path", () => {
  const itemsOf = (...values: string[]) => {
    const command = new Command();
    addDaysOffFlags(command);
    return command
      .parse(
        values.flatMap((value) => ["--holidays", value]),
        { from: "user" },
      )
      .opts().holidays;
  };
  const withComma = join(folder, "Days off, 2026.ics");
  writeFileSync(withComma, "");
  expect(itemsOf("US Holidays.ics")).toEqual(["US Holidays.ics"]);
  expect(itemsOf("US, our days.ics,2026-12-24 2026-12-31")).toEqual(["US", "our days.ics", "2026-12-24", "2026-12-31"]);
  expect(itemsOf("US", withComma)).toEqual(["US", withComma]);
});
