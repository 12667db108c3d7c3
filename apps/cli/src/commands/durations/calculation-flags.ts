import type { ApplyRequest, DaysOff, Rules } from "@time/claim-check";
import { scanTime } from "@time/instant";
import type { Command } from "commander";
import type { Fact } from "../../terminal/blocks.js";
import type { TypedNames } from "../../terminal/typed-names.js";
import {
  addBusinessFlags,
  BUSINESS_NAMES,
  type BusinessFlags,
  businessDaysOf,
  businessFacts,
} from "./business-flags.js";
import { NOW_HELP, type PresentFlags, withPresent } from "./present.js";

/** As they were typed: the library refuses a value that is not of its type. */
export interface CalculationFlags extends BusinessFlags, PresentFlags {
  readonly rollover?: Rules["rollover"];
  readonly offsetPolicy?: Rules["offset_policy"];
  readonly disambiguation?: Rules["disambiguation"];
}

/** What a person types for each field of a calculation. */
export const CALCULATION_NAMES: TypedNames = {
  start: "START",
  duration: "DURATION",
  zone: "--zone",
  now: "--now",
  rollover: "--rollover",
  offset_policy: "--offset-policy",
  disambiguation: "--disambiguation",
  ...BUSINESS_NAMES,
};

/** Adds the start, the duration and the rules, which `check`, `add` and `subtract` share. */
export function addCalculationInputs(command: Command): void {
  command
    .argument("<START>", 'a timestamp, a date, prose such as "March 3, 2026 3pm EST", now or today')
    .argument("<DURATION>", 'such as P1M, -PT90M, 90m, "two weeks", "5 business days" or "net 30 EOM"')
    .option("--now <time>", NOW_HELP)
    .option("--zone <zone>", "the IANA zone whose clock the days and months follow")
    .option("--rollover <rule>", "for a day that its month lacks: clamp (default), overflow or reject")
    .option("--offset-policy <rule>", "with no zone: keep_start_offset (default) or utc")
    .option("--disambiguation <rule>", "for a skipped or doubled time: compatible (default), earlier, later or reject");
  addBusinessFlags(command, "count the duration's days in working days");
}

/** The part of a request that those inputs fill. */
export function calculationOf(start: string, duration: string, flags: CalculationFlags): ApplyRequest {
  const { zone, rollover, offsetPolicy, disambiguation, anchor } = flags;
  const business_days = businessDaysOf(flags);
  return {
    start: withPresent(start, flags),
    duration,
    zone,
    rollover,
    offset_policy: offsetPolicy,
    disambiguation,
    anchor,
    business_days,
  };
}

/** The zone and the rules that an answer followed, each by the name of its flag. */
export function ruleFacts(
  answer: DaysOff & { rules: Rules & { compare?: string } },
  result: string | null | undefined,
): Fact[] {
  const isDate = scanTime(result)?.unit === "day";
  const { rules } = answer;
  const followed = [
    `rollover ${rules.rollover}`,
    rules.zone ? `disambiguation ${rules.disambiguation}` : `offset-policy ${rules.offset_policy}`,
    ...(rules.anchor ? [`anchor ${rules.anchor}`] : []),
    ...(rules.compare ? [`compare ${rules.compare}`] : []),
  ];
  const counted = rules.offset_policy === "utc" ? "UTC" : "the offset of START";
  const zone = isDate ? undefined : (rules.zone ?? `none, so days and months are counted in ${counted}`);
  return [["zone", zone], ...businessFacts(rules.business_days, answer), ["rules", followed.join(", ")]];
}
