import { evaluateCycle, evaluateDate, evaluateEaster, evaluateIsoWeek, evaluateWeekday } from "./dates.js";
import { type Evaluate, type Meaning, pointAt, withNotes } from "./meaning.js";
import { evaluateNearest, evaluateOccurrence } from "./occurrences.js";
import { evaluateDateMath, evaluateLasting, evaluateRolling, evaluateShift } from "./offsets.js";
import { evaluateAround, evaluateNth } from "./parts.js";
import { evaluatePortion } from "./portions.js";
import { evaluateOpen, evaluateRange } from "./ranges.js";
import { nowOf, type Scope } from "./scope.js";
import { evaluateStamp, evaluateTime } from "./times-of-day.js";
import type { Node, Nodes, When } from "./tree.js";
import { evaluateWithin } from "./within.js";
import { evaluateZoned } from "./zones.js";

type Evaluator<Type extends keyof Nodes> = (node: Node<Type>, scope: Scope, evaluate: Evaluate) => Meaning[];

function evaluateEither({ options }: Node<"either">, scope: Scope): Meaning[] {
  const inOrder = options.find((one) => one.type === "noted" && one.note.option === (scope.dateOrder ?? ""));
  return inOrder?.type === "noted" ? evaluate(inOrder.of, scope) : options.flatMap((one) => evaluate(one, scope));
}

const EVALUATORS: { readonly [Type in keyof Nodes]: Evaluator<Type> } = {
  now: (_, scope) => [pointAt(nowOf(scope), "s")],
  stamp: evaluateStamp,
  "date-math": evaluateDateMath,
  date: evaluateDate,
  "iso-week": evaluateIsoWeek,
  easter: evaluateEaster,
  weekday: evaluateWeekday,
  cycle: evaluateCycle,
  around: evaluateAround,
  occurrence: evaluateOccurrence,
  nearest: evaluateNearest,
  nth: evaluateNth,
  within: evaluateWithin,
  portion: evaluatePortion,
  time: evaluateTime,
  zoned: evaluateZoned,
  shift: evaluateShift,
  rolling: evaluateRolling,
  range: evaluateRange,
  lasting: evaluateLasting,
  open: evaluateOpen,
  // A length alone is at no time.
  length: () => [],
  noted: ({ of, note }, scope) => evaluate(of, scope).map((meaning) => withNotes(meaning, [note])),
  either: evaluateEither,
};

/** All that a tree can mean in a context. A recurring time gives its occurrences around today, in time order. */
export function evaluate(when: When, scope: Scope): Meaning[] {
  return (EVALUATORS[when.type] as Evaluator<keyof Nodes>)(when, scope, evaluate);
}
