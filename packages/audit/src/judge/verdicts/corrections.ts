import { countOf } from "../fit/agreement.js";
import type { Request } from "../said/request.js";
import type { Placed } from "../sent/sent.js";
import type { Answer, Blame, Comparison } from "./comparison.js";
import { type Decision, decisionOf, scoreOf, whole } from "./decision.js";

const CORRECTS =
  /\b(instead|make (it|that)|actually|rather|change|sorry|no|not|meant|correction|scratch|move|switch|better)\b/i;
/** To move something, an agent may first look it up at its old time. */
const MOVES = /\b(move|switch)\b/i;

/**
 * What to make of a time that fits `old`, in an earlier message, and none of the last one's words, which are `misses`.
 * It answers `undefined` where the fit is likely chance.
 */
export function decideByEarlierWords(
  sent: Placed,
  old: Comparison,
  misses: readonly Comparison[],
  answers: readonly Answer[],
  { said, otherWords }: Request,
): Decision | undefined {
  const corrects = CORRECTS.test(otherWords);
  const latest = misses.find(({ target }) => !target.isStretch);
  if (!latest)
    return corrects || said.some(({ unread }) => unread) ? whole(sent, "unchecked", "said-earlier") : decisionOf(old);

  const isTheOneNewTime =
    misses.every((miss) => miss.said === latest.said) && !answers.some((answer) => answer.said === latest.said);
  if (corrects && isTheOneNewTime && scoreOf(old) > 0 && (sent.call.writes || !MOVES.test(otherWords))) {
    const blame: Blame = { ...latest, cause: "superseded" };
    return decisionOf(blame, blame);
  }
  const isMerelyInside = sent.call.writes && countOf(old.fit, "within") === old.fit.size;
  return isMerelyInside ? undefined : whole(sent, "unchecked", "said-earlier");
}
