import type { Anchor, BusinessDays, DaysOff } from "@time/claim-check";
import { WEEKDAY_NAMES } from "@time/instant";
import type { Command } from "commander";
import { addDaysOffFlags, type DaysOffFlags, daysOffNames, daysOffOf } from "../../input/working-day-flags.js";
import type { Fact } from "../../terminal/blocks.js";
import type { TypedNames } from "../../terminal/typed-names.js";

/** The flags that say which days and hours count. */
export interface BusinessFlags extends DaysOffFlags {
  readonly businessDays?: true;
  readonly hours?: string[];
  readonly anchor?: Anchor;
}

/** The flag behind each of their fields. */
export const BUSINESS_NAMES: TypedNames = {
  anchor: "--anchor",
  business_days: "--business-days",
  "business_days.hours": "--hours",
  ...daysOffNames("business_days"),
};

/** Adds the flags that say which days and hours count. `effect` says what the command does with them. */
export function addBusinessFlags(command: Command, effect: string): void {
  command
    .option("--anchor <where>", "start (default), or month_end to count from the last day of its month")
    .option("--business-days", `${effect}; the next three flags imply it`);
  addDaysOffFlags(command);
  command.option("--hours <open-close>", "the working hours, such as 08:00-18:00", (text) =>
    text.trim().split(/\s*[-–,]\s*/),
  );
}

/** A request's `business_days`, if any of the flags was given. */
export function businessDaysOf(flags: BusinessFlags): BusinessDays | undefined {
  const daysOff = daysOffOf(flags, "business_days");
  return daysOff || flags.businessDays || flags.hours ? { ...daysOff, hours: flags.hours } : undefined;
}

/** The days and hours that were not counted. */
export function businessFacts(
  business: BusinessDays | undefined,
  { days_off = [], calendar_version }: DaysOff,
): Fact[] {
  const weekend = business?.weekend?.map((day) => WEEKDAY_NAMES[day - 1]) ?? [];
  const holidays = days_off.map(({ date, name }) => (name ? `${date} (${name})` : date));
  return [
    ["days off", [...weekend, ...holidays].join(", ")],
    ["hours", business?.hours?.join(" to ")],
    ["calendar", calendar_version && `${business?.calendar}, from ${calendar_version} (CC BY-SA 4.0)`],
  ];
}
