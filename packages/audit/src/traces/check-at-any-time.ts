import { checkTurn } from "../judge/check-turn.js";
import type { ArgumentVerdict, Finding, Turn, TurnCheck, Verdict } from "../judge/turn.js";
import type { Present } from "./prompt-setting.js";

/** Wrong if anything is, right if something is and nothing is wrong, and else unchecked. */
export function verdictOf(verdicts: readonly { readonly verdict: Verdict }[]): Verdict {
  if (verdicts.some(({ verdict }) => verdict === "wrong")) return "wrong";
  return verdicts.some(({ verdict }) => verdict === "right") ? "right" : "unchecked";
}

const meaningOf = ({ call, said }: Finding): string => JSON.stringify([call, said.at, said.from, said.to]);

/** Judges a turn whose `now` is the earliest. Where the present is known only to the day, it keeps what holds at both ends of that day. */
export function checkAtAnyTime(turn: Turn, present: Present | undefined): Pick<TurnCheck, "findings" | "arguments"> {
  const early = checkTurn(turn);
  if (present?.earliest === present?.latest || early.verdict === "unchecked") return early;
  const late = checkTurn({ ...turn, now: present?.latest });
  const meanings = new Set(late.findings.map(meaningOf));
  const findings = early.findings.filter((finding) => meanings.has(meaningOf(finding)));
  const holds = ({ call, argument, verdict }: ArgumentVerdict) =>
    verdict === "wrong"
      ? findings.some((finding) => finding.call === call)
      : late.arguments.some((other) => other.call === call && other.argument === argument && other.verdict === verdict);
  const settle = (one: ArgumentVerdict): ArgumentVerdict =>
    holds(one) ? one : { ...one, verdict: "unchecked", reason: "no-time-of-day" };
  return { findings, arguments: early.arguments.map(settle) };
}
