// A window, planned for a tool's period or checked against a call.

import { type Plan, planCalls, resolveFor } from "@time/period-form";
import { type CallCheck, VERDICT_HEADLINES } from "@time/period-form/check";
import { type Preset, toPeriod } from "@time/period-form/presets";
import type { TimeRange } from "@time/range";
import { BEYOND_RETENTION, planHeadline, withoutNowsMillisecond } from "@time/tools";
import type { Child } from "../dom.js";
import type { Answer } from "../pane/answer-parts.js";
import { execute, toolPath } from "../service.js";
import { callList, comparison, presetNotes } from "./parts.js";
import type { Question } from "./question.js";

type Planned = Plan & { readonly message?: string };

function plannedCalls(plan: Plan): Child {
  const calls = plan.calls?.map(({ values }) => values);
  return calls && callList(calls.length === 1 ? "Planned call" : "Planned calls", calls);
}

function verdictOfPlan(plan: Planned): Answer {
  if (!plan.calls) return { tone: "bad", headline: `Refused: ${plan.refused}`, explanation: plan.message };
  const caveats = [
    plan.extra.length > 0 && "The tool cannot read just the window, so leave the extra time out of its results.",
    plan.pending && "A part of the window is still to come.",
    plan.partlyBeyondRetention && BEYOND_RETENTION,
  ].filter(Boolean);
  const headline = planHeadline({
    calls: plan.calls.length,
    stopsAtNow: Boolean(plan.pending),
    readsMore: plan.extra.length > 0,
  });
  if (caveats.length === 0) return { tone: "good", headline };
  return { tone: "mixed", headline, explanation: caveats.join(" ") };
}

function verdictOfCheck({ verdict, planned, refused, explanation, causes }: CallCheck): Answer {
  const found = { explanation, causes };
  if (refused) return { tone: "bad", headline: `Refused: ${refused}`, ...found };
  if (planned && verdict !== "exact") return { tone: "mixed", headline: `As planned, though ${verdict}`, ...found };
  return {
    tone: verdict === "exact" ? "good" : verdict === "wider" ? "mixed" : "bad",
    headline: VERDICT_HEADLINES[verdict],
    ...found,
  };
}

/** The calls that read a window or, if one was sent, the check of that. */
export async function answerWindow(
  { text, context, sent, tolerance }: Question,
  given: unknown,
  preset: Preset | undefined,
  signal: AbortSignal,
): Promise<Answer> {
  const period = toPeriod(given);
  const asked = resolveFor(text, period, context);
  const upToNow = (range: TimeRange) => withoutNowsMillisecond(range, context.now);
  const range = upToNow(asked.range);
  const request = { window: text, ...context, period: given };
  if (sent === undefined) {
    const call = { tool: toolPath("window-plan"), request };
    const plan = await execute<Planned>(call, signal);
    const [first, last] = [plan.calls?.[0], plan.calls?.at(-1)];
    const read = first && last && upToNow({ from: first.sent.from, to: last.sent.to });
    const differences = plan.calls && { Extra: plan.extra, Pending: plan.pending ? [plan.pending] : [] };
    return {
      call,
      ...verdictOfPlan(plan),
      findings: [comparison(context.zone, range, read, differences), plannedCalls(plan), presetNotes(preset)],
    };
  }
  const call = { tool: toolPath("window-check"), request: { ...request, tolerance, arguments: sent } };
  const check = await execute<CallCheck>(call, signal);
  const calls = check.fix ? callList("Send instead", check.fix) : plannedCalls(planCalls(asked, period, context));
  const compared = comparison(context.zone, range, check.read && upToNow(check.read), {
    Missing: check.missing,
    Extra: check.extra,
  });
  return { call, ...verdictOfCheck(check), findings: [compared, calls, presetNotes(preset)] };
}
