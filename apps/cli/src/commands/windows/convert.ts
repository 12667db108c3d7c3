import { type Arguments, DEFAULT_MAX_CALLS, MAX_CALLS } from "@time/period-form";
import type { ResolvedWindow } from "@time/range/resolve";
import {
  BEYOND_RETENTION,
  planHeadline,
  type WindowRequest,
  windowCheckTool,
  windowConvertTool,
  windowPlanTool,
} from "@time/tools";
import { Option } from "commander";
import { wholeNumber } from "../../input/flags.js";
import { readPeriodInput } from "../../input/period-input.js";
import { facts, jsonLines, verdict } from "../../terminal/blocks.js";
import type { Block, Report } from "../../terminal/report.js";
import { withFlags } from "../../terminal/typed-names.js";
import type { DefineCommand } from "../command.js";
import { addExamples } from "../help-examples.js";
import { defineOneOff, type Outcome, outcomeOf } from "../one-off.js";
import { askedWindow, askWindowTool, type UsedClock } from "./ask-window-tool.js";
import {
  addExpressionFlags,
  addPeriodFlags,
  type ContextFlags,
  readWindowInput,
  WINDOW_HELP,
  WINDOW_NAMES,
} from "./context-flags.js";
import { type Coverage, coverageOfCall, coverageTimeline, differenceFacts } from "./coverage.js";
import { convertTime, expectNoWindowFlags, oneTimeIn } from "./one-time.js";
import { contextFacts } from "./window-facts.js";

interface Flags extends ContextFlags {
  readonly period: string;
  readonly single?: true;
  readonly maxCalls?: number;
}

/** What the answers of `window-plan` and `window-convert` have in common. */
interface Answer extends UsedClock {
  readonly refused?: string;
  readonly message?: string;
  readonly partlyBeyondRetention?: boolean;
}

interface Calls extends Coverage {
  readonly values: readonly Arguments[];
}

const NO_CALLS: Calls = { values: [], reads: [], extra: [], missing: [], pending: [] };

/** `attime convert` */
export const defineConvert: DefineCommand = (command) => {
  command
    .description("Writes a window as a tool's own arguments, in as many calls as it takes to read all of it.")
    .argument("<WINDOW...>", WINDOW_HELP);
  addPeriodFlags(command);
  addExpressionFlags(command);
  const maxCalls = new Option("--max-calls <count>", `refuse a plan of more calls (default: ${DEFAULT_MAX_CALLS})`);
  command
    .addOption(maxCalls.argParser(wholeNumber(1, MAX_CALLS)).conflicts("single"))
    .option("--single", "one call in the first form that holds the window, or a refusal");
  addExamples(
    command,
    'attime convert "last week" --period prometheus.query_range --zone Europe/Berlin',
    `attime convert yesterday --period '{"argument": "range", "spelling": "lookback"}'`,
  );
  defineOneOff(command, WINDOW_NAMES, convert);
};

async function convert(words: string[], flags: Flags): Promise<Outcome> {
  const request = { window: await readWindowInput(words.join(" ")), period: await readPeriodInput(flags.period) };
  const oneTime = oneTimeIn(request.period);
  if (oneTime) {
    expectNoWindowFlags({ "--single": flags.single, "--max-calls": flags.maxCalls });
    return convertTime(words.join(" "), oneTime, flags);
  }
  const [answer, calls] = flags.single ? askForOneCall(request, flags) : askForPlan(request, flags);
  const report = () => {
    const headline = answer.refused ? refusal(answer, request, flags) : success(answer, calls);
    return reportCalls(headline, answer, calls, askedWindow(request, answer, flags), flags);
  };
  return outcomeOf<object>(flags.single ? windowConvertTool : windowPlanTool, answer, report);
}

function askForPlan(request: WindowRequest, flags: Flags): [Answer, Calls] {
  const plan = askWindowTool(windowPlanTool, { ...request, maxCalls: flags.maxCalls }, flags);
  if (plan.refused) return [plan, NO_CALLS];
  const { calls, extra, pending } = plan;
  const [values, reads] = [calls.map((call) => call.values), calls.map((call) => call.sent)];
  return [plan, { values, reads, extra, missing: [], pending: pending ? [pending] : [] }];
}

function askForOneCall(request: WindowRequest, flags: Flags): [Answer, Calls] {
  const answer = askWindowTool(windowConvertTool, request, flags);
  if (answer.refused) return [answer, NO_CALLS];
  // A conversion does not say how far it was rounded, but a check of it does.
  const { values } = answer.conversion;
  const check = askWindowTool(windowCheckTool, { ...request, arguments: values }, { ...flags, now: answer.now });
  return [answer, { values: [values], ...coverageOfCall(check) }];
}

/** Why there are no calls, and the flags with which there would be some. */
function refusal({ refused, message = "", now }: Answer, request: WindowRequest, flags: Flags): Block {
  const [, { values }] = askForPlan(request, { ...flags, now, maxCalls: MAX_CALLS });
  const changes = [
    ...(flags.single ? ["leave out --single"] : []),
    ...(values.length > (flags.maxCalls ?? DEFAULT_MAX_CALLS) ? [`give --max-calls ${values.length}`] : []),
  ];
  const wayOut = values.length > 0 ? ` Or ${changes.join(" and ")}.` : "";
  return verdict("bad", `Refused: ${refused}`, withFlags(message, WINDOW_NAMES) + wayOut);
}

function success({ partlyBeyondRetention }: Answer, calls: Calls): Block {
  const stopsAtNow = calls.pending.length + calls.missing.length > 0;
  const readsMore = calls.extra.length > 0;
  const text = planHeadline({ calls: calls.values.length, stopsAtNow, readsMore });
  if (partlyBeyondRetention) return verdict("notice", text, BEYOND_RETENTION);
  return verdict(stopsAtNow || readsMore ? "notice" : "good", text);
}

function reportCalls(headline: Block, answer: Answer, calls: Calls, asked: ResolvedWindow, flags: Flags): Report {
  return [
    headline,
    jsonLines(calls.values),
    coverageTimeline(asked.range, calls),
    facts([["window", asked.description], ...differenceFacts(calls, answer), ...contextFacts(answer, flags)]),
  ];
}
