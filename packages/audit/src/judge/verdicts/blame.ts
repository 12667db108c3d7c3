import { DAY_MS, HOUR_MS, type Setting } from "../calendar.js";
import { countOf, type Fit } from "../fit/agreement.js";
import { type Cause, causeOf, meantFor } from "../fit/causes.js";
import type { Request } from "../said/request.js";
import { isPoint, type Said, type Target } from "../said/said.js";
import { likeliest, type Placed, startOf, timesOf, valuesOf } from "../sent/sent.js";

/** One reading of some words, held against what a call sent. */
export interface Comparison {
  readonly said: Said;
  readonly target: Target;
  readonly fit: Fit;
}

/** The words that a call answers and does not fit. */
export interface Blame extends Comparison {
  readonly cause: Cause | undefined;
}

/** A call's time that fits some words. */
export interface Answer {
  readonly sent: Placed;
  readonly said: Said;
}

const COMPARES =
  /\b(compar\w+|vs|versus|than|growth|grew|trend\w*|change[ds]?|usual|normal|typical|baseline|unusual|anomal\w+|spike|yoy|mom|wow|up or down|why)\b/i;
/** Words that ask for a time worked out from the one that was said. */
const DERIVES =
  /\b(move|push|delay|postpone|reschedule|rebook|shift|extend|shorten|earlier|later|before|after|ahead|prior|advance|beforehand|following|repeat\w*|recurring|weekly|daily|monthly|another|next (free|available|open))\b/i;
const BOOKS = /\b(book|schedule|create|add|set up)\b/i;
const REMINDS = /\b(remind\w*|alarm|alert|notify|wake|ping)\b/i;
const NAMES_A_ZONE =
  /\b(time|[A-Z]{1,4}T|UTC|utc|gmt|[ecmp][sd]?t|[Pp]acific|[Ee]astern|[Cc]entral|[Mm]ountain)\b|\/[A-Z]|:\d\d ?[+Z]/;
/** Mistakes that nobody makes on purpose. */
const NEVER_MEANT: readonly (Cause | undefined)[] = ["wrong-epoch-unit", "empty-range", "reversed"];
const MOST_OFFSET_MS = 14 * HOUR_MS;
const NEARLY_A_YEAR_MS = 300 * DAY_MS;

function gapOf(sent: Placed, { target, fit }: Comparison): number {
  const gaps = timesOf(sent).map((time) =>
    fit.get(time) === "off" ? Math.abs(likeliest(time) - meantFor(time, sent, target)) : 0,
  );
  return Math.max(...gaps);
}

/** The arguments of a call that are not these times, to tell the same question from another. */
function subjectOf(sent: Placed): string {
  const times = valuesOf(sent);
  return JSON.stringify([
    sent.call.name,
    Object.entries(sent.call.args).filter(([name]) => !Object.hasOwn(times, name)),
  ]);
}

function isInSentenceWith(pattern: RegExp, { message, index }: Said): boolean {
  const [before, after] = [
    message
      .slice(0, index)
      .split(/[.!?]\s/)
      .at(-1),
    message.slice(index).split(/[.!?]\s/)[0],
  ];
  return pattern.test(`${before}${after}`);
}

/** Whether the call may well be for a time that the agent was left to work out from the words. */
function mayBeDerived(sent: Placed, { said, target, cause }: Blame, { otherWords }: Request): boolean {
  if (cause === "wrong-year" && !/\byears?\b|annual|anniversary/i.test(otherWords)) return false;
  const lead = said.message.slice(Math.max(0, said.index - 12), said.index);
  const isOwner =
    /^['’]s/.test(said.message.slice(said.index + said.text.length)) || /\b(my|our|the|from) $/i.test(lead);
  if (!sent.call.writes) return isOwner && cause === undefined;
  // "My flight is at 3pm. Remind me to check in."
  const isEarlyWarning = REMINDS.test(otherWords) && !isInSentenceWith(REMINDS, said) && startOf(sent) < target.from;
  const isDestination =
    /\b(to|until|for|till) $/i.test(lead) && !/\b(before|after|ahead|prior|advance)\b/i.test(otherWords);
  return isEarlyWarning || isOwner || (DERIVES.test(otherWords) && !isDestination);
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
function isPlainlyAnAnswer(sent: Placed, { target, fit }: Blame, { now }: Setting): boolean {
  if (sent.kind === "point" || sent.call.writes || countOf(fit, "fits") > 0) return true;
  const [from, to] = [sent.start?.options[0] ?? Number.NEGATIVE_INFINITY, sent.end?.options[0] ?? now];
  if (isPoint(target)) return false;
  const hasItsLength = Math.abs(to - from - (target.to - target.from)) <= HOUR_MS && Math.abs(to - now) > DAY_MS;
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
    .map((miss) => ({ ...miss, cause: causeOf(sent, miss.target, miss.fit, setting), gap: gapOf(sent, miss) }))
    .sort(
      (a, b) =>
        Number(!a.cause) - Number(!b.cause) ||
        answersTo(a.said).length - answersTo(b.said).length ||
        countOf(b.fit, "fits") - countOf(a.fit, "fits") ||
        a.gap - b.gap,
    );
  const [blame] = blames;
  if (!blame || NEVER_MEANT.includes(blame.cause)) return blame;
  const mayBeOnNamedClock =
    timesOf(sent).some(({ unknown }) => unknown === "zone") &&
    blame.gap <= MOST_OFFSET_MS &&
    NAMES_A_ZONE.test(blame.said.text);
  if (mayBeOnNamedClock || mayBeDerived(sent, blame, request)) return undefined;
  if (answersTo(blame.said).length > 0)
    return repeatsAnAnswer(sent, blame, answersTo(blame.said), request) ? blame : undefined;
  if (blame.cause) return blame;
  const isOnlyOne = blames.every(({ said }) => said === blame.said) || countOf(blame.fit, "fits") > 0;
  // A comparison reads more, or just the two ends. A search on the way to a booking may be for something else.
  const isForMore =
    (COMPARES.test(request.otherWords) && blame.gap < NEARLY_A_YEAR_MS) ||
    (sent.kind === "point" && isInSentenceWith(BOOKS, blame.said));
  return isOnlyOne && !(isForMore && !sent.call.writes) && isPlainlyAnAnswer(sent, blame, setting) ? blame : undefined;
}
