import { expectObject, expectOneOf, invalidInput } from "@time/instant/internal";
import { type Arguments, argumentOf, pathOf, valueAt } from "../arguments/path.js";
import { type Slot, slotAt } from "../arguments/slot.js";
import { edge, pattern, precision, units, wallZone, zone } from "../declaration/kinds.js";
import { argument, flag, objectOf, oneOf, type Rule, ruleOf } from "../declaration/rules.js";
import { frozenCopy } from "../declaration/source.js";
import { fieldsOf } from "../spellings/pattern.js";
import { BOUND_AS, SPELLINGS } from "../spellings/spellings.js";
import type { CalendarTime, LengthField, PointField, PointTime, SpanTime, TimeDeclaration } from "./declaration.js";
import { spellingOf } from "./point-field.js";

function expectSpelling(point: PointField, field: string): void {
  if (point.clock && point.as !== "date")
    throw invalidInput(`${field}.as`, '"date" beside a clock', point.as, 'Use "date", or remove "clock".');
  const { as, pattern: layout } = spellingOf(point);
  if (layout === undefined || SPELLINGS[as].fields?.test(fieldsOf(layout))) return;
  const fix = 'Use YYYY, MM and DD for a date, HH and mm for a time of day, and Z too for "iso".';
  throw invalidInput(
    `${field}.pattern`,
    `a pattern with just the fields of "${point.as}"`,
    point.pattern ?? point.clock?.pattern,
    fix,
  );
}

function expectZone(point: PointField | undefined, time: PointTime | SpanTime, field: string): void {
  if (point === undefined || spellingOf(point).as !== "wall" || (point.zone ?? time.zone ?? time.wallZone)) return;
  const fix = 'Add "zone": {"argument": …} or {"name": …}, or "wallZone": "person".';
  throw invalidInput(field, "a zone for its wall times", undefined, fix);
}

function expectSpan(span: SpanTime, field: string): void {
  const { start, end, length } = span;
  if (!start && (length || !end))
    throw invalidInput(`${field}.start`, "a start", undefined, 'Give "start", or "end" alone.');
  for (const point of [start, end]) expectZone(point, span, field);
  if (end && ((end.as === "date" && !end.clock) || end.dateArgument)) edge(end.edge, `${field}.end.edge`);
}

function expectUnit({ as, unit }: LengthField, field: string): void {
  if (as === "count" && unit === undefined)
    throw invalidInput(`${field}.unit`, "the unit that is counted", unit, 'Give one, such as "m".');
}

function expectMonth({ kind, pattern: layout, yearArgument }: CalendarTime, field: string): void {
  if (kind === "year" && yearArgument)
    throw invalidInput(`${field}.yearArgument`, "nothing", yearArgument, 'Use the kind "month".');
  if (layout === undefined || (kind === "month" && !yearArgument && fieldsOf(layout) === "YM")) return;
  throw invalidInput(
    `${field}.pattern`,
    "a year and a month in one argument",
    layout,
    'Write it like "YYYY-MM", or remove it.',
  );
}

const number = ruleOf<number>({ type: "number" }, (value, field) => {
  if (!Number.isFinite(value)) throw invalidInput(field, "a number", value, "Give one, unquoted.");
});
const prefer = oneOf("past", "future");
const point = { argument, as: oneOf(...BOUND_AS) };
const pointOptions = {
  pattern,
  precision,
  string: flag,
  utc: flag,
  clock: objectOf({ argument }, { pattern, optional: flag }),
  dateArgument: argument,
  zone,
};
const end = objectOf(point, { ...pointOptions, edge, edgeAssumed: flag, optional: flag }, expectSpelling);
const length = { argument, as: oneOf("count", "compact", "iso") };
const lengthOptions = {
  unit: oneOf("ms", "s", "m", "h", "d", "w", "mo", "y"),
  units,
  fraction: flag,
  string: flag,
  minimum: number,
  maximum: number,
  optional: flag,
};
const lengthTime = objectOf(
  { kind: oneOf("length", "delay", "lookback", "lookahead"), ...length },
  { ...lengthOptions, readsOnly: flag },
  expectUnit,
);
const calendarTime = objectOf(
  { kind: oneOf("month", "year"), argument },
  { pattern, yearArgument: argument, string: flag },
  expectMonth,
);

