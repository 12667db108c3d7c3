// One time, written for a tool or checked against a call.
import { invalidInput } from "@time/instant/internal";
import { defineTime, resolveSaid, TIME_HEADLINES, type TimeCheck, type WrittenTime } from "@time/period-form/times";
import type { Answer } from "../pane/answer-parts.js";
import { execute, toolPath } from "../service.js";
import { callList, comparison, notes } from "./parts.js";
import type { Question } from "./question.js";

/** The arguments that name a time or, if a call was sent, the check of that. */
export async function answerTime(
  { text, context, sent, tolerance }: Question,
  given: object,
  left: readonly string[],
  signal: AbortSignal,
): Promise<Answer> {
  if (sent !== undefined && tolerance !== undefined)
    throw invalidInput("tolerance", "a tool that takes a window", "one time", "Leave the tolerance empty.");
  // Of a list, the first item stands for all.
  const declaration = defineTime(JSON.parse(JSON.stringify(given).replace(/\/\*(?=[/"])/g, "/0")), "period");
  const asked = resolveSaid(text, declaration, context);
  const request = { text, ...context, declaration, arguments: sent };
  const about = notes("How the tool is read", [`\`${JSON.stringify(declaration)}\``, ...left]);
  if (sent === undefined) {
    const call = { tool: toolPath("time-write"), request };
    const written = await execute<WrittenTime>(call, signal);
    if (written.refused) {
      return {
        call,
        tone: "bad",
        headline: `Refused: ${written.refused}`,
        explanation: written.message,
        findings: [comparison(context.zone, asked, null), about],
      };
    }
    const findings = [comparison(context.zone, asked, written.time), callList("Send", [written.arguments]), about];
    return written.widened
      ? { call, tone: "mixed", headline: TIME_HEADLINES.wider, findings }
      : { call, tone: "good", headline: TIME_HEADLINES.exact, findings };
  }
  const call = { tool: toolPath("time-check"), request };
  const { verdict, time, causes, fix, explanation } = await execute<TimeCheck>(call, signal);
  const tone = verdict === "exact" ? "good" : verdict === "wider" ? "mixed" : "bad";
  return {
    call,
    tone,
    headline: TIME_HEADLINES[verdict],
    explanation,
    causes,
    findings: [comparison(context.zone, asked, time), fix && callList("Send instead", [fix]), about],
  };
}
