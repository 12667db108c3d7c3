import type { Timestamp } from "@time/instant";
import { takeSteps } from "../date-math/apply-date-math.js";
import { NO_ZONE } from "../date-math/context.js";
import { compactOf, describeLength, move, roll, unitOf } from "./lengths.js";
import {
  type Closed,
  compareEnds,
  dateOfEnd,
  type Evaluate,
  instantOf,
  isClosed,
  isPoint,
  type Meaning,
  NO_NOTES,
  pointAt,
} from "./meaning.js";
import { nowOf, type Scope, settle, todayOf } from "./scope.js";
import { cycleOf, isCalendarUnit } from "./shape.js";
import { daysFrom, oneDay, spanAround, stepWorkingDays } from "./spans.js";
import type { Node, Note, SaidLength } from "./tree.js";

const VAGUE: readonly Note[] = [{ about: "extent", standing: "doubtful", isApproximate: true }];

/** "Three weeks from Friday" counts from the coming one. */
const FROM_LAST_WEEK: readonly Note[] = [{ about: "week", option: "last week", standing: "other" }];

/** "A year after Christmas" may count from either, however far each answer is from now. */
const FROM_OTHER_YEAR: readonly Note[] = [{ about: "year", option: "other year", oddness: 1 }];

const notesOf = (length: SaidLength): readonly Note[] => (length.isVague ? VAGUE : NO_NOTES);

export function evaluateDateMath({ math }: Node<"date-math">, scope: Scope): Meaning[] {
  const at = takeSteps(math.steps, nowOf(scope), scope.zone);
  return [math.round ? spanAround(math.round, dateOfEnd(at, scope), 0, scope) : pointAt(at, "s")];
}

/** "2 weeks ago" is this time of day then. It may also stand for that whole day, or that whole week. */
function fromNow(length: SaidLength, sign: 1 | -1, scope: Scope): Meaning[] {
  const unit = unitOf(length);
  const notes = notesOf(length);
  const at = (sign < 0 ? roll : move)(nowOf(scope), length, sign, scope) as Timestamp;
  if (!isCalendarUnit(unit)) return [pointAt(at, unit === "s" ? unit : "m", notes)];
  if (scope.zone === NO_ZONE) return [pointAt(at, "d", notes)];
  settle(at, scope);
  const day = move(todayOf(scope), length, sign, scope) as number;
  const wholes = [...new Set(["d" as const, unit])].map((whole) =>
    spanAround(whole, day, 0, scope, [...notes, { about: "extent", option: `whole ${whole}`, standing: "other" }]),
  );
  return [pointAt(at, "d", notes), ...wholes];
}

/** Marks a recurring start that lies on the other side of now than the length points to. */
function notesOnStart(start: Closed, { length, sign, from }: Node<"shift">, scope: Scope): readonly Note[] {
  const cycle = cycleOf(from);
  const isYears = cycle === "y" && length.amounts[0]?.unit === "y";
  if (!isYears && !(cycle === "w" && sign > 0)) return NO_NOTES;
  const isOver = compareEnds(start.to, nowOf(scope), scope) <= 0;
  if (isOver !== sign > 0) return NO_NOTES;
  return isYears ? FROM_OTHER_YEAR : FROM_LAST_WEEK;
}

export function evaluateShift(node: Node<"shift">, scope: Scope, evaluate: Evaluate): Meaning[] {
  const { length, sign, from } = node;
  if (from.type === "now") return fromNow(length, sign, scope);
  return evaluate(from, scope)
    .filter(isClosed)
    .map((start) => {
      const notes = [...start.notes, ...notesOf(length), ...notesOnStart(start, node, scope)];
      const unit = unitOf(length);
      if (typeof start.from === "number" && typeof start.to === "number" && isCalendarUnit(unit)) {
        // "Two days after March" counts from its last day.
        return oneDay(move(sign > 0 ? start.to - 1 : start.from, length, sign, scope) as number, notes);
      }
      const moved = move(sign > 0 ? start.to : start.from, length, sign, scope);
      return pointAt(instantOf(moved, scope), isPoint(start) && start.unit === "s" ? "s" : "m", notes);
    });
}

export function evaluateRolling({ length, sign, isWhole }: Node<"rolling">, scope: Scope): Meaning[] {
  const label = `The ${sign < 0 ? "past" : "coming"} ${describeLength(length)}`;
  const notes = notesOf(length);
  const unit = unitOf(length);
  const count = length.amounts[0]?.count ?? 0;
  if (length.isWorking && unit === "d") {
    const [near, far] = [sign, sign * count].map((n) => stepWorkingDays(todayOf(scope), n, scope)) as [number, number];
    return [{ ...(sign > 0 ? daysFrom(near, far + 1, notes) : daysFrom(far, near + 1, notes)), label }];
  }
  const wholeUnits = (skipped: number, note: Note): Meaning => {
    const spans = [skipped, skipped + count - 1].map((n) => spanAround(unit as "d", todayOf(scope), sign * n, scope));
    const [first, last] = (sign > 0 ? spans : spans.reverse()) as [Meaning, Meaning];
    return { from: first.from, to: last.to, unit, notes: [...notes, note] };
  };
  if (isWhole) return [{ ...wholeUnits(1, { about: "calendar" }), label: `${label}, whole` }];

  const now = nowOf(scope);
  const far = settle(roll(now, length, sign, scope), scope);
  const rolling: Meaning =
    sign < 0
      ? { from: far, to: { ...now }, unit, notes, label, lookback: compactOf(length) }
      : { from: { ...now }, to: far, unit, notes, label };
  const isOneCalendarUnit = isCalendarUnit(unit) && length.amounts.length === 1 && length.style === "words";
  if (!isOneCalendarUnit || scope.isWindow || count === 0) return [rolling];
  const others = (count > 1 ? [1, 0] : [1]).map((skipped) =>
    wholeUnits(skipped, { about: "calendar", option: `skipping ${skipped}`, standing: "other" }),
  );
  return [{ ...rolling, notes: [...notes, { about: "rolling" }] }, ...others];
}

export function evaluateLasting({ length, sign, of }: Node<"lasting">, scope: Scope, evaluate: Evaluate): Meaning[] {
  return evaluate(of, scope)
    .filter(isClosed)
    .map((fixed) => {
      const notes = [...fixed.notes, ...notesOf(length)];
      const edge = sign > 0 ? fixed.from : fixed.to;
      const isWorkingSpan = length.isWorking && typeof edge === "number" && sign > 0;
      // The first of "3 business days from Monday" is Monday itself.
      const moved = isWorkingSpan ? (move(edge - 1, length, 1, scope) as number) + 1 : move(edge, length, sign, scope);
      const other = typeof moved === "number" ? moved : { ...moved };
      const unit = typeof other === "number" ? "d" : "m";
      return sign > 0 ? { from: edge, to: other, unit, notes } : { from: other, to: edge, unit, notes };
    });
}
