import { type PeriodFactProblem, toolFacts } from "../declaration/facts.js";
import { type Period, sugarForms } from "../declaration/period.js";
import { sourceOf } from "../declaration/source.js";

/** Why a window cannot be sent to a tool. */
export type TimeRefusal = PeriodFactProblem | "multi-day" | "dst-gap" | "no-form-holds";

type Clauses = readonly [why: string, instead: string];

const EXPLANATIONS: Record<TimeRefusal, (period: Period) => Clauses> = {
  "time-future": ({ horizon }) => [
    horizon
      ? `the window ends after the tool's data: it reaches only ${horizon} ahead`
      : "the window starts after now, and the tool holds only the past",
    "ask for an earlier one",
  ],
  "time-past": () => ["the window is over, and the tool holds only the future", "ask for a later one"],
  "beyond-retention": ({ retention }) => [
    `the window ends before the tool's oldest data: it keeps only the last ${retention}`,
    "ask for a later one",
  ],
  "over-max-range": (period) => {
    const { maxRange } = toolFacts(sugarForms(period), period);
    const limit = maxRange === undefined ? "" : `, each reading at most ${maxRange}`;
    return [`the window is too long for the number of calls allowed${limit}`, "ask for a shorter one"];
  },
  "multi-day": () => ["the window touches several days, and a call reads only one", "ask for one day at a time"],
  "dst-gap": () => ["a clock change skips one of the call's wall times", "use a time before or after the change"],
  "no-form-holds": (period) => {
    const { layouts } = sourceOf(period);
    const hints = [
      layouts.some((one) => !one.to) && "a look-back or a start alone stops at now and has a limited reach",
      layouts.some((one) => one.needsZone) && "dates need whole days and wall times must not be doubled",
      layouts.some((one) => one.needsZone && !one.zoneSlot && !one.zoneName && one.wallZone !== "person") &&
        "the app's zone (appZone) must be known",
    ].filter(Boolean);
    const why = hints.length > 0 ? `: ${hints.join("; ")}` : "";
    return [`the tool's arguments cannot hold the whole window${why}`, "ask for a window that they can"];
  },
};

/** Every refusal. */
export const TIME_REFUSALS: readonly TimeRefusal[] = /* @__PURE__ */ Object.freeze(
  /* @__PURE__ */ Object.keys(EXPLANATIONS) as TimeRefusal[],
);

/** Why a window is refused, and what to ask instead. */
export const refusalClauses = (refused: TimeRefusal, period: Period): Clauses => EXPLANATIONS[refused](period);

/** A clause as a sentence. */
export const sentenceOf = (clause: string): string => `${clause.charAt(0).toUpperCase()}${clause.slice(1)}.`;

/** A refusal in plain sentences that a model or a person can act on. */
export function explainRefusal(refused: TimeRefusal, period: Period): string {
  return refusalClauses(refused, period).map(sentenceOf).join(" ");
}
