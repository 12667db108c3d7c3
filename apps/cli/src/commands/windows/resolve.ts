import { windowResolveTool } from "@time/tools";
import { facts, verdict } from "../../terminal/blocks.js";
import type { DefineCommand } from "../command.js";
import { addExamples } from "../help-examples.js";
import { defineOneOff, type Outcome, outcomeOf } from "../one-off.js";
import { askWindowTool } from "./ask-window-tool.js";
import { addExpressionFlags, type ContextFlags, readWindowInput, WINDOW_HELP, WINDOW_NAMES } from "./context-flags.js";
import { boundFacts, contextFacts } from "./window-facts.js";

/** `attime resolve` */
export const defineResolve: DefineCommand = (command) => {
  command.description("Shows the two instants that a window stands for.").argument("<WINDOW...>", WINDOW_HELP);
  addExpressionFlags(command);
  addExamples(command, 'attime resolve "yesterday 2-4pm" --zone Europe/Berlin');
  defineOneOff(command, WINDOW_NAMES, resolve);
};

async function resolve(words: string[], flags: ContextFlags): Promise<Outcome> {
  const window = await readWindowInput(words.join(" "));
  const answer = askWindowTool(windowResolveTool, { window }, flags);
  const report = () => [
    verdict(
      "good",
      answer.description.replace(/^./, (first) => first.toUpperCase()),
    ),
    facts([...boundFacts(answer.range), ...contextFacts(answer, flags)]),
  ];
  return outcomeOf(windowResolveTool, answer, report);
}