/** The rule of each kind of time. */
export const TIME_RULES: { readonly [Time in TimeDeclaration as Time["kind"]]: Rule<Time> } = {
  point: objectOf(
    { kind: oneOf("point"), ...point },
    { ...pointOptions, wallZone, wholeDay: flag, prefer },
    (time: PointTime, field) => {
      expectSpelling(time, field);
      expectZone(time, time, field);
    },
  ),
  span: objectOf(
    { kind: oneOf("span") },
    {
      start: end,
      end,
      length: objectOf(length, lengthOptions, expectUnit),
      zone,
      wallZone,
      readsOnly: flag,
      selects: flag,
      prefer,
    },
    expectSpan,
  ),
  length: lengthTime,
  delay: lengthTime,
  lookback: lengthTime,
  lookahead: lengthTime,
  month: calendarTime,
  year: calendarTime,
};

const TIME_KINDS = Object.keys(TIME_RULES) as TimeDeclaration["kind"][];

const defined = /* @__PURE__ */ new WeakSet<object>();

function remembered(declaration: TimeDeclaration): TimeDeclaration {
  const copy = frozenCopy(declaration);
  defined.add(copy);
  return copy;
}

/**
 * Checks a declaration, and throws a `TimeError` at the first fault. It answers a frozen copy, which the other functions
 * need not check again.
 *
 * @example defineTime({ kind: "point", argument: "when", as: "iso" })
 */
export function defineTime(declaration: TimeDeclaration, field?: string): TimeDeclaration;
export function defineTime(declaration: unknown, field?: string): TimeDeclaration;
export function defineTime(declaration: unknown, field = "time"): TimeDeclaration {
  const given = expectObject(declaration, field);
  if (defined.has(given)) return declaration as TimeDeclaration;
  TIME_RULES[expectOneOf(given.kind, `${field}.kind`, TIME_KINDS)](given, field);
  return remembered(declaration as TimeDeclaration);
}

const NAMES_AN_ARGUMENT = /^(?:a|dateA|yearA)rgument$/;

/** A copy of a declaration with each of its arguments changed. */
function mapArguments<Part>(part: Part, change: (argument: string, isZone: boolean) => string, isZone = false): Part {
  const entries = Object.entries(part as object).map(([key, value]) => {
    if (typeof value === "object") return [key, mapArguments(value, change, key === "zone")];
    return [key, value !== undefined && NAMES_AN_ARGUMENT.test(key) ? change(value, isZone) : value];
  });
  return Object.fromEntries(entries);
}

/** Each place that a time is written to, once, with those of its zones last. */
export function slotsOfTime(declaration: TimeDeclaration): (Slot & { readonly isZone: boolean })[] {
  const slots = new Map<string, Slot & { isZone: boolean }>();
  mapArguments(defineTime(declaration), (name, isZone) => {
    slots.set(name, { ...slotAt({ argument: name }), isZone });
    return name;
  });
  return [...slots.values()].sort((a, b) => Number(a.isZone) - Number(b.isZone));
}

/**
 * A declaration for each item that a call has in a list, with its index in place of `*`. One with no `*` is its own.
 *
 * @example timesIn({ dates: ["", ""] }, { kind: "point", argument: "/dates/*", as: "date" }) // at /dates/0 and /dates/1
 */
export function timesIn(args: Arguments, declaration: TimeDeclaration): TimeDeclaration[] {
  const path = slotsOfTime(declaration).find((slot) => slot.path.includes("*", 1))?.path;
  if (path === undefined) return [defineTime(declaration)];
  const depth = path.indexOf("*", 1);
  const list = valueAt(args, path.slice(0, depth));
  return (Array.isArray(list) ? list : []).flatMap((_, index) => {
    const item = mapArguments(declaration, (name) => {
      const own = pathOf(name);
      const isInList = path.slice(0, depth + 1).every((key, at) => own[at] === key);
      return isInList ? argumentOf(own.with(depth, String(index))) : name;
    });
    return timesIn(args, remembered(item));
  });
}
