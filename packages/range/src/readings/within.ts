import { addMonths, formatDate, startOfWeek, type TimeError, WEEKDAY_NAMES, weekdayOf } from "@time/instant";
import { dayWords } from "../describe/describe.js";
import { CLEARLY_NEARER, type Days, type Evaluate, groupsOf, type Meaning, variantOf, withNotes } from "./meaning.js";
import { nearOf, refusal, type Scope } from "./scope.js";
import { coreOf, cycleOf, sizeOf } from "./shape.js";
import { daysOf } from "./spans.js";
import type { Node, Note, When } from "./tree.js";

// Any weekday falls on any day of the month up to the 30th within 14 months, and on the 31st within 20.
const MONTHS_TO_SEARCH = 20;
const FAR_MONTH: Note = { about: "month", standing: "doubtful" };

/** The days that a date may well mean: the nearest two, or only the one whose year is clearly nearer. */
function likelyDaysOf(date: When, scope: Scope, evaluate: Evaluate): Days[] {
  const days = daysOf(date, scope, evaluate);
  if (!cycleOf(date)) return days;
  const near = nearOf(scope);
  const distance = (one: Days): number => Math.abs(one.from - near);
  return groupsOf(days, variantOf).flatMap((group) => {
    const [first, second] = group.sort((a, b) => distance(a) - distance(b)) as [Days, Days?];
    const isClear = !second || (cycleOf(date) === "y" && distance(first) * CLEARLY_NEARER <= distance(second));
    return isClear ? [first] : [first, second];
  });
}

function wrongWeekday({ from }: Days, weekday: number, scope: Scope): TimeError {
  const nearestSuchDay = startOfWeek(from + 3, weekday);
  const choices = [from, nearestSuchDay].map((day) => ({ description: dayWords(day), spelling: formatDate(day) }));
  const fix = `${formatDate(from)} is a ${WEEKDAY_NAMES[weekdayOf(from) - 1]}, not a ${WEEKDAY_NAMES[weekday - 1]}.`;
  return refusal(scope, "a weekday that agrees with its date", `${fix} Correct one of them.`, choices);
}

/** The days that fall on the weekday said with them. If the date that is clearly meant does not, it is refused. */
function onWeekday(weekday: number, date: When, scope: Scope, evaluate: Evaluate): Days[] {
  const fits = (one: Days): boolean => weekdayOf(one.from) === weekday;
  const days = likelyDaysOf(date, scope, evaluate);
  if (days.some(fits) || !days[0]) return days.filter(fits).sort((a, b) => a.from - b.from);
  if (cycleOf(date) !== "M") throw wrongWeekday(days[0], weekday, scope);
  return Array.from({ length: MONTHS_TO_SEARCH * 2 }, (_, n) => addMonths(nearOf(scope), n - MONTHS_TO_SEARCH))
    .flatMap((near) => daysOf(date, { ...scope, near }, evaluate).filter(fits))
    .map((one) => withNotes(one, [FAR_MONTH]));
}

/** "Monday two weeks from now" is in that week, and need not be that day. */
function isWeeksAway(when: When): boolean {
  const core = coreOf(when);
  if (core.type !== "shift" || core.length.amounts.some(({ unit }) => unit === "d")) return false;
  return core.from.type === "now" || sizeOf(core.from) === "d";
}

/** Which occurrence it is, the outer time says. Other notes still hold. */
const isStillAssumed = ({ option, standing, isApproximate }: Note): boolean =>
  Boolean(option || standing || isApproximate);

export function evaluateWithin({ inner, outer }: Node<"within">, scope: Scope, evaluate: Evaluate): Meaning[] {
  const period: When = isWeeksAway(outer) ? { type: "around", unit: "w", of: outer, offset: 0 } : outer;
  if (inner.type === "weekday" && sizeOf(period) === "d") return onWeekday(inner.weekday, period, scope, evaluate);
  const found = daysOf(period, scope, evaluate).flatMap((span) =>
    daysOf(inner, { ...scope, near: span.from }, evaluate)
      .filter(({ from }) => from >= span.from && from < span.to)
      .map((one) => ({ ...one, notes: [...one.notes.filter(isStillAssumed), ...span.notes] })),
  );
  if (found.length === 0) throw refusal(scope, "a day that its period has", "Check the date.");
  return found;
}
