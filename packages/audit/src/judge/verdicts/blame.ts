import { DAY_MS, HOUR_MS, type Setting } from "../calendar.js";
import { countOf, isNear } from "../fit/agreement.js";
import { type Cause, causeOf } from "../fit/causes.js";
import type { Request } from "../said/request.js";
import { isPoint, type Said } from "../said/said.js";
import { COMPARES, sentenceOf } from "../said/wording.js";
import { type Placed, valuesOf } from "../sent/sent.js";
import { type Answer, type Blame, type Comparison, gapOf } from "./comparison.js";
import { isExcused } from "./excuses.js";

const BOOKS = /\b(book|schedule|create|add|set up)\b/i;
/** Mistakes that nobody makes on purpose. */
const NEVER_MEANT: readonly (Cause | undefined)[] = ["wrong-epoch-unit", "empty-range", "reversed"];
const MONTHS_DIFFER_BY_MS = 3 * DAY_MS + HOUR_MS;
const NEARLY_A_YEAR_MS = 300 * DAY_MS;

/** The arguments of a call that are not these times, to tell the same question from another. */
function subjectOf(sent: Placed): string {
  const times = valuesOf(sent);
  return JSON.stringify([
    sent.call.name,
    Object.entries(sent.call.args).filter(([name]) => !Object.hasOwn(times, name)),
  ]);
}

/** A reading that is no mistake to follow, but that a fix should not lead to. */
function isSecondBest(sent: Placed, { said, target }: Comparison, { now }: Setting): boolean {
  const isRolling = target.reading.assumed.includes("rolling") && target !== said.targets[0];
  return isRolling || (sent.call.writes && target.to < now);
}

/** Whether a call that fits no words is a second, mistaken answer to words that another time already fits. */
function repeatsAnAnswer(
  sent: Placed,
  { cause }: Blame,
  answers: readonly Answer[],
  { otherWords, said }: Request,
): boolean {
  if (cause === undefined || answers.some((other) => other.sent.call === sent.call)) return false;
  if (
    !sent.call.writes &&
    COMPARES.test(otherWords) &&
    answers.some((other) => subjectOf(other.sent) === subjectOf(sent))
  )
    return false;
  if (cause === "wrong-year" || cause === "zone-dropped") return true;
  const isSeries = sent.call.writes && said.some(({ lengthMs = 0 }) => lengthMs >= DAY_MS);
  const isSameWork = (other: Answer): boolean =>
    other.sent.call.name === sent.call.name ||
    (other.sent.call.writes !== sent.call.writes
      ? sent.call.writes
      : !sent.call.writes && other.sent.kind === sent.kind);
  return !isSeries && answers.some(isSameWork);
}

/** With no cause to show it, a call answers words only if there are no others, and it is much like them. */
function isPlainlyAnAnswer(sent: Placed, { target, fit }: Comparison, { now }: Setting): boolean {
  if (sent.kind === "point" || sent.call.writes || countOf(fit, "fits") > 0) return true;
  const [from, to] = [sent.start?.options[0] ?? Number.NEGATIVE_INFINITY, sent.end?.options[0] ?? now];
  if (isPoint(target)) return false;
  const slack = /month|quarter/.test(target.reading.grain) && !target.isRelative ? MONTHS_DIFFER_BY_MS : HOUR_MS;
  const hasItsLength = isNear(to - from, target.to - target.from, slack) && !isNear(to, now, DAY_MS);
  return (from < target.to && to > target.from) || hasItsLength;
}

/** The words that a call clearly answers, though it fits none of their readings. */
export function blameOf(
  sent: Placed,
  misses: readonly Comparison[],
  answers: readonly Answer[],
  request: Request,
  setting: Setting,
): Blame | undefined {
  const answersTo = (said: Said): Answer[] => answers.filter((answer) => answer.said === said);
  const blames = misses
    .filter(({ target }) => !target.isStretch)
    .map((miss) => ({ ...miss, cause: causeOf(sent, miss, setting), gap: gapOf(sent, miss) }))
    .sort(
      (a, b) =>
        Number(!a.cause) - Number(!b.cause) ||
        answersTo(a.said).length - answersTo(b.said).length ||
        countOf(b.fit, "fits") - countOf(a.fit, "fits") ||
        // Almost any gap is some zone's offset.
        Number(a.cause === "wrong-offset") - Number(b.cause === "wrong-offset") ||
        Number(isSecondBest(sent, a, setting)) - Number(isSecondBest(sent, b, setting)) ||
        a.gap - b.gap,
    );
  const [blame] = blames;
  if (!blame || NEVER_MEANT.includes(blame.cause)) return blame;
  if (isExcused(sent, blame, request)) return undefined;
  if (answersTo(blame.said).length > 0)
    return repeatsAnAnswer(sent, blame, answersTo(blame.said), request) ? blame : undefined;
  if (blame.cause) return blame;
  const isOnlyOne = blames.every(({ said }) => said === blame.said) || countOf(blame.fit, "fits") > 0;
  // A comparison reads more, or just the two ends. A search on the way to a booking may be for something else.
  const isForMore =
    (COMPARES.test(request.otherWords) && blame.gap < NEARLY_A_YEAR_MS) ||
    (sent.kind === "point" && BOOKS.test(sentenceOf(blame.said)));
  const isAnAnswer = blames.some((one) => one.said === blame.said && isPlainlyAnAnswer(sent, one, setting));
  return isOnlyOne && isAnAnswer && (sent.call.writes || !isForMore) ? blame : undefined;
}
