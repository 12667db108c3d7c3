import type { BetweenAnswer, LargestUnit } from "@time/claim-check";
import { describeElapsed } from "@time/duration";
import { elapsedBetween, fromEpochNano } from "@time/instant";
import { durationBetweenTool } from "@time/tools";
import { facts, verdict } from "../../terminal/blocks.js";
import type { Report } from "../../terminal/report.js";
import type { DefineCommand } from "../command.js";
import { addExamples } from "../help-examples.js";
import { defineOneOff, type Outcome, outcomeOf } from "../one-off.js";
import { addWorkingDayFlags, businessDaysOf, WORKING_DAY_NAMES, type WorkingDayFlags } from "./working-day-flags.js";

interface Flags extends WorkingDayFlags {
  readonly zone?: string;
  readonly largestUnit: LargestUnit;
}

const NAMES = { start: "START", end: "END", zone: "--zone", largest_unit: "--largest-unit", ...WORKING_DAY_NAMES };

/** `attime between` */
export const defineBetween: DefineCommand = (command) => {
  command
    .description("Gives the ISO 8601 duration that takes START to END.")
    .argument("<START>", "an RFC 3339 timestamp, which may end in a zone such as [Europe/Berlin]")
    .argument("<END>", "another, before or after it")
    .option("--zone <zone>", "the IANA zone whose days are counted")
    .option("--largest-unit <unit>", "year, month, week, day, hour, minute or second", "day");
  addWorkingDayFlags(command, "also count the working days");
  addExamples(command, "attime between 2026-01-31T09:00:00Z 2026-03-02T17:30:00Z --largest-unit month");
  defineOneOff(command, NAMES, between);
};

function between(start: string, end: string, flags: Flags): Outcome {
  const request = { start, end, zone: flags.zone, largest_unit: flags.largestUnit };
  const answer = durationBetweenTool.execute({ ...request, business_days: businessDaysOf(flags) });
  return outcomeOf(durationBetweenTool, answer, () => reportBetween(answer, flags));
}

function reportBetween({ duration, nanoseconds, working_days }: BetweenAnswer, { zone, largestUnit }: Flags): Report {
  const elapsed = elapsedBetween(fromEpochNano(0n), fromEpochNano(BigInt(nanoseconds)));
  return [
    verdict("good", duration),
    facts([
      ["elapsed", `${describeElapsed(elapsed)}${elapsed.sec < 0 ? ", backwards" : ""}`],
      ["working days", working_days?.toString()],
      ["zone", zone ?? "that of START, or else its offset"],
      ["rules", `largest-unit ${largestUnit}`],
    ]),
  ];
}
