import type { BusinessDays } from "@time/claim-check";
import { WEEKDAY_NAMES } from "@time/instant";
import { type Command, InvalidArgumentError } from "commander";
import { list } from "../../input/flags.js";
import type { Fact } from "../../terminal/blocks.js";
import type { TypedNames } from "../../terminal/typed-names.js";

export interface WorkingDayFlags {
  readonly businessDays?: true;
  readonly weekend?: number[];
  readonly holidays?: string[];
}

export const WORKING_DAY_NAMES: TypedNames = {
  business_days: "--business-days",
  "business_days.weekend": "--weekend",
  "business_days.holidays": "--holidays",
};

function weekday(text: string): number {
  const isNamed = (name: string) => text.length > 1 && name.toLowerCase().startsWith(text.toLowerCase());
  const day = /^[1-7]$/.test(text) ? Number(text) : WEEKDAY_NAMES.findIndex(isNamed) + 1;
  if (day > 0) return day;
  throw new InvalidArgumentError("Expected days such as fri,sat, their numbers from 1 for Monday to 7, or none.");
}

const weekdays = (text: string, earlier: readonly number[] = []): number[] =>
  text === "none" ? [] : [...earlier, ...list(text).map(weekday)];

/** Adds the flags that describe a calendar of working days. `effect` says what the command does with one. */
export function addWorkingDayFlags(command: Command, effect: string): void {
  command
    .option("--business-days", `${effect}; the next two flags imply it`)
    .option("--weekend <days>", "the weekly days off, such as fri,sat, or none (default: sat,sun)", weekdays)
    .option("--holidays <dates>", "other days off, such as 2026-12-25,2027-01-01", list);
}

/** A request's `business_days`, if any of the flags was given. */
export function businessDaysOf({ businessDays, weekend, holidays }: WorkingDayFlags): BusinessDays | undefined {
  return businessDays || weekend || holidays ? { weekend, holidays } : undefined;
}

/** The days that were not counted. */
export function daysOffFact(businessDays: BusinessDays | undefined): Fact {
  const { weekend = [], holidays = [] } = businessDays ?? {};
  return ["days off", [...weekend.map((day) => WEEKDAY_NAMES[day - 1]), ...holidays].join(", ")];
}
