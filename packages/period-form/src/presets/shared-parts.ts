import type { Edge } from "@time/range";
import type { Place } from "../arguments/slot.js";
import type { Bound, BoundsForm, SinceForm } from "../declaration/form.js";
import type { Override } from "../declaration/habits.js";
import type { Preset } from "./preset.js";

/** A bound without its argument and its edge. */
export type UnplacedBound = Omit<Bound, "argument" | "edge">;

/** RFC 3339 with `Z`, which has no `+` to escape in a URL, moved outward to whole seconds. */
export const UTC_SECONDS: UnplacedBound = { as: "iso", precision: "s", utc: true };

/** Two arguments with one spelling. The start is inclusive unless `fromEdge` says otherwise. */
export function bounds(
  from: string,
  to: string,
  spelling: UnplacedBound,
  edge: Edge,
  fromEdge?: "exclusive",
): BoundsForm {
  return {
    kind: "bounds",
    from: { argument: from, ...spelling, ...(fromEdge && { edge: fromEdge }) },
    to: { argument: to, ...spelling, edge },
  };
}

/** A start alone, for a tool that reads up to now when it is given no end. */
export function since(argument: string, spelling: UnplacedBound, edge?: "exclusive"): SinceForm {
  return { kind: "since", argument, ...spelling, ...(edge && { edge }) };
}

const OPERATORS = { gte: ">=", gt: ">", lt: "<", lte: "<=" } as const;

/** Each way to combine four comparisons, the half-open one first. */
function combinations(
  placeOf: (key: keyof typeof OPERATORS) => Place,
  spelling: UnplacedBound,
): (BoundsForm | SinceForm)[] {
  const starts = [
    { ...placeOf("gte"), ...spelling },
    { ...placeOf("gt"), ...spelling, edge: "exclusive" },
  ] as const;
  const ends = [
    { ...placeOf("lt"), ...spelling, edge: "exclusive" },
    { ...placeOf("lte"), ...spelling, edge: "inclusive" },
  ] as const;
  return [
    ...starts.flatMap((from) => ends.map((to): BoundsForm => ({ kind: "bounds", from, to }))),
    ...starts.map((from): SinceForm => ({ kind: "since", ...from })),
  ];
}

/** The forms of an object with the keys `gte`, `gt`, `lt` and `lte`. */
export const comparisons = (pointer: string, spelling: UnplacedBound): (BoundsForm | SinceForm)[] =>
  combinations((key) => ({ argument: `${pointer}/${key}` }), spelling);

/** Those keys. All apply at once, so one that a form leaves unread overrides it. */
export const comparisonKeys = (pointer: string): Override[] =>
  Object.keys(OPERATORS).map((key) => ({ argument: `${pointer}/${key}` }));

/** The forms of a condition with terms such as `created >= 1`. */
export const termsOf = (argument: string, field: string, spelling: UnplacedBound): (BoundsForm | SinceForm)[] =>
  combinations((key) => ({ argument, qualifier: `${field} ${OPERATORS[key]} ` }), spelling);

/** Those terms, and equality. */
export const comparisonTerms = (argument: string, field: string): Override[] =>
  [...Object.values(OPERATORS), "="].map((operator) => ({ argument, qualifier: `${field} ${operator} ` }));

/** Arguments that override a window, by their names with spaces between. */
export const overriding = (names: string): Override[] => names.split(" ").map((argument) => ({ argument }));

/** The option of a tool that keeps data only so long. */
export const RETENTION: Preset["options"] = { retention: 'How far back this deployment keeps data, such as "30d".' };

/** The same, with a limit on one call. */
export const LIMITS: Preset["options"] = {
  ...RETENTION,
  maxRange: 'The longest range that this deployment takes in one call, such as "7d".',
};

export const END_EDGE_UNKNOWN = "Whether the end is included. It is declared exclusive.";

export const EDGES_UNKNOWN = "Whether either end is included. The start is declared inclusive, the end exclusive.";
