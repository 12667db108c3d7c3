import { compareInstants, isTimeError, type TimeError, type Timestamp } from "@time/instant";
import { notUnderstood, tryChoice } from "../english/not-understood.js";
import { parseTime } from "../english/parse.js";
import { type Candidate, candidatesOf, distanceOf } from "../readings/candidates.js";
import { ambiguity, choiceOf, didYouMean, MOST_READINGS, narrow, onlyOf } from "../readings/choose.js";
import { isPoint } from "../readings/meaning.js";
import { nowOf, refusal, type Scope, settle } from "../readings/scope.js";
import { coreOf } from "../readings/shape.js";
import type { SaidLength, When } from "../readings/tree.js";

/** A candidate with both of its ends. */
export type Window = Candidate & { readonly from: Timestamp; readonly to: Timestamp };

const EXPECTED = "a time window";
const EXAMPLES = '"24h", "last week", "yesterday 2-4pm", "since 2026-10-01" or "2026-10-01..2026-10-03"';

/** Whether a text is a window, or could be with a `now` or a `zone`. */
function isAccepted(typed: string, scope: Scope): boolean {
  const when = parseTime(typed);
  try {
    return when !== undefined && Boolean(windowOf(when, { ...scope, typed }));
  } catch (error) {
    return isTimeError(error) && error.field !== scope.field;
  }
}

function refuse(why: string, spellings: readonly string[], scope: Scope): TimeError {
  const choices = spellings.slice(0, MOST_READINGS).flatMap((spelling) => tryChoice(spelling, scope));
  return refusal(
    scope,
    EXPECTED,
    `${why} ${choices.length > 0 ? didYouMean(choices) : `Write it like ${EXAMPLES}.`}`,
    choices.length > 0 ? choices : undefined,
  );
}

/** `24h` looks back. A length in words needs to be told which way. */
function rollingOf(length: SaidLength, scope: Scope): When {
  if (length.style !== "words" || scope.prefer) {
    return { type: "rolling", length, sign: length.style === "words" && scope.prefer === "future" ? 1 : -1 };
  }
  const bare = scope.typed.trim().replace(/^(for|over|during) /i, "");
  throw refuse("A length needs last or next.", [`last ${bare}`, `next ${bare}`], scope);
}

/** A point is no window, but the time between it and now may be what was meant. */
function refusePoints(points: readonly Candidate[], scope: Scope): TimeError {
  const isOnly = onlyOf(points) !== undefined && !/^(at|on) /i.test(scope.typed.trim());
  const spellings = (scope.now ? points : []).flatMap((point) => {
    const words = isOnly ? scope.typed.trim() : choiceOf(point, scope).spelling;
    const side = compareInstants(point.from as Timestamp, nowOf(scope));
    return side === 0 ? [] : side < 0 ? `since ${words}` : `now..${words}`;
  });
  return refuse("That is one point in time.", spellings, scope);
}

/** A window needs both ends. Now can be the other, where it lies on the open side. */
function refuseOpenEnds(left: readonly Candidate[], scope: Scope): TimeError {
  const spellings = (scope.now ? left : []).flatMap((open) => {
    const end = open.from ?? open.to;
    const edge = choiceOf({ ...open, from: end, to: end }, scope).spelling;
    const away = distanceOf(open, scope);
    if (open.from) return away < 0 ? `since ${edge}` : [];
    return away > 0 ? `now..${edge}` : [];
  });
  return refuse(`It has no ${left[0]?.from ? "end" : "start"}.`, spellings, scope);
}

const isWindow = (one: Candidate): one is Window => one.from !== null && one.to !== null;

/** "From Monday" can only be a window as the day itself, or as the time since. */
function closedByNow(one: Candidate, scope: Scope): Candidate {
  if (one.to || distanceOf(one, scope) >= 0) return one;
  return { ...one, to: settle(nowOf(scope), scope), source: { ...one.source, to: nowOf(scope) } };
}

function windowOf(tree: When, scope: Scope): Window {
  const core = coreOf(tree);
  const when = core.type === "length" ? rollingOf(core.length, scope) : tree;
  const all = candidatesOf(when, scope);
  const [first] = all as [Candidate];
  if (when.type === "date-math" && isPoint(first) && compareInstants(first.from as Timestamp, nowOf(scope)) < 0) {
    return windowOf({ type: "open", side: "since", of: when }, scope);
  }
  const spans = all.filter((one) => !isPoint(one));
  if (spans.length === 0) throw refusePoints(all, scope);
  const closed = spans.some(({ to }) => to) ? spans.map((one) => closedByNow(one, scope)) : spans;
  const left = narrow(closed, when, scope);
  if (!left.some(isWindow)) throw refuseOpenEnds(left, scope);
  const only = onlyOf(left);
  if (!only) throw ambiguity(left, scope, isWindow);
  return only as Window;
}

/** The one window that a scope's text means. It throws for text that has none, or several. */
export function readWindow(scope: Scope): Window {
  const when = parseTime(scope.typed);
  if (!when) throw notUnderstood(scope, EXPECTED, EXAMPLES, (text) => isAccepted(text, scope));
  return windowOf(when, scope);
}
