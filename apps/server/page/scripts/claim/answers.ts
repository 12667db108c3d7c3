import type { ApplyAnswer, DaysOff, ExplainAnswer, Rules } from "@time/claim-check";
import { element } from "../dom.js";
import type { Answer } from "../pane/answer-parts.js";
import { facts, section } from "../pane/answer-parts.js";

function rulesApplied(rules: Rules) {
  const items = Object.entries(rules).map(([name, value]) =>
    element("li", {}, `${name} `, element("code", {}, typeof value === "string" ? value : JSON.stringify(value))),
  );
  return section("Rules applied", element("ul", { className: "rules" }, ...items));
}

const skipped = (days: DaysOff["days_off"] = []) =>
  days.map(({ date, name }) => (name ? `${date} (${name})` : date)).join(", ");

/** A text, with each number and sign marked that differs from the one in its place in another. */
function markedAgainst(text: string, other: string) {
  const [parts = [], others = []] = [text, other].map((one) => one.match(/\d+|\D/g) ?? []);
  return element(
    "span",
    {},
    ...parts.map((part, index) => (part === others[index] ? part : element("mark", {}, part))),
  );
}

/** A checked claim. */
export function showCheck(answer: ExplainAnswer): Answer {
  const { valid, reason, first_discrepancy: wrong, expected } = answer;
  const right = expected?.[wrong?.field ?? "result"];
  return {
    tone: valid ? "good" : "bad",
    headline: valid ? "Valid" : "Not valid",
    explanation: answer.explanation,
    causes: answer.likely_causes,
    findings: [
      facts({
        Claimed: wrong && (right ? markedAgainst(wrong.claimed, right) : wrong.claimed),
        Expected: wrong && right ? markedAgainst(right, wrong.claimed) : right,
        "Final result": wrong?.field === "calendar_result" && expected?.result,
        Skipped: skipped(answer.days_off),
        Reason: reason,
      }),
      rulesApplied(answer.rules),
    ],
  };
}

/** A result that was worked out. */
export function showResult({ calendar_result, result, weekday, reason, rules, days_off }: ApplyAnswer): Answer {
  return {
    tone: result ? "good" : "bad",
    headline: result ?? "These rules give no result",
    findings: [
      facts({
        Weekday: weekday,
        "Calendar step": calendar_result !== result && calendar_result,
        Skipped: skipped(days_off),
        Reason: reason,
      }),
      rulesApplied(rules),
    ],
  };
}
