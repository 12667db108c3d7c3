import type { Arguments } from "@time/period-form";
import { type CallCheck, examineCall, VERDICT_HEADLINES } from "@time/period-form/check";
import { toPeriod } from "@time/period-form/presets";
import type { ResolvedWindow } from "@time/range/resolve";
import { windowCheckTool } from "@time/tools";
import { readJsonInput } from "../../input/json-input.js";
import { readPeriodInput } from "../../input/period-input.js";
import { facts, jsonLines, section, verdict } from "../../terminal/blocks.js";
import type { Report } from "../../terminal/report.js";
import { withFlags } from "../../terminal/typed-names.js";
import type { DefineCommand } from "../command.js";
import { addExamples } from "../help-examples.js";
import { defineOneOff, type Outcome } from "../one-off.js";
import { askedWindow, askWindowTool, type UsedClock } from "./ask-window-tool.js";
import {
  ARGS_HELP,
  addExpressionFlags,
  addPeriodFlags,
  type ContextFlags,
  readWindowInput,
  WINDOW_HELP,
  WINDOW_NAMES,
} from "./context-flags.js";
import { coverageOfCall, coverageTimeline, differenceFacts } from "./coverage.js";
import { checkOneTime, expectNoWindowFlags, oneTimeIn } from "./one-time.js";
import { contextFacts } from "./window-facts.js";

interface Flags extends ContextFlags {
  readonly window: string;
  readonly period: string;
  readonly tolerance?: string;
}

const NAMES = { ...WINDOW_NAMES, window: "--window", text: "--window" };

/** `attime check-call` */
export const defineCheckCall: DefineCommand = (command) => {
  command
    .description("Checks that a tool call reads the window that was asked for. If not, says why and what to send.")
    .argument("<ARGS>", ARGS_HELP)
    .requiredOption("--window <window>", `what was asked for, ${WINDOW_HELP} (required)`);
  addPeriodFlags(command);
  addExpressionFlags(command);
  command.option("--tolerance <length>", "how far either end may be off in an exact call, such as 1m");
  addExamples(
    command,
    `attime check-call '{"query": "deploy after:2026-08-03"}' --window "since 2026-08-03" --period slack.search`,
  );
  defineOneOff(command, NAMES, checkCall);
};

async function checkCall(args: string, flags: Flags): Promise<Outcome> {
  const request = {
    arguments: await readJsonInput<Arguments>(args, "arguments"),
    window: await readWindowInput(flags.window),
    period: await readPeriodInput(flags.period),
    tolerance: flags.tolerance,
  };
  const oneTime = oneTimeIn(request.period);
  if (oneTime) {
    expectNoWindowFlags({ "--tolerance": flags.tolerance });
    return checkOneTime(request.arguments, flags.window, oneTime, flags);
  }
  const answer = askWindowTool(windowCheckTool, request, flags);
  const isNo = answer.verdict !== "exact" || answer.refused !== undefined;
  const report = () => {
    const asked = askedWindow(request, answer, flags);
    // The advice is left to the calls under "Send instead", where there are any.
    const context = { ...flags, now: answer.now, zone: answer.zone };
    const { finding } = examineCall(request.arguments, asked, toPeriod(request.period), context);
    const why = isNo ? withFlags(answer.fix ? finding : answer.explanation, NAMES) : undefined;
    return reportCall(answer, why, asked, flags);
  };
  // The tool passes a planned call, as a log holds every part of a split. Asked by itself, such a call is not exact.
  return { answer, passed: !isNo, report };
}

function reportCall(
  answer: CallCheck & UsedClock,
  why: string | undefined,
  asked: ResolvedWindow,
  flags: Flags,
): Report {
  const coverage = coverageOfCall(answer);
  const tone = !why ? "good" : answer.planned ? "notice" : "bad";
  return [
    verdict(tone, VERDICT_HEADLINES[answer.verdict], why),
    coverageTimeline(asked.range, coverage),
    facts([
      ["window", asked.description],
      ...differenceFacts(coverage, answer),
      ["cause", answer.causes.join(" or ")],
      ["refused", answer.refused],
      ["tolerance", flags.tolerance],
      ...contextFacts(answer, flags),
    ]),
    section("Send instead", jsonLines(answer.fix ?? [])),
  ];
}
