import type { ApplyRequest, Rules } from "@time/claim-check";
import type { Command } from "commander";
import type { Fact } from "../../terminal/blocks.js";
import type { TypedNames } from "../../terminal/typed-names.js";
import {
  addWorkingDayFlags,
  businessDaysOf,
  daysOffFact,
  WORKING_DAY_NAMES,
  type WorkingDayFlags,
} from "./working-day-flags.js";

/** As they were typed: the library refuses a value that is not of its type. */
export interface CalculationFlags extends WorkingDayFlags {
  readonly zone?: string;
  readonly rollover?: Rules["rollover"];
  readonly offsetPolicy?: Rules["offset_policy"];
  readonly disambiguation?: Rules["disambiguation"];
}

export const CALCULATION_NAMES: TypedNames = {
  start: "START",
  duration: "DURATION",
  zone: "--zone",
  rollover: "--rollover",
  offset_policy: "--offset-policy",
  disambiguation: "--disambiguation",
  ...WORKING_DAY_NAMES,
};

/** Adds the start, the duration and the rules, which `check`, `add` and `subtract` share. */
export function addCalculationInputs(command: Command): void {
  command
    .argument("<START>", "an RFC 3339 timestamp, which may end in a zone such as [Europe/Berlin]")
    .argument("<DURATION>", "an ISO 8601 duration, such as P1M, PT90M or -P1D")
    .option("--zone <zone>", "the IANA zone whose clock the days and months follow")
    .option("--rollover <rule>", "for a day that its month lacks: clamp (default), overflow or reject")
    .option("--offset-policy <rule>", "with no zone: keep_start_offset (default) or utc")
    .option("--disambiguation <rule>", "for a skipped or doubled time: compatible (default), earlier, later or reject");
  addWorkingDayFlags(command, "count the duration's D in working days");
}

/** The part of a request that those inputs fill. */
export function calculationOf(start: string, duration: string, flags: CalculationFlags): ApplyRequest {
  const { zone, rollover, offsetPolicy, disambiguation } = flags;
  const business_days = businessDaysOf(flags);
  return { start, duration, zone, rollover, offset_policy: offsetPolicy, disambiguation, business_days };
}

/** The zone and the rules that an answer followed, each by the name of its flag. */
export function ruleFacts(rules: Rules & { compare?: string }): Fact[] {
  const followed = [
    `rollover ${rules.rollover}`,
    rules.zone ? `disambiguation ${rules.disambiguation}` : `offset-policy ${rules.offset_policy}`,
    ...(rules.compare ? [`compare ${rules.compare}`] : []),
  ];
  const zone =
    rules.zone ??
    `none, so days and months are counted in ${rules.offset_policy === "utc" ? "UTC" : "the offset of START"}`;
  return [["zone", zone], daysOffFact(rules.business_days), ["rules", followed.join(", ")]];
}
