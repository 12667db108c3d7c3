import { expect, it } from "vitest";
import { presentInPrompt, zoneInPrompt } from "./prompt-setting.js";

const utc = (prompt: string, zone?: string) =>
  Object.values(presentInPrompt(prompt, zone) ?? {}).map((time) => new Date(time).toISOString().slice(0, 19));

it.each([
  "Today is 2026-10-09.",
  "Be brief. Today's date is Friday, October 9, 2026. Use the tools.",
  "Knowledge cutoff: 2024-06\nCurrent date: 2026-10-09",
  "<current_date>9 October 2026</current_date>",
  "**Current date**: Oct 9th, 2026",
])("knows the day from %j", (prompt) => {
  expect(utc(prompt, "Europe/Berlin")).toEqual(["2026-10-08T22:00:00", "2026-10-09T21:59:59"]);
});

it.each([
  "The current time is 2026-10-09T15:40:00Z.",
  "Current date and time: Friday, October 9, 2026 at 5:40 PM",
  "It is now 2026-10-09 17:40 (Europe/Berlin).",
])("knows the instant from %j", (prompt) => {
  expect(utc(prompt, "Europe/Berlin")).toEqual(["2026-10-09T15:40:00", "2026-10-09T15:40:00"]);
});

it("allows for every zone where none is known", () => {
  expect(utc("Today is 2026-10-09.")).toEqual(["2026-10-08T10:00:00", "2026-10-10T11:59:59"]);
});

it.each([
  "We opened on 2020-01-05.",
  "Today is Friday.",
  "Today is a good day to cite 2020-01-05.",
  "Today is 10/09/2026.",
])("takes no clock from %j", (prompt) => expect(utc(prompt, "UTC")).toEqual([]));

it.each([
  ["The user's time zone is America/New_York.", "America/New_York"],
  ["Timezone: America/Argentina/Buenos_Aires\nAll timestamps are in UTC.", "America/Argentina/Buenos_Aires"],
  ["It is now 2026-10-09 17:40 (Europe/Berlin).", "Europe/Berlin"],
  ["The user's timezone is UTC.", "UTC"],
  ["The current time is 15:40 UTC.", undefined],
  ["The server's time zone is Asia/Tokyo.", undefined],
  ["Name a time zone, such as Asia/Tokyo. Answer Yes/No.", undefined],
  ["Al is in Asia/Tokyo. Bo is in Europe/Paris.", undefined],
])("finds in %j the zone %s", (prompt, zone) => {
  expect(zoneInPrompt(prompt)).toBe(zone);
});
