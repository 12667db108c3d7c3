import type { Arguments, CallReading } from "@time/period-form";
import { windowReadBackTool } from "@time/tools";
import { readJsonInput } from "../../input/json-input.js";
import { readPeriodInput } from "../../input/period-input.js";
import { facts, verdict } from "../../terminal/blocks.js";
import type { Report } from "../../terminal/report.js";
import { withFlags } from "../../terminal/typed-names.js";
import type { DefineCommand } from "../command.js";
import { addExamples } from "../help-examples.js";
import { defineOneOff, type Outcome, outcomeOf } from "../one-off.js";
import { askWindowTool, type UsedClock } from "./ask-window-tool.js";
import { ARGS_HELP, addClockFlags, addPeriodFlags, type ContextFlags, WINDOW_NAMES } from "./context-flags.js";
import { oneTimeIn, readBackOneTime } from "./one-time.js";
import { boundFacts, contextFacts, inWords } from "./window-facts.js";

interface Flags extends ContextFlags {
  readonly period: string;
}

/** `attime read-back` */
export const defineReadBack: DefineCommand = (command) => {
  command.description("Shows the window that a tool reads when it gets these arguments.").argument("<ARGS>", ARGS_HELP);
  addPeriodFlags(command);
  addClockFlags(command);
  addExamples(
    command,
    `attime read-back '{"query": "deploy after:2026-08-03 before:2026-08-06"}' --period slack.search`,
  );
  defineOneOff(command, WINDOW_NAMES, readBack);
};

async function readBack(args: string, flags: Flags): Promise<Outcome> {
  const request = {
    arguments: await readJsonInput<Arguments>(args, "arguments"),
    period: await readPeriodInput(flags.period),
  };
  const oneTime = oneTimeIn(request.period);
  if (oneTime) return readBackOneTime(request.arguments, oneTime, flags);
  const answer = askWindowTool(windowReadBackTool, request, flags);
  return outcomeOf(windowReadBackTool, answer, () => reportReading(answer, flags));
}

function reportReading(answer: CallReading & UsedClock, flags: Flags): Report {
  return [
    answer.range
      ? verdict("good", `Reads ${inWords(answer.range, answer)}`)
      : verdict("bad", `No window: ${answer.problem}`, withFlags(answer.message, WINDOW_NAMES)),
    facts([...(answer.range ? boundFacts(answer.range) : []), ...contextFacts(answer, flags)]),
  ];
}
