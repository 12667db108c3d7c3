import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { CALENDAR_YEARS, MAX_HOLIDAYS } from "@time/claim-check";
import { formatDate, isTimeError, toEpochDay } from "@time/instant";
import { invalidInput, unsupportedInput } from "@time/instant/internal";
import type Ical from "ical.js";

type Event = InstanceType<typeof Ical.Event>;
type Time = InstanceType<typeof Ical.Time>;

const dayOf = ({ year, month, day }: Time): number => toEpochDay(year, month, day);
// Outlook writes a whole day as midnight to midnight.
const isMidnight = ({ hour, minute, second }: Time): boolean => hour + minute + second === 0;

function isDayOff({ component, description, startDate, endDate }: Event): boolean {
  // Google's calendars of holidays mark the days that are not days off in this way.
  if (component.getFirstPropertyValue("status") === "CANCELLED" || description?.startsWith("Observance")) return false;
  return isMidnight(startDate) && isMidnight(endDate) && (startDate.isDate || dayOf(endDate) > dayOf(startDate));
}

/** ical.js searches without end for the next day of a rule such as "daily, on 30 February". */
function isSafeToFollow({ freq, parts }: InstanceType<typeof Ical.Recur>): boolean {
  if (freq === "YEARLY" || freq === "MONTHLY") return true;
  return (freq === "WEEKLY" || freq === "DAILY") && Object.keys(parts).every((part) => part === "BYDAY");
}

function* daysOf(event: Event): Generator<number> {
  const occurrences = event.iterator();
  for (
    let next = occurrences.next();
    next && (!event.isRecurring() || next.year <= CALENDAR_YEARS.last);
    next = occurrences.next()
  ) {
    const { item, startDate, endDate } = event.getOccurrenceDetails(next);
    if (!isDayOff(item)) continue;
    yield dayOf(startDate);
    for (let day = dayOf(startDate) + 1; day < dayOf(endDate); day++) yield day;
  }
}

function loadIcal(path: string, field: string): typeof Ical {
  try {
    // Not bundled, so that no other command pays for it.
    return createRequire(import.meta.url)("ical.js");
  } catch {
    throw unsupportedInput(
      field,
      "dates, as ical.js is not installed",
      path,
      'Run "npm install ical.js" beside attime.',
    );
  }
}

function readDays(ical: typeof Ical, path: string, field: string): string[] {
  const parsed = ical.parse(new TextDecoder().decode(readFileSync(path)));
  const calendars = typeof parsed[0] === "string" ? [parsed] : parsed;
  const all: Event["component"][] = calendars.flatMap((one: unknown[]) =>
    new ical.Component(one).getAllSubcomponents("vevent"),
  );
  const changes = all.filter((one) => one.hasProperty("recurrence-id"));
  const days: string[] = [];
  for (const component of all.filter((one) => !one.hasProperty("recurrence-id"))) {
    const uid = component.getFirstPropertyValue("uid");
    const event = new ical.Event(component, {
      exceptions: changes.filter((one) => one.getFirstPropertyValue("uid") === uid),
    });
    if (!isDayOff(event)) continue;
    const rule = component.getFirstPropertyValue("rrule") as InstanceType<typeof Ical.Recur> | null;
    if (rule && !isSafeToFollow(rule)) {
      throw unsupportedInput(field, "a rule by year, by month or by weekday", `${rule}`, "Export its dates instead.");
    }
    for (const day of daysOf(event)) {
      if (days.push(formatDate(day)) > MAX_HOLIDAYS) {
        throw invalidInput(
          field,
          `a file of at most ${MAX_HOLIDAYS} days off`,
          path,
          "Export only the years in question.",
        );
      }
    }
  }
  if (days.length === 0) throw invalidInput(field, "a file with all-day events", path, "Only those are days off.");
  return days;
}

/** The dates of the all-day events in an iCalendar file. One that repeats without end stops with the calendars' last year. */
export function readIcsDays(path: string, field: string): string[] {
  const ical = loadIcal(path, field);
  try {
    return readDays(ical, path, field);
  } catch (error) {
    if (isTimeError(error)) throw error;
    throw invalidInput(
      field,
      "an iCalendar file",
      path,
      `It cannot be read: ${(error as Error).message.slice(0, 200)}`,
    );
  }
}
