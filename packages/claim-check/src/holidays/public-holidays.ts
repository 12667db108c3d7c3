import { type EpochDay, parseDate, type TimeError } from "@time/instant";
import { invalidInput, nearestName, unsupportedInput } from "@time/instant/internal";
import type Holidays from "date-holidays";
import type { CalendarSource, HolidayCalendar } from "../calendars/holiday-calendar.js";
import { loadDateHolidays } from "./load-date-holidays.js";

const MS_PER_DAY = 86_400_000;

/** By code. Only places that exist are kept, so it cannot grow past the data. */
const calendars = new Map<string, HolidayCalendar>();

function unknownPlace(parts: string[], depth: number, known: Record<string, string>, field: string): TimeError {
  const within = parts.slice(0, depth).join("-").toUpperCase();
  const typed = parts[depth] as string;
  const codes = Object.keys(known);
  if (depth > 0) {
    const others = codes.map((code) => `, ${within}-${code}`).join("");
    return invalidInput(field, "a place that has a calendar", parts.join("-"), `Write one of ${within}${others}.`);
  }
  const name = typed.toUpperCase() === "UK" ? known.GB : nearestName(typed, Object.values(known));
  const meant = codes.find((code) => known[code] === name);
  const fix = `${meant ? `${name} is "${meant}". ` : ""}Write an ISO 3166 code, like "US", "GB-ENG" or "DE-BY".`;
  return invalidInput(field, "a place that has a calendar", parts.join("-"), fix);
}

/** A code's country, state and region, as the data spells them. It would take an unknown state for its country. */
function findPlace(data: Holidays, code: string, field: string): string[] {
  const parts = code.split("-");
  const place: string[] = [];
  for (const [depth, part] of parts.entries()) {
    const [country = "", state = ""] = place;
    const levels = [
      () => data.getCountries("en"),
      () => data.getStates(country),
      () => data.getRegions(country, state),
    ];
    const known = levels[depth]?.() ?? {};
    const found = Object.keys(known).find((key) => key.toUpperCase() === part.toUpperCase());
    if (found === undefined) throw unknownPlace(parts, depth, known, field);
    place.push(found);
  }
  return place;
}

function daysOffIn(place: Holidays, year: number): Map<EpochDay, string> {
  const days = new Map<EpochDay, string>();
  for (const { date, start, end, name, type } of place.getHolidays(year, "en")) {
    if (type !== "public" && type !== "bank") continue;
    // `date` is the day itself, also for a holiday that begins at sunset the evening before, or at noon.
    const first = parseDate(date.slice(0, 10), "date");
    const count = Math.max(1, Math.floor((end.getTime() - start.getTime()) / MS_PER_DAY));
    for (let day = first; day < first + count; day++) if (!days.has(day)) days.set(day, name);
  }
  return days;
}

function openCalendar(code: string, typed: string, field: string): HolidayCalendar {
  const { Holidays, version } = loadDateHolidays(code, field);
  const [country = "", state, region] = findPlace(new Holidays(), typed.trim(), field);
  // In UTC every day has 24 hours, so a holiday's length tells its days.
  const place = new Holidays({ country, ...(state && { state }), ...(region && { region }) }, { timezone: "UTC" });
  const years = new Map<number, Map<EpochDay, string>>();
  return {
    code,
    version,
    holidaysIn(year) {
      try {
        if (!years.has(year)) years.set(year, daysOffIn(place, year));
        return years.get(year) as Map<EpochDay, string>;
      } catch {
        const fix = "Use Node 20.19 or later, or leave out the calendar and list the holidays.";
        throw unsupportedInput(field, `a calendar that ${version} can compute for ${year}`, code, fix);
      }
    },
  };
}

/** The public and bank holidays of `date-holidays`, whose data is under CC BY-SA. */
export const publicHolidays: CalendarSource = (typed, field) => {
  const code = typed.trim().toUpperCase();
  if (!calendars.has(code)) calendars.set(code, openCalendar(code, typed, field));
  return calendars.get(code) as HolidayCalendar;
};
