import { existsSync } from "node:fs";
import type { DaysOffRequest } from "@time/claim-check";
import { WEEKDAY_NAMES } from "@time/instant";
import { invalidInput } from "@time/instant/internal";
import { type Command, InvalidArgumentError } from "commander";
import { list } from "./flags.js";
import { readIcsDays } from "./ics-days.js";

/** The flags that say which days are not working days. */
export interface DaysOffFlags {
  readonly weekend?: number[];
  readonly holidays?: string[];
}

function weekday(text: string): number {
  const isNamed = (name: string) => text.length > 1 && name.toLowerCase().startsWith(text.toLowerCase());
  const day = /^[1-7]$/.test(text) ? Number(text) : WEEKDAY_NAMES.findIndex(isNamed) + 1;
  if (day > 0) return day;
  throw new InvalidArgumentError("Expected days such as fri,sat, their numbers from 1 for Monday to 7, or none.");
}

const weekdays = (text: string, earlier: readonly number[] = []): number[] =>
  text === "none" ? [] : [...earlier, ...list(text).map(weekday)];

const isFile = (item: string): boolean => /\.(ics|ical)$/i.test(item);
const isPlace = (item: string): boolean => !isFile(item) && /^[a-z]/i.test(item);

/** Reads a list in which a file's path keeps its spaces, and also its commas if it is the flag's whole value. */
function holidayList(text: string, earlier: readonly string[] = []): string[] {
  if (isFile(text) && existsSync(text)) return [...earlier, text];
  const parts = text.split(",").flatMap((part) => part.trim() || []);
  if (!parts.some(isFile)) return list(text, earlier);
  return [...earlier, ...parts.flatMap((part) => (isFile(part) ? part : list(part)))];
}

/** Adds the flags that say which days are not working days. */
export function addDaysOffFlags(command: Command): void {
  command
    .option("--weekend <days>", "the weekly days off, such as fri,sat, or none (default: sat,sun)", weekdays)
    .option("--holidays <list>", "other days off: a place such as US or GB-ENG, dates, or .ics files", holidayList);
}

/** The flag behind each part of a request's field of days off. */
export function daysOffNames(field: string): Record<string, string> {
  return {
    [`${field}.weekend`]: "--weekend",
    [`${field}.holidays`]: "--holidays",
    [`${field}.calendar`]: "--holidays",
  };
}

/** The days off that the flags give, if they give any. `field` is where a request has them. */
export function daysOffOf({ weekend, holidays: items }: DaysOffFlags, field: string): DaysOffRequest | undefined {
  if (!items) return weekend && { weekend };
  const [calendar, another] = items.filter(isPlace);
  if (another)
    throw invalidInput(`${field}.calendar`, "one place", `${calendar},${another}`, "List the other's dates.");
  const listed = items.filter((item) => !isPlace(item));
  const holidays = listed.flatMap((item) => (isFile(item) ? readIcsDays(item, `${field}.holidays`) : item));
  return { calendar, weekend, holidays };
}
