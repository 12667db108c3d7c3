import { addMonths, type EpochDay } from "@time/instant";
import { type Closed, compareEnds, dateOfEnd, type Evaluate, isClosed, type Meaning } from "./meaning.js";
import { nowOf, refusal, type Scope } from "./scope.js";
import { daysFrom, oneDay, stepWorkingDays } from "./spans.js";
import type { Node, Note, Portion } from "./tree.js";

const THIRD: Note = { about: "extent", option: "third", isApproximate: true };
const DAYS_IN_A_MONTH = 365.25 / 12;
const IN_MONTHS: readonly Meaning["unit"][] = ["M", "Q", "H", "y"];

/** Where the second and the last third start: in a month on the 11th and the 21st, else with whole months or years. */
function thirdsOf(from: EpochDay, to: EpochDay, unit: Meaning["unit"]): [EpochDay, EpochDay] {
  const months = IN_MONTHS.includes(unit) ? Math.round((to - from) / DAYS_IN_A_MONTH) : 0;
  if (months === 1) return [from + 10, from + 20];
  if (months < 3) {
    const days = Math.ceil((to - from) / 3);
    return [from + days, to - days];
  }
  const step = unit === "y" && months > 24 ? 12 : 1;
  const third = Math.round(months / 3 / step) * step;
  return [addMonths(from, third), addMonths(to, -third)];
}

function splitAtNow(portion: "rest" | "so-far", span: Closed, scope: Scope): Meaning[] {
  const now = nowOf(scope);
  if (compareEnds(now, span.from, scope) < 0 || compareEnds(now, span.to, scope) >= 0) return [];
  return [portion === "rest" ? { ...span, from: now } : { ...span, to: now, label: "Up to now" }];
}

function portionOf(portion: Portion, span: Closed, scope: Scope): Meaning[] {
  if (portion === "rest" || portion === "so-far") return splitAtNow(portion, span, scope);
  const [from, to] = [dateOfEnd(span.from, scope), dateOfEnd(span.to, scope)];
  const [middle, late] = thirdsOf(from, to, span.unit);
  const third = [...span.notes, THIRD];
  const otherThird = [...span.notes, { ...THIRD, standing: "other" as const }];
  switch (portion) {
    case "early":
      return [daysFrom(from, middle, third)];
    case "middle":
      if (span.unit === "w") return [daysFrom(from + 1, from + 4, third)];
      return [daysFrom(Math.min(middle, late), Math.max(middle, late), third)];
    case "late":
      return [daysFrom(late, to, third)];
    case "start":
      return [oneDay(from, span.notes), daysFrom(from, middle, otherThird)];
    case "end": {
      if (span.unit !== "w") return [oneDay(to - 1, span.notes), daysFrom(late, to, otherThird)];
      // At work, a week ends on Friday.
      const lastDays = [stepWorkingDays(to, -1, scope), to - 1];
      const ends = lastDays.map((day, n) => oneDay(day, [...span.notes, { about: "extent", option: `end ${n}` }]));
      return [...ends, daysFrom(late, to, otherThird)];
    }
  }
}

export function evaluatePortion({ portion, of }: Node<"portion">, scope: Scope, evaluate: Evaluate): Meaning[] {
  const found = evaluate(of, scope)
    .filter(isClosed)
    .flatMap((span) => portionOf(portion, span, scope));
  if (found.length === 0) throw refusal(scope, "a period that holds now", "Name its start and its end.");
  return found;
}
