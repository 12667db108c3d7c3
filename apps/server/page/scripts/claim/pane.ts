import type { ApplyAnswer, ExplainAnswer } from "@time/claim-check";
import { durationCheckV2Tool } from "@time/tools";
import { find } from "../dom.js";
import type { Answer } from "../pane/answer-parts.js";
import { offerChoices, readForm, useGroup } from "../pane/form-values.js";
import type { Pane } from "../pane/live-pane.js";
import { execute, toolPath } from "../service.js";
import { showCheck, showResult } from "./answers.js";
import { EXAMPLES } from "./examples.js";

const CHECK = toolPath("duration-application-check", "2.0.0");
const APPLY = toolPath("duration-apply");

const root = find("section#claim");
const form = find("form", root);

async function answer(signal: AbortSignal): Promise<Answer> {
  const values = readForm(form);
  const { start, duration, direction, zone, rollover, offset_policy, disambiguation, anchor, compare } = values;
  if (!start || !duration)
    return { tone: "neutral", headline: "No answer yet", explanation: "Give a start and a duration." };
  const business_days = values.business_days && {
    weekend: new FormData(form).getAll("weekend").map(Number),
    holidays: values["business_days.holidays"]?.match(/[^\s,;]+/g) ?? [],
    calendar: values["business_days.calendar"],
    hours: values["business_days.hours"]?.split(/\s*[-–]\s*/),
  };
  const request = { start, direction, duration, zone, rollover, offset_policy, disambiguation, anchor, business_days };
  const claim = { calendar_result: values["claim.calendar_result"], result: values["claim.result"] };
  if (!claim.result && !claim.calendar_result) {
    const call = { tool: APPLY, request };
    return { call, ...showResult(await execute<ApplyAnswer>(call, signal)) };
  }
  const call = { tool: CHECK, request: { ...request, compare, claim } };
  return { call, ...showCheck(await execute<ExplainAnswer>(call, signal)) };
}

/** The pane that checks a claim, or works out the result if none is made. */
export function claimPane(): Pane {
  const keys = Object.entries(durationCheckV2Tool.manifest.input_schema.properties ?? {});
  offerChoices(form, Object.fromEntries(keys.map(([key, schema]) => [key, schema.enum as string[]])));
  const arrange = () => useGroup(find("fieldset#working-days"), "business_days" in readForm(form));
  return { root, examples: EXAMPLES, opening: EXAMPLES[0], waiting: "Waiting for the service", arrange, answer };
}
