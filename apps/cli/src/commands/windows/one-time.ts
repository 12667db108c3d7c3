// `convert`, `read-back` and `check-call`, where `--period` is one time and not a window's period.
import { invalidInput, isRecord } from "@time/instant/internal";
import type { Arguments } from "@time/period-form";
import { describeTime, TIME_HEADLINES, type Time } from "@time/period-form/times";
import { describedTools, timeCheckTool, timeReadBackTool, timeWriteTool } from "@time/tools";
import { facts, jsonLines, section, verdict } from "../../terminal/blocks.js";
import { type Outcome, outcomeOf } from "../one-off.js";
import { askWindowTool, type UsedClock } from "./ask-window-tool.js";
import type { ContextFlags } from "./context-flags.js";
import { contextFacts } from "./window-facts.js";

/** The declaration of one time, or the tool, that `--period` gives. A window's period gives none. */
export function oneTimeIn(period: unknown): object | undefined {
  if (isRecord(period) && "kind" in period) return period;
  const tools = describedTools(period);
  if (tools.length <= 1) return tools[0];
  throw invalidInput("period", "one tool", tools.length, 'Give only one, or a declaration that "attime infer" prints.');
}

/** Refuses the flags that only a window's period has a use for, given by their names as they are typed. */
export function expectNoWindowFlags(flags: Readonly<Record<string, unknown>>): void {
  const given = Object.keys(flags).find((name) => flags[name] !== undefined);
  if (given) throw invalidInput(given, "a --period that takes a window", "one time", `Leave ${given} out.`);
}

const inWords = (time: Time, { zone = "UTC" }: UsedClock): string => describeTime(time, zone);

/** `attime convert` */
export function convertTime(text: string, declaration: object, flags: ContextFlags): Outcome {
  const answer = askWindowTool(timeWriteTool, { text, declaration }, flags);
  return outcomeOf(timeWriteTool, answer, () => [
    answer.refused
      ? verdict("bad", `Refused: ${answer.refused}`, answer.message)
      : verdict(
          answer.widened ? "notice" : "good",
          `${answer.widened ? "Wider" : "Exact"}: ${inWords(answer.time, answer)}`,
        ),
    jsonLines(answer.refused ? [] : [answer.arguments]),
    facts(contextFacts(answer, flags)),
  ]);
}

/** `attime read-back` */
export function readBackOneTime(args: Arguments, declaration: object, flags: ContextFlags): Outcome {
  const answer = askWindowTool(timeReadBackTool, { arguments: args, declaration }, flags);
  return outcomeOf(timeReadBackTool, answer, () => [
    answer.time
      ? verdict("good", `Names ${inWords(answer.time, answer)}`)
      : verdict("bad", `No time: ${answer.problem}`, answer.message),
    facts(contextFacts(answer, flags)),
  ]);
}

/** `attime check-call` */
export function checkOneTime(args: Arguments, text: string, declaration: object, flags: ContextFlags): Outcome {
  const answer = askWindowTool(timeCheckTool, { arguments: args, text, declaration }, flags);
  const tone = answer.verdict === "exact" ? "good" : answer.verdict === "wider" ? "notice" : "bad";
  return outcomeOf(timeCheckTool, answer, () => [
    verdict(tone, TIME_HEADLINES[answer.verdict], answer.explanation),
    facts([["cause", answer.causes.join(" or ")], ...contextFacts(answer, flags)]),
    section("Send instead", jsonLines(answer.fix ? [answer.fix] : [])),
  ]);
}
