import { fromEpochDay, startOfIsoWeek, startOfWeek, weekdayOf } from "@time/instant";
import { type Days, type Evaluate, withNotes } from "./meaning.js";
import { refusal, type Scope } from "./scope.js";
import { daysFrom, daysOf, oneDay, spanAround, stepWorkingDays } from "./spans.js";
import type { Counted, Node, Note } from "./tree.js";

const MONDAY = 1;
const THURSDAY = 4;
const SATURDAY = 6;
const HALF: Note = { about: "extent", option: "half", isApproximate: true };
const LONG_WEEKEND: Note = { about: "extent", isApproximate: true };

/** The weekend after or before some days, or with no offset the one that goes with a day. */
function weekendBy({ from, to, notes }: Days, offset: number, scope: Scope): Days {
  if (offset > 0) return spanAround("weekend", to - 1, weekdayOf(to - 1) >= SATURDAY ? 1 : 0, scope, notes);
  if (offset < 0) return spanAround("weekend", from, -1, scope, notes);
  const weekday = weekdayOf(from);
  const weekend = spanAround("weekend", from, weekday === MONDAY ? -1 : 0, scope, notes);
  // A Monday, a Thursday or a Friday that names a weekend makes it a long one.
  if (weekday === MONDAY) return withNotes({ ...weekend, to }, [LONG_WEEKEND]);
  return weekday >= THURSDAY && weekday < SATURDAY ? daysFrom(from, weekend.to, [...notes, LONG_WEEKEND]) : weekend;
}

export function evaluateAround({ unit, of, offset }: Node<"around">, scope: Scope, evaluate: Evaluate): Days[] {
  return daysOf(of, scope, evaluate).map((days) =>
    unit === "weekend"
      ? weekendBy(days, offset, scope)
      : spanAround(unit, offset > 0 ? days.to - 1 : days.from, offset, scope, days.notes),
  );
}

/** The `nth` one that lies wholly in a span. A negative `nth` counts from its end. */
function nthIn(span: Days, nth: number, counted: Counted, scope: Scope): Days {
  if (counted === "working-day") return oneDay(stepWorkingDays(nth > 0 ? span.from - 1 : span.to, nth, scope));
  if (typeof counted === "number") {
    return oneDay(
      nth > 0 ? startOfWeek(span.from + 6, counted) + (nth - 1) * 7 : startOfWeek(span.to - 1, counted) + (nth + 1) * 7,
    );
  }
  if (counted === "H" && span.unit !== "y") {
    const middle = span.from + Math.floor((span.to - span.from) / 2);
    return { ...span, ...(nth === 1 || nth === -2 ? { to: middle } : { from: middle }), unit: "d", notes: [HALF] };
  }
  const edge = nth > 0 ? span.from : span.to - 1;
  const atEdge = spanAround(counted, edge, 0, scope);
  const isWhole = nth > 0 ? atEdge.from >= span.from : atEdge.to <= span.to;
  return spanAround(counted, edge, isWhole ? nth - Math.sign(nth) : nth, scope);
}

/** "The first week of May" is its first seven days to some, and its first whole week to others. */
function weekOptions(span: Days, whole: Days, { nth, count }: Node<"nth">): Days[] {
  const from = nth > 0 ? span.from + (nth - 1) * 7 : span.to + (nth - count + 1) * 7;
  const options = [
    daysFrom(from, from + count * 7, [{ about: "rolling", option: "seven days" }]),
    withNotes(whole, [{ about: "calendar", option: "whole weeks" }]),
  ];
  const isoWeek = span.unit === "y" && count === 1 && nth > 0 && startOfIsoWeek(fromEpochDay(span.from).year, nth);
  if (typeof isoWeek !== "number") return options;
  return [{ from: isoWeek, to: isoWeek + 7, unit: "w", notes: [{ about: "calendar", option: "ISO" }] }, ...options];
}

export function evaluateNth(node: Node<"nth">, scope: Scope, evaluate: Evaluate): Days[] {
  const { nth, count, counted, of } = node;
  const found = daysOf(of, scope, evaluate).flatMap((span) => {
    const [a, b] = [nth, nth + Math.sign(nth) * (count - 1)].map((n) => nthIn(span, n, counted, scope)) as [Days, Days];
    const whole = { ...a, from: Math.min(a.from, b.from), to: Math.max(a.to, b.to) };
    return (counted === "w" ? weekOptions(span, whole, node) : [whole])
      .filter((one) => one.from >= span.from && one.to <= span.to)
      .map((one) => withNotes(one, span.notes));
  });
  if (found.length === 0) throw refusal(scope, "a part that its period has", "There are not that many. Name the date.");
  return found;
}
