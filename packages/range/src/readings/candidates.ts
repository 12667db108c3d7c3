import { addTime, compareInstants, type Timestamp } from "@time/instant";
import { describeTimestamp } from "../describe/describe.js";
import { evaluate } from "./evaluate.js";
import { type End, groupsOf, instantOf, isDays, isPoint, type Meaning, variantOf } from "./meaning.js";
import { nowOf, type Prefer, refusal, type Scope, settle } from "./scope.js";
import { coreOf } from "./shape.js";
import type { Note, When } from "./tree.js";

/** A meaning whose ends are instants, in the zone's offsets. */
export interface Candidate extends Meaning<Timestamp | null> {
  /** The meaning before its days were turned into instants. */
  readonly source: Meaning;
}

const FRIDAY_EVENING_SEC = -6 * 3600;
const FROM_FRIDAY_EVENING: Note = { about: "extent", option: "from Friday", standing: "other", isApproximate: true };

function toCandidate(source: Meaning, scope: Scope): Candidate {
  const fix = (end: End | null): Timestamp | null => (end === null ? end : settle(instantOf(end, scope), scope));
  const { unit, notes, label, lookback } = source;
  const from = fix(source.from);
  return { from, to: isPoint(source) ? from : fix(source.to), unit, notes, label, lookback, source };
}

const runsForward = (one: Candidate): boolean =>
  !one.from || !one.to || isPoint(one) || compareInstants(one.from, one.to) < 0;

function runsBackward({ from, to, source }: Candidate, scope: Scope): Error {
  const [start, end] = [from, to] as [Timestamp, Timestamp];
  const [starts, ends] = [start, end].map((time) => describeTimestamp(time, scope.zone));
  const isSkippedDay = isDays(source) && source.to !== source.from;
  let fix = `It is empty: it starts and ends on ${starts}. Put the earlier time first, or move one end.`;
  if (compareInstants(start, end) > 0) fix = `It starts on ${starts}, but ends on ${ends}. Put the earlier time first.`;
  else if (isSkippedDay) fix = `${scope.zone.name} skipped that day. Name another.`;
  return refusal(scope, "a window that ends after it starts", fix);
}

/** Seconds from now to a time: negative if it is over, and zero while it lasts. An open time is as far as its end. */
export function distanceOf({ from, to }: Candidate, scope: Scope): number {
  const now = nowOf(scope).epochSec;
  const start = (from ?? (to as Timestamp)).epochSec;
  const end = (to ?? (from as Timestamp)).epochSec;
  return start > now ? start - now : end < now || (end === now && start < end) ? end - now - 1 : 0;
}

/** Of the occurrences of one recurring time, the last that is over, the present one, and the first to come. */
function nearest(group: Candidate[], scope: Scope): Candidate[] {
  if (group.length === 1) return group;
  const distances = group.map((one) => distanceOf(one, scope));
  const last = Math.max(...distances.filter((distance) => distance < 0));
  const next = Math.min(...distances.filter((distance) => distance > 0));
  return group.filter((_, n) => distances[n] === last || distances[n] === 0 || distances[n] === next);
}

export const countOthers = ({ notes }: Meaning): number => notes.filter(({ standing }) => standing === "other").length;

/** Which way to look: as the context says, or else as a word such as "by" does. */
export function leaningOf(when: When, scope: Scope): Prefer | undefined {
  const core = coreOf(when);
  return scope.prefer ?? (core.type === "open" && core.side === "by" ? "future" : undefined);
}

export function isAgainst(leaning: Prefer | undefined, one: Candidate, scope: Scope): boolean {
  return leaning !== undefined && distanceOf(one, scope) * (leaning === "past" ? 1 : -1) > 0;
}

/** What puts a reading later in the list. Each outweighs the next, and oddness lies between the last two. */
const COSTS = { other: 100, againstLeaning: 10, secondAway: 1e-12 };

const isOccurrence = ({ about, option }: Note): boolean => !option && ["year", "month", "week", "day"].includes(about);

function rank(candidates: Candidate[], leaning: Prefer | undefined, scope: Scope): Candidate[] {
  const costOf = (one: Candidate): number => {
    const cost = countOthers(one) * COSTS.other + one.notes.reduce((sum, note) => sum + (note.oddness ?? 0), 0);
    if (!one.notes.some(isOccurrence)) return cost;
    const leaningCost = isAgainst(leaning, one, scope) ? COSTS.againstLeaning : 0;
    return cost + leaningCost + Math.abs(distanceOf(one, scope)) * COSTS.secondAway;
  };
  return candidates
    .map((one) => ({ one, cost: costOf(one) }))
    .sort((a, b) => a.cost - b.cost)
    .map(({ one }) => one);
}

const isSameEnd = (a: Timestamp | null, b: Timestamp | null): boolean =>
  a && b ? compareInstants(a, b) === 0 : a === b;

/** The distinct times that a tree can mean, the likeliest first. It throws if there is none. */
export function candidatesOf(when: When, scope: Scope): Candidate[] {
  const all = evaluate(when, scope).map((meaning) => toCandidate(meaning, scope));
  const forward = all.filter(runsForward);
  if (forward.length === 0) {
    throw all[0] ? runsBackward(all[0], scope) : refusal(scope, "a time that exists", "Name the dates.");
  }
  for (const one of forward.filter(({ unit }) => unit === "weekend")) {
    const from = one.from && one.to && addTime(one.from, FRIDAY_EVENING_SEC);
    if (from)
      forward.push(toCandidate({ ...one.source, from, unit: "h", notes: [...one.notes, FROM_FRIDAY_EVENING] }, scope));
  }
  if (forward.length === 1) return forward;
  const near = groupsOf(forward, variantOf).flatMap((group) => nearest(group, scope));
  return rank(near, leaningOf(when, scope), scope).filter(
    (one, n, ranked) => ranked.findIndex(({ from, to }) => isSameEnd(from, one.from) && isSameEnd(to, one.to)) === n,
  );
}
