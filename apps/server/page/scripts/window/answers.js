import { element, words } from "../dom.js";
import { section } from "../pane/answer-parts.js";
import { timeline } from "./timeline.js";

/** @import { CallCheck, Verdict } from "@time/period-form/check" */
/** @import { Plan } from "@time/period-form" */
/** @import { Preset } from "@time/period-form/presets" */
/** @import { Answer } from "../pane/answer-parts.js" */
/** @import { Chart } from "./chart.js" */

/** @type {Record<Verdict, Answer>} */
const VERDICTS = {
  exact: { tone: "good", headline: "Exact: the call reads the window" },
  wider: { tone: "mixed", headline: "Wider: the call reads more than was asked" },
  narrower: { tone: "bad", headline: "Narrower: the call misses a part" },
  shifted: { tone: "bad", headline: "Shifted: the call misses a part and adds another" },
  disjoint: { tone: "bad", headline: "Disjoint: the call reads none of the window" },
  unreadable: { tone: "bad", headline: "Unreadable: the arguments name no window" },
  absent: { tone: "bad", headline: "Absent: the call sends no window" },
};

const CALLS_UNFOLDED = 5;

/**
 * @param {string} heading
 * @param {readonly object[]} calls
 */
function callList(heading, calls) {
  const items = calls.map((call) => element("li", {}, element("code", {}, ...words(JSON.stringify(call, null, 1)))));
  const rest = items.splice(CALLS_UNFOLDED);
  const more = element("summary", {}, `${rest.length} more`);
  return section(
    heading,
    element("ol", { className: "calls" }, ...items),
    rest.length > 0 &&
      element("details", {}, more, element("ol", { className: "calls", start: CALLS_UNFOLDED + 1 }, ...rest)),
  );
}

function plannedCalls(/** @type {Plan | undefined} */ plan) {
  const calls = plan?.calls?.map(({ values }) => values);
  return calls && callList(calls.length === 1 ? "Planned call" : "Planned calls", calls);
}

function presetNotes(/** @type {Preset | undefined} */ preset) {
  if (!preset) return undefined;
  const { name, notes = [], unconfirmed, options, source } = preset;
  const lines = [
    ...notes,
    ...unconfirmed.map((doubt) => `Unconfirmed: ${doubt}`),
    ...Object.entries(options).map(([option, meaning]) => `Option \`${option}\`: ${meaning}`),
    `Source: ${source}`,
  ];
  const items = lines.map((line) =>
    element("li", {}, ...line.split("`").map((part, index) => (index % 2 ? element("code", {}, part) : part))),
  );
  const list = element("ul", { className: "notes" }, ...items);
  return element("details", {}, element("summary", {}, `About ${name}`), list);
}

/** @returns {Answer} */
function verdictOfPlan(/** @type {Plan & { message?: string }} */ plan) {
  if (!plan.calls) return { tone: "bad", headline: `Refused: ${plan.refused}`, explanation: plan.message };
  const caveats = [
    plan.extra.length > 0 && "The tool cannot read just the window, so leave the extra time out of its results.",
    plan.pending && "A part of the window is still to come.",
    plan.partlyBeyondRetention && "The window starts before the oldest data that the tool keeps.",
  ].filter(Boolean);
  const calls = plan.calls.length === 1 ? "One call reads" : `${plan.calls.length} calls read`;
  if (caveats.length === 0) return { tone: "good", headline: `${calls} exactly the window` };
  const headline = `${calls} the window${plan.pending ? " so far" : ""}${plan.extra.length > 0 ? ", and more" : ""}`;
  return { tone: "mixed", headline, explanation: caveats.join(" ") };
}

/**
 * The calls that read a window, or why none do.
 * @param {Plan} plan
 * @param {Chart} chart
 * @param {Preset | undefined} preset
 * @returns {Answer}
 */
export function showPlan(plan, chart, preset) {
  return { ...verdictOfPlan(plan), findings: [timeline(chart), plannedCalls(plan), presetNotes(preset)] };
}

/**
 * A checked call, with its fix or else the plan.
 * @param {CallCheck} check
 * @param {Plan | undefined} plan
 * @param {Chart} chart
 * @param {Preset | undefined} preset
 * @returns {Answer}
 */
export function showCheck({ verdict, planned, refused, explanation, causes, fix }, plan, chart, preset) {
  return {
    ...VERDICTS[verdict],
    ...(planned && verdict !== "exact" && { tone: "mixed", headline: `As planned, though ${verdict}` }),
    ...(refused && { tone: "bad", headline: `Refused: ${refused}` }),
    explanation,
    causes,
    findings: [timeline(chart), fix ? callList("Send instead", fix) : plannedCalls(plan), presetNotes(preset)],
  };
}
