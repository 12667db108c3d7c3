import { addMonths, type EpochDay, formatDate, startOfWeek, WEEKDAY_NAMES, weekdayOf } from "@time/instant";
import { dayWords } from "../describe/describe.js";
import {
  type Closed,
  compareEnds,
  type Days,
  dateOfEnd,
  type Evaluate,
  groupsOf,
  isClosed,
  isDays,
  type Meaning,
  variantOf,
  withNotes,
} from "./meaning.js";
import { nearOf, nowOf, refusal, type Scope, todayOf } from "./scope.js";
import { coreOf, cycleOf, sizeOf } from "./shape.js";
import { daysFrom, oneDay, spanAround, stepWorkingDays } from "./spans.js";
import type { Counted, Node, Note, When } from "./tree.js";

/** How many times as near one year's occurrence must be for the other to be ruled out. */
export const CLEARLY_NEARER = 3;

// Any weekday falls on any day of the month up to the 30th within 14 months, and on the 31st within 20.
const MONTHS_TO_SEARCH = 20;
const MOST_OCCURRENCES = 60;
const THIRD: Note = { about: "extent", option: "third", isApproximate: true };
const FAR_MONTH: Note = { about: "month", standing: "doubtful" };

/** A node's meanings as whole days. */
export const daysOf = (when: When, scope: Scope, evaluate: Evaluate): Days[] =>
  evaluate(when, scope)
    .filter(isDays)
    .filter(({ unit }) => unit === "d" || sizeOf(when) !== "d");

export function evaluateAround({ unit, of, offset }: Node<"around">, scope: Scope, evaluate: Evaluate): Days[] {
  return daysOf(of, scope, evaluate).map(({ from, to, notes }) =>
    spanAround(unit, offset > 0 ? to - 1 : from, offset, scope, notes),
  );
}

export function evaluateOccurrence({ of, count, from }: Node<"occurrence">, scope: Scope, evaluate: Evaluate): Days[] {
  const near = (day: EpochDay): Days[][] => groupsOf(daysOf(of, { ...scope, near: day }, evaluate), variantOf);
  const settled = (one: Days): Days => ({
    ...one,
    notes: one.notes.filter((note) => note.about !== "year" && note.about !== "week"),
  });
  const today = from ? 0 : todayOf(scope);
  if (count === 0) {
    // "This March" is this year's, or the coming one once that is over.
    const year = spanAround("y", today, 0, scope);
    return near(today).flatMap((group) => {
      const coming = group.findIndex((one) => one.to > today);
      const past = group[coming - 1];
      const isPastInYear = past && past.to > year.from && (group[coming] as Days).from >= year.to;
      return isPastInYear ? group.slice(coming - 1, coming + 1) : group.slice(coming, coming + 1).map(settled);
    });
  }
  if (Math.abs(count) > MOST_OCCURRENCES) throw refusal(scope, `a count up to ${MOST_OCCURRENCES}`, "Name the date.");
  const beyond = (start: Days): Days[] =>
    near(start.from).flatMap(
      (group) =>
        (count > 0 ? group.find((one) => one.from >= start.to) : group.filter((one) => one.to <= start.from).at(-1)) ??
        [],
    );
  return (from ? daysOf(from, scope, evaluate) : [oneDay(today)]).flatMap((start) => {
    let found = beyond(count > 0 ? oneDay(start.to - 1) : start);
    for (let left = Math.abs(count) - 1; left > 0; left--) {
      found = found.flatMap((one) => beyond(one).filter((next) => variantOf(next) === variantOf(one)));
    }
    return found.map((one) => withNotes(settled(one), start.notes));
  });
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
    return { ...span, ...(nth === 1 ? { to: middle } : { from: middle }), unit: "d", notes: [THIRD] };
  }
  const edge = nth > 0 ? span.from : span.to - 1;
  const atEdge = spanAround(counted, edge, 0, scope);
  const isWhole = nth > 0 ? atEdge.from >= span.from : atEdge.to <= span.to;
  return spanAround(counted, edge, isWhole ? nth - Math.sign(nth) : nth, scope);
}

export function evaluateNth({ nth, count, counted, of }: Node<"nth">, scope: Scope, evaluate: Evaluate): Days[] {
  const found = daysOf(of, scope, evaluate).flatMap((span) => {
    const [a, b] = [nth, nth + Math.sign(nth) * (count - 1)].map((n) => nthIn(span, n, counted, scope)) as [Days, Days];
    const whole = { ...a, from: Math.min(a.from, b.from), to: Math.max(a.to, b.to) };
    const options = [whole];
    if (counted === "w") {
      // "The first week of May" is its first seven days to some, and its first whole week to others.
      const from = nth > 0 ? span.from + (nth - 1) * 7 : span.to + (nth - count + 1) * 7;
      options[0] = { ...whole, notes: [{ about: "calendar", option: "whole weeks" }] };
      options.unshift(daysFrom(from, from + count * 7, [{ about: "rolling", option: "seven days" }]));
    }
    return options.filter((one) => one.from >= span.from && one.to <= span.to).map((one) => withNotes(one, span.notes));
  });
  if (found.length === 0) throw refusal(scope, "a part that its period has", "There are not that many. Name the date.");
  return found;
}

