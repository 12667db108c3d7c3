import type { ApplyAnswer, Rules } from "@time/claim-check";
import { durationApplyTool } from "@time/tools";
import type { Command } from "commander";
import { facts, verdict } from "../../terminal/blocks.js";
import type { Report } from "../../terminal/report.js";
import type { DefineCommand } from "../command.js";
import { addExamples } from "../help-examples.js";
import { defineOneOff, outcomeOf } from "../one-off.js";
import {
  addCalculationInputs,
  CALCULATION_NAMES,
  type CalculationFlags,
  calculationOf,
  ruleFacts,
} from "./calculation-flags.js";

const NO_RESULT: Record<NonNullable<ApplyAnswer["reason"]>, string> = {
  day_overflow_rejected: "It lands on a day that its month lacks. --rollover clamp takes the month's last day.",
  skipped_time_rejected: "It lands on a time that the clocks skip. --disambiguation earlier or later picks another.",
  ambiguous_time_rejected:
    "It lands on a time that the clocks show twice. --disambiguation earlier or later picks one.",
  result_out_of_range: "It falls outside the years 0000 to 9999.",
};

/** `attime add` */
export const defineAdd: DefineCommand = (command) => {
  command.description("Adds DURATION to START.");
  addExamples(
    command,
    "attime add 2024-01-31T10:00:00Z P1M",
    'attime add today "5 business days" --holidays US',
    'attime add 2026-01-15 "net 30 EOM"',
  );
  defineApply(command, "add");
};

/** `attime subtract` */
export const defineSubtract: DefineCommand = (command) => {
  command.description("Subtracts DURATION from START.");
  addExamples(command, "attime subtract 2026-10-25T12:00:00+01:00 P1D --zone Europe/Berlin");
  defineApply(command, "subtract");
};

function defineApply(command: Command, direction: Rules["direction"]): void {
  addCalculationInputs(command);
  defineOneOff(command, CALCULATION_NAMES, (start: string, duration: string, flags: CalculationFlags) => {
    const answer = durationApplyTool.execute({ ...calculationOf(start, duration, flags), direction });
    return outcomeOf(durationApplyTool, answer, () => reportApply(answer));
  });
}

function reportApply(answer: ApplyAnswer): Report {
  const { result, weekday, reason } = answer;
  return [
    reason === null ? verdict("good", result) : verdict("bad", `No result: ${reason}`, NO_RESULT[reason]),
    facts([["weekday", weekday], ...ruleFacts(answer, result)]),
  ];
}
