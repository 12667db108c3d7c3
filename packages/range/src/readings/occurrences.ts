import type { EpochDay } from "@time/instant";
import { type Days, type Evaluate, groupsOf, variantOf, withNotes } from "./meaning.js";
import { refusal, type Scope, todayOf } from "./scope.js";
import { daysOf, oneDay, spanAround } from "./spans.js";
import type { Node, When } from "./tree.js";

const MOST_OCCURRENCES = 60;

/** The occurrences around a day, in one group for each way to read the words. */
const occurrencesNear = (day: EpochDay, of: When, scope: Scope, evaluate: Evaluate): Days[][] =>
  groupsOf(daysOf(of, { ...scope, near: day }, evaluate), variantOf);

/** An occurrence whose year or week the words have picked. */
const settled = (one: Days): Days => ({
  ...one,
  notes: one.notes.filter((note) => note.about !== "year" && note.about !== "week"),
});

/** "This March" is this year's, or the coming one once that is over. */
function thisOccurrence(of: When, scope: Scope, evaluate: Evaluate): Days[] {
  const today = todayOf(scope);
  const year = spanAround("y", today, 0, scope);
  return occurrencesNear(today, of, scope, evaluate).flatMap((group) => {
    const coming = group.findIndex((one) => one.to > today);
    const past = group[coming - 1];
    const isPastInYear = past && past.to > year.from && (group[coming] as Days).from >= year.to;
    return isPastInYear ? group.slice(coming - 1, coming + 1) : group.slice(coming, coming + 1).map(settled);
  });
}

/** The `count`th occurrence that lies wholly after a span, or before it if negative. */
function countFrom(start: Days, count: number, of: When, scope: Scope, evaluate: Evaluate): Days[] {
  if (Math.abs(count) > MOST_OCCURRENCES) throw refusal(scope, `a count up to ${MOST_OCCURRENCES}`, "Name the date.");
  const beyond = ({ from, to }: Days): Days[] =>
    occurrencesNear(from, of, scope, evaluate).flatMap(
      (group) => (count > 0 ? group.find((one) => one.from >= to) : group.filter((one) => one.to <= from).at(-1)) ?? [],
    );
  let found = beyond(count > 0 ? oneDay(start.to - 1) : start);
  for (let left = Math.abs(count) - 1; left > 0; left--) {
    found = found.flatMap((one) => beyond(one).filter((next) => variantOf(next) === variantOf(one)));
  }
  return found;
}

export function evaluateOccurrence({ of, count, from }: Node<"occurrence">, scope: Scope, evaluate: Evaluate): Days[] {
  if (count === 0) return thisOccurrence(of, scope, evaluate);
  return (from ? daysOf(from, scope, evaluate) : [oneDay(todayOf(scope))]).flatMap((start) =>
    countFrom(start, count, of, scope, evaluate).map((one) => withNotes(settled(one), start.notes)),
  );
}

export function evaluateNearest({ of, nth, to }: Node<"nearest">, scope: Scope, evaluate: Evaluate): Days[] {
  return daysOf(to, scope, evaluate).flatMap(({ from: day, notes }) => {
    // Counting back from the next day takes in an occurrence on the day itself.
    const counts = Array.from({ length: nth }, (_, n) => n + 1);
    const around = counts.flatMap((count) => [
      ...countFrom(oneDay(day), count, of, scope, evaluate),
      ...countFrom(oneDay(day + 1), -count, of, scope, evaluate),
    ]);
    return groupsOf(around, variantOf)
      .flatMap((group) => group.sort((a, b) => Math.abs(a.from - day) - Math.abs(b.from - day))[nth - 1] ?? [])
      .map((one) => withNotes(settled(one), notes));
  });
}
