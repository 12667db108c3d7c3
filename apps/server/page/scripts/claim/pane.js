import { find } from "../dom.js";
import { offerChoices, readForm, useGroup } from "../pane/form-values.js";
import { execute, get, toolPath } from "../service.js";
import { showCheck, showResult } from "./answers.js";
import { EXAMPLES } from "./examples.js";

const CHECK = toolPath("duration-application-check", "2.0.0");
const APPLY = toolPath("duration-apply");

const root = find("section#claim");
const form = find("form", root);

function read() {
  const values = readForm(form);
  const { start, duration, direction, zone, rollover, offset_policy, disambiguation, anchor, compare } = values;
  const business_days = values.business_days && {
    weekend: new FormData(form).getAll("weekend").map(Number),
    holidays: values["business_days.holidays"]?.match(/[^\s,;]+/g) ?? [],
    calendar: values["business_days.calendar"],
    hours: values["business_days.hours"]?.split(/\s*[-–]\s*/),
  };
  const request = { start, direction, duration, zone, rollover, offset_policy, disambiguation, anchor, business_days };
  const claim = { calendar_result: values["claim.calendar_result"], result: values["claim.result"] };
  const isClaimed = claim.result || claim.calendar_result;
  return isClaimed ? { tool: CHECK, request: { ...request, compare, claim } } : { tool: APPLY, request };
}

/** The pane that checks a claim, or works out the result if none is made. @returns {Promise<import("../pane/live-pane.js").Pane>} */
export async function claimPane() {
  offerChoices(form, await get(CHECK));
  return {
    root,
    examples: EXAMPLES,
    arrange: () => useGroup(find("fieldset#working-days"), "business_days" in readForm(form)),
    read,
    async answer({ tool, request }, signal) {
      const answer = await execute(tool, request, signal);
      return tool === CHECK ? showCheck(answer) : showResult(answer);
    },
  };
}
