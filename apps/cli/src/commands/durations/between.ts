import type { BetweenAnswer, BusinessDays, LargestUnit } from "@time/claim-check";
import { describeElapsed } from "@time/duration";
import { elapsedBetween, fromEpochNano } from "@time/instant";
import { durationBetweenTool } from "@time/tools";
import { facts, verdict } from "../../terminal/blocks.js";
import type { Report } from "../../terminal/report.js";
import type { DefineCommand } from "../command.js";
import { addExamples } from "../help-examples.js";
import { defineOneOff, type Outcome, outcomeOf } from "../one-off.js";
import {
  addBusinessFlags,
  BUSINESS_NAMES,
  type BusinessFlags,
  businessDaysOf,
  businessFacts,
} from "./business-flags.js";
import { NOW_HELP, type PresentFlags, withPresent } from "./present.js";

interface Flags extends BusinessFlags, PresentFlags {
  readonly largestUnit: LargestUnit;
}

const NAMES = {
  start: "START",
  end: "END",
  zone: "--zone",
  now: "--now",
  largest_unit: "--largest-unit",
  ...BUSINESS_NAMES,
};

/** `attime between` */
export const defineBetween: DefineCommand = (command) => {
  command
    .description("Gives the ISO 8601 duration that takes START to END.")
    .argument("<START>", 'a timestamp, a date, prose such as "March 3, 2026 3pm EST", now or today')
    .argument("<END>", "another, before or after it")
    .option("--now <time>", NOW_HELP)
    .option("--zone <zone>", "the IANA zone whose days are counted")
    .option("--largest-unit <unit>", "year, month, week, day, hour, minute or second", "day");
  addBusinessFlags(command, "also count the working days");
  addExamples(command, "attime between 2026-01-31T09:00:00Z 2026-03-02T17:30:00Z --largest-unit month");
  defineOneOff(command, NAMES, between);
};

function between(start: string, end: string, flags: Flags): Outcome {
  const request = {
    start: withPresent(start, flags),
    end: withPresent(end, flags),
    zone: flags.zone,
    anchor: flags.anchor,
    largest_unit: flags.largestUnit,
  };
  const business_days = businessDaysOf(flags);
  const answer = durationBetweenTool.execute({ ...request, business_days });
  return outcomeOf(durationBetweenTool, answer, () => reportBetween(answer, business_days, flags));
}

function reportBetween(
  answer: BetweenAnswer,
  business: BusinessDays | undefined,
  { zone, largestUnit }: Flags,
): Report {
  const { duration, nanoseconds, working_days, working_time } = answer;
  const elapsed = elapsedBetween(fromEpochNano(0n), fromEpochNano(BigInt(nanoseconds)));
  return [
    verdict("good", duration),
    facts([
      ["elapsed", `${describeElapsed(elapsed)}${elapsed.sec < 0 ? ", backwards" : ""}`],
      ["working days", working_days?.toString()],
      ["working time", working_time],
      ...businessFacts(business, answer),
      ["zone", zone ?? "that of START, or else its offset"],
      ["rules", `largest-unit ${largestUnit}`],
    ]),
  ];
}