/** The days that fall on the weekday said with them. If the date that is clearly meant does not, it is refused. */
function onWeekday(weekday: number, date: When, scope: Scope, evaluate: Evaluate): Days[] {
  const fits = (one: Days): boolean => weekdayOf(one.from) === weekday;
  let days = daysOf(date, scope, evaluate);
  if (cycleOf(date)) {
    const near = nearOf(scope);
    const distance = (one: Days): number => Math.abs(one.from - near);
    days = groupsOf(days, variantOf).flatMap((group) => {
      const [first, second] = group.sort((a, b) => distance(a) - distance(b)) as [Days, Days?];
      const isClear = cycleOf(date) === "y" && (!second || distance(first) * CLEARLY_NEARER <= distance(second));
      return isClear || !second ? [first] : [first, second];
    });
    if (cycleOf(date) === "M" && !days.some(fits)) {
      const months = Array.from({ length: MONTHS_TO_SEARCH * 2 }, (_, n) => addMonths(near, n - MONTHS_TO_SEARCH));
      return months
        .flatMap((day) => daysOf(date, { ...scope, near: day }, evaluate).filter(fits))
        .map((one) => withNotes(one, [FAR_MONTH]));
    }
  }
  if (days.some(fits) || !days[0]) return days.filter(fits).sort((a, b) => a.from - b.from);
  const { from } = days[0];
  const choices = [from, startOfWeek(from + 3, weekday)].map((day) => ({
    description: dayWords(day),
    spelling: formatDate(day),
  }));
  const fix = `${formatDate(from)} is a ${WEEKDAY_NAMES[weekdayOf(from) - 1]}, not a ${WEEKDAY_NAMES[weekday - 1]}.`;
  throw refusal(scope, "a weekday that agrees with its date", `${fix} Correct one of them.`, choices);
}

export function evaluateWithin({ inner, outer }: Node<"within">, scope: Scope, evaluate: Evaluate): Meaning[] {
  const core = coreOf(outer);
  // "Monday two weeks from now" is in that week, and need not be that day.
  const isWeeksAway =
    core.type === "shift" &&
    core.length.amounts.every(({ unit }) => unit !== "d") &&
    (core.from.type === "now" || sizeOf(core.from) === "d");
  if (inner.type === "weekday" && sizeOf(outer) === "d" && !isWeeksAway) {
    return onWeekday(inner.weekday, outer, scope, evaluate);
  }
  const found = daysOf(
    isWeeksAway ? { type: "around", unit: "w", of: outer, offset: 0 } : outer,
    scope,
    evaluate,
  ).flatMap((span) =>
    daysOf(inner, { ...scope, near: span.from }, evaluate)
      .filter(({ from }) => from >= span.from && from < span.to)
      .map((one) => ({
        ...one,
        notes: [...one.notes.filter((note) => note.option || note.standing || note.isApproximate), ...span.notes],
      })),
  );
  if (found.length === 0) throw refusal(scope, "a day that its period has", "Check the date.");
  return found;
}

function portionOf(portion: Node<"portion">["portion"], span: Closed, scope: Scope): Meaning[] {
  if (portion === "rest" || portion === "so-far") {
    const now = nowOf(scope);
    if (compareEnds(now, span.from, scope) < 0 || compareEnds(now, span.to, scope) >= 0) return [];
    return [portion === "rest" ? { ...span, from: now } : { ...span, to: now, label: "Up to now" }];
  }
  const [from, to] = [dateOfEnd(span.from, scope), dateOfEnd(span.to, scope)];
  // A month's thirds start on the 1st, the 11th and the 21st, and a year's with whole months.
  const cuts =
    span.unit === "y" || span.unit === "Q" || span.unit === "H"
      ? [1, 2].map((n) => addMonths(from, n * Math.round((to - from) / 91)))
      : span.unit === "M"
        ? [from + 10, from + 20]
        : [from + Math.ceil((to - from) / 3), to - Math.ceil((to - from) / 3)];
  const [early, late] = cuts as [EpochDay, EpochDay];
  const notes = [...span.notes, THIRD];
  if (portion === "early") return [daysFrom(from, early, notes)];
  if (portion === "late") return [daysFrom(late, to, notes)];
  if (portion === "middle")
    return [
      span.unit === "w"
        ? daysFrom(from + 1, from + 4, notes)
        : daysFrom(Math.min(early, late), Math.max(early, late), notes),
    ];
  const loose = [...span.notes, { ...THIRD, standing: "other" as const }];
  if (portion === "start") return [oneDay(from, span.notes), daysFrom(from, early, loose)];
  if (span.unit !== "w") return [oneDay(to - 1, span.notes), daysFrom(late, to, loose)];
  // At work, a week ends on Friday.
  const lastDays = [stepWorkingDays(to, -1, scope), to - 1];
  const ends = lastDays.map((day, n) => oneDay(day, [...span.notes, { about: "extent", option: `end ${n}` }]));
  return [...ends, daysFrom(late, to, loose)];
}

export function evaluatePortion({ portion, of }: Node<"portion">, scope: Scope, evaluate: Evaluate): Meaning[] {
  const found = evaluate(of, scope)
    .filter(isClosed)
    .flatMap((span) => portionOf(portion, span, scope));
  if (found.length === 0) throw refusal(scope, "a period that holds now", "Name its start and its end.");
  return found;
}
