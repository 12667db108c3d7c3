import type { Compare, ExplainAnswer } from "@time/claim-check";
import { durationCheckV2Tool } from "@time/tools";
import { facts, verdict } from "../../terminal/blocks.js";
import type { Report } from "../../terminal/report.js";
import type { DefineCommand } from "../command.js";
import { addExamples } from "../help-examples.js";
import { defineOneOff, type Outcome, outcomeOf } from "../one-off.js";
import {
  addCalculationInputs,
  CALCULATION_NAMES,
  type CalculationFlags,
  calculationOf,
  ruleFacts,
} from "./calculation-flags.js";
import { withPresent } from "./present.js";

interface Flags extends CalculationFlags {
  readonly subtract?: true;
  readonly compare?: Compare;
  readonly calendarResult?: string;
}

const NAMES = {
  ...CALCULATION_NAMES,
  compare: "--compare",
  "claim.result": "CLAIM",
  "claim.calendar_result": "--calendar-result",
};

/** `attime check` */
export const defineCheck: DefineCommand = (command) => {
  command.description("Checks that CLAIM is START plus DURATION. If it is not, gives the right time and the mistake.");
  addCalculationInputs(command);
  command
    .argument("<CLAIM>", "the time or the date that is said to result")
    .option("--subtract", "CLAIM is START minus DURATION")
    .option("--compare <what>", "what must match: exact, instant, wall or date (default: as much as CLAIM states)")
    .option("--calendar-result <time>", "also check the time claimed before hours, minutes and seconds are applied");
  addExamples(
    command,
    "attime check 2024-01-31T10:00:00Z P1M 2024-02-29T10:00:00Z",
    "attime check 2026-03-07T12:00:00-05:00 P1D 2026-03-08T13:00:00-04:00 --zone America/New_York",
  );
  defineOneOff(command, NAMES, check);
};

function check(start: string, duration: string, claim: string, flags: Flags): Outcome {
  const answer = durationCheckV2Tool.execute({
    ...calculationOf(start, duration, flags),
    direction: flags.subtract && "subtract",
    compare: flags.compare,
    claim: { calendar_result: flags.calendarResult, result: withPresent(claim, flags) },
  });
  return outcomeOf(durationCheckV2Tool, answer, () => reportCheck(answer));
}

function reportCheck(answer: ExplainAnswer): Report {
  const { valid, reason, explanation, first_discrepancy, likely_causes, expected } = answer;
  return [
    valid ? verdict("good", "Valid", explanation) : verdict("bad", `Invalid: ${reason}`, explanation),
    facts([
      ["expected", first_discrepancy?.actual],
      ["claimed", first_discrepancy?.claimed],
      ["cause", likely_causes.join(" or ")],
      ...ruleFacts(answer, expected?.result),
    ]),
  ];
}
