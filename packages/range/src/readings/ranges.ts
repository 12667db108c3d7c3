import { fixedZone } from "@time/zone";
import { NO_ZONE } from "../date-math/context.js";
import {
  type Closed,
  compareEnds,
  dateOfEnd,
  type End,
  type Evaluate,
  groupsOf,
  isClosed,
  isDays,
  isPoint,
  type Meaning,
  variantOf,
  withNotes,
} from "./meaning.js";
import { isShorter } from "./measures.js";
import { nowOf, type Scope } from "./scope.js";
import { coreOf, cycleOf, fixityOf, sizeOf } from "./shape.js";
import { type Node, type Note, TODAY, type When } from "./tree.js";

const NEARLY_A_YEAR_DAYS = 335;
const DAYS_IN_A_YEAR = 365;
const WRAPS_A_YEAR: Note = { about: "year", standing: "doubtful" };

const isOtherExtent = ({ about, standing }: Note): boolean =>
  standing === "other" && about !== "week" && about !== "am-pm" && about !== "zone";

/** The meanings that can be an end. "3 days ago" is then a point alone, and "the end of May" a day. */
const endsOf = (when: When, scope: Scope, evaluate: Evaluate): Closed[] =>
  evaluate(when, scope)
    .filter(isClosed)
    .filter(({ notes }) => !notes.some(isOtherExtent));

/** An end of its own, so that an empty range is not taken for a point. */
const copyOf = (end: End): End => (typeof end === "number" ? end : { ...end });

function join(start: Closed, end: Closed, notes: readonly Note[] = [...start.notes, ...end.notes]): Closed {
  const unit = isShorter(start.unit, end.unit) ? start.unit : end.unit;
  return { from: start.from, to: copyOf(end.to), unit, notes };
}

/** As in ISO 8601, a clock time after `14:00Z` is on that same clock, and not on the zone's. */
function onClockOf(start: When, { from }: Closed, scope: Scope): Scope {
  if (start.type !== "stamp" || start.time.offsetSec === undefined || typeof from === "number") return scope;
  const offsetSec = from.offsetSec ?? 0;
  const isZones = scope.zone !== NO_ZONE && scope.zone.offsetAt(from.epochSec) === offsetSec;
  return isZones ? scope : { ...scope, zone: fixedZone(offsetSec) };
}

/** What the other end has settled is not assumed. */
const ownNotes = ({ notes }: Closed): Note[] => notes.filter((note) => note.option || note.isApproximate);

/** "Oct 5 to Oct 1" is likelier a slip than 361 days. `sought` is the end whose year was left to us. */
function doubtWrap(range: Closed, sought: When): Closed {
  if (sizeOf(sought) !== "d" || cycleOf(sought) !== "y" || !isDays(range)) return range;
  const days = range.to - range.from;
  return days > NEARLY_A_YEAR_DAYS && days < DAYS_IN_A_YEAR ? withNotes(range, [WRAPS_A_YEAR]) : range;
}

/** Ends each start at the first occurrence of `to` after it: "Dec 20 to Jan 5", "Monday to Friday". */
function endAfter(start: Closed, { from, to }: Node<"range">, scope: Scope, evaluate: Evaluate): Closed[] {
  const onClock = cycleOf(to) === "d" ? onClockOf(from, start, scope) : scope;
  const ends = endsOf(to, { ...onClock, near: dateOfEnd(start.from, onClock) }, evaluate);
  const isLater = (end: Closed): boolean =>
    cycleOf(to) === "w" && !isPoint(end)
      ? compareEnds(end.from, start.from, scope) > 0
      : compareEnds(end.to, start.from, scope) >= (isPoint(end) ? 0 : 1);
  return groupsOf(ends, variantOf).flatMap((group) => {
    const end = group.find(isLater);
    return end ? [doubtWrap(join(start, end, [...start.notes, ...ownNotes(end)]), to)] : [];
  });
}

/** Starts each end at the last occurrence of `from` before it: "13 to 15 July", "March to now". */
function startBefore(end: Closed, from: When, scope: Scope, evaluate: Evaluate): Closed[] {
  const starts = endsOf(from, { ...scope, near: dateOfEnd(end.from, scope) }, evaluate);
  return groupsOf(starts, variantOf).flatMap((group) => {
    const start = group.filter((one) => compareEnds(one.from, end.to, scope) < 0).at(-1);
    return start ? [doubtWrap(join(start, end, [...ownNotes(start), ...end.notes]), from)] : [];
  });
}

export function evaluateRange(range: Node<"range">, scope: Scope, evaluate: Evaluate): Meaning[] {
  const { from, to } = range;
  if (cycleOf(to) && fixityOf(from) >= fixityOf(to)) {
    return endsOf(from, scope, evaluate).flatMap((start) => endAfter(start, range, scope, evaluate));
  }
  const ends = endsOf(to, scope, evaluate);
  // The 2pm of "2pm until tomorrow 4pm" is today's.
  const isToday = from.type === "time" && !from.on && coreOf(to).type !== "now";
  if (cycleOf(from) && !isToday) return ends.flatMap((end) => startBefore(end, from, scope, evaluate));
  const starts = endsOf(isToday ? { ...from, on: TODAY } : from, scope, evaluate);
  return starts.flatMap((start) => ends.map((end) => join(start, end)));
}

/** From the last start that has passed until now. On a Friday, "since Friday" may well be a week. */
function since(starts: readonly Closed[], isWeekly: boolean, scope: Scope): Meaning[] {
  const now = nowOf(scope);
  const latest = groupsOf(starts, variantOf).flatMap((group) => {
    const past = group.filter(({ from }) => compareEnds(from, now, scope) < 0);
    const isToday = isWeekly && past.some(({ to }) => compareEnds(to, now, scope) > 0);
    return past.length > 0 ? past.slice(isToday ? -2 : -1) : group.slice(0, 1);
  });
  return latest.map(({ from, unit, notes }, n) => ({
    from,
    to: { ...now },
    unit,
    notes: latest.length > 1 && isWeekly ? [...notes, { about: "week", option: `since ${n}` }] : notes,
    label: "Up to now",
  }));
}

export function evaluateOpen({ side, of }: Node<"open">, scope: Scope, evaluate: Evaluate): Meaning[] {
  const edges = endsOf(of, scope, evaluate);
  if (side === "since") return since(edges, cycleOf(of) === "w", scope);
  return edges.map(({ from, to, unit, notes }) =>
    side === "from" || side === "after"
      ? { from: side === "from" ? from : to, to: null, unit, notes }
      : { from: null, to: side === "before" ? from : to, unit, notes },
  );
}
