import { unlessRefused } from "@time/instant/internal";
import type { Prefer } from "@time/range/english";
import { argumentOf, pathOf } from "../arguments/path.js";
import { fieldsOf } from "../spellings/pattern.js";
import type { EndField, LengthTime, TimeDeclaration } from "../times/declaration.js";
import { defineTime, slotsOfTime } from "../times/define-time.js";
import { takesInstants } from "../times/point-field.js";
import { LEFT_REASONS, type LeftReason, lengthFieldOf, pointFieldOf } from "./declare-fields.js";
import type { Inference, InferredArgument, ToolDescription } from "./facts.js";
import { inferTimeArguments } from "./infer.js";
import { statesDirection } from "./length-role.js";
import { anyWord, wordsOf } from "./name-words.js";

/** The times that a tool can be sent with no guess, and the time arguments that are left to the model. */
export interface DeclaredTimes {
  readonly times: readonly TimeDeclaration[];
  /** `why` is the reason as a clause. */
  readonly left: readonly { readonly argument: string; readonly reason: LeftReason; readonly why: string }[];
}

/** A tool, as its times are declared. */
interface Subject {
  readonly all: Inference["arguments"];
  readonly name: string;
  /** It is marked as one that only reads, so it may be sent more than was asked. */
  readonly readsOnly: true | undefined;
  /** Its ranges select what is there, by its mark or by its name. */
  readonly selects: boolean;
}

type Declared = TimeDeclaration | LeftReason;

const SELECTS = anyWord("get|list|search|query|find|fetch|read|retrieve|show|count");
const CHANGES = anyWord("create|add|set|update|delete|remove|cancel|clear|purge|book|send|replace|schedule");
const COMPARES = anyWord("after|since|before|until|gte?|lte?|newer|older|min|max|oldest|latest|earliest");
// A search for a stay that ends a day later is no wider search, but another one.
const TRAVELS = anyWord("checkout|depart\\w*|return\\w*|inbound|dropoff|arriv\\w+");
const DELAYS = anyWord("snooze|delay|timer|later|postpone|remind\\w*|mute|pause|sleep|wait");
const PLANS = anyWord("remind\\w*|alarm|snooze|(?:schedule|reserve) \\w+");
const COMES = anyWord("due|deadline|remind\\w*|expires?|expiry|expiration");
const HAPPENED = anyWord("created|updated|modified|edited|received|sent");

const lastWordsOf = (argument: string): string => wordsOf(pathOf(argument).slice(-2).join(" "));

/** The side of now on which an argument's time must lie: nobody is reminded last week, and nothing was created next week. */
function sideOf(argument: string, { name, selects }: Subject): Prefer | undefined {
  const words = lastWordsOf(argument);
  if (HAPPENED.test(words)) return selects ? "past" : undefined;
  return !selects && (PLANS.test(name) || COMES.test(words)) ? "future" : undefined;
}

/** Where a whole day goes, beside an instant: in the argument itself, or in the `date` beside a `dateTime`. */
function dateArgumentOf(argument: string, { all }: Subject): string | undefined {
  const { as } = all[argument] as InferredArgument;
  if (as[0] !== "date" && as.includes("date")) return argument;
  const path = pathOf(argument);
  const beside = argumentOf([...path.slice(0, -1), "date"]);
  return /^date_?time$/i.test(path.at(-1) ?? "") && all[beside]?.as[0] === "date" ? beside : undefined;
}

function declarePoint(argument: string, subject: Subject): Declared {
  const { as, pattern = "" } = subject.all[argument] as InferredArgument;
  if (as[0] === "pattern" && fieldsOf(pattern) === "YM") return { kind: "month", argument, pattern };
  const field = pointFieldOf(argument, subject.all);
  if (typeof field === "string") return field;
  const point = { kind: "point", ...field, prefer: sideOf(argument, subject) } as const;
  if (field.as === "date") return point;
  const wholeDay = /\b(?:due|deadline)\b|\b(?:date|day)$/.test(lastWordsOf(argument)) || undefined;
  return { ...point, dateArgument: dateArgumentOf(argument, subject), wholeDay };
}

type End = EndField & { wallZone?: "person" };

/** Whether a date whose edge is not stated is taken as left out of the range, which never selects less. */
function isExclusive(argument: string, side: "start" | "end", { selects, readsOnly }: Subject): boolean {
  const words = lastWordsOf(argument);
  return (
    selects &&
    (/\b(?:after|newer|before|older)\b/.test(words) || (side === "end" && readsOnly === true && !TRAVELS.test(words)))
  );
}

function endFieldOf(argument: string, side: "start" | "end", subject: Subject): End | LeftReason {
  const { all, selects } = subject;
  const { edge, required, dateArgument } = all[argument] as InferredArgument;
  const field = dateArgument ? pointFieldOf(dateArgument, all, argument) : pointFieldOf(argument, all);
  if (typeof field === "string") return field;
  const end = { ...field, optional: !required || undefined };
  if (takesInstants(field)) return { ...end, edge: selects && !field.clock ? edge : undefined };
  return !edge && isExclusive(argument, side, subject)
    ? { ...end, edge: "exclusive", edgeAssumed: true }
    : { ...end, edge };
}

function spanOf(start: End | undefined, end: End | undefined, subject: Subject): TimeDeclaration {
  const field = (one: End | undefined) => one && { ...one, wallZone: undefined };
  return {
    kind: "span",
    start: field(start),
    end: field(end),
    wallZone: (start ?? end)?.wallZone,
    prefer: sideOf((start ?? end)?.argument ?? "", subject),
    readsOnly: subject.readsOnly,
    selects: (subject.selects && !subject.readsOnly) || undefined,
  };
}

function declareEnds(first: string, last: string, subject: Subject): Declared | undefined {
  const [start, end] = [endFieldOf(first, "start", subject), endFieldOf(last, "end", subject)];
  if (typeof start === "string" || typeof end === "string") return undefined;
  // Whether "to 5 March" is sent as the 5th or the 6th is not known, so each date is named on its own.
  if (!takesInstants(end) && end.edge === undefined) return undefined;
  const [startDate, endDate] = [dateArgumentOf(first, subject), dateArgumentOf(last, subject)];
  const edge = subject.all[endDate ?? ""]?.edge;
  if (subject.selects || !startDate || !edge) return spanOf(start, end, subject);
  return spanOf({ ...start, dateArgument: startDate }, { ...end, dateArgument: endDate, edge }, subject);
}

function declareStartAndLength(first: string, last: string, subject: Subject): Declared | undefined {
  const facts = subject.all[last] as InferredArgument;
  const [start, length] = [endFieldOf(first, "start", subject), lengthFieldOf(last, facts)];
  if (typeof start === "string" || typeof length === "string") return undefined;
  return {
    ...spanOf(start, undefined, subject),
    length: { ...length, optional: !facts.required || undefined },
  } as Declared;
}

function declareInstant(argument: string, subject: Subject): Declared {
  const { role, partner, clockArgument } = subject.all[argument] as InferredArgument;
  const other = subject.all[partner ?? ""];
  if (partner && other && role !== "end") {
    const span = (other.role === "length" ? declareStartAndLength : declareEnds)(argument, partner, subject);
    if (span) return span;
  }
  // A date with a start time and an end time is declared with those.
  if (role === "point" && subject.all[clockArgument ?? ""]?.partner) return "unsupported";
  if (role === "point" || partner || CHANGES.test(subject.name) || !COMPARES.test(lastWordsOf(argument)))
    return declarePoint(argument, subject);
  const field = endFieldOf(argument, role as "start", subject);
  if (typeof field === "string") return field;
  if (role === "end" && !takesInstants(field) && !field.edge) return declarePoint(argument, subject);
  return role === "start" ? spanOf(field, undefined, subject) : spanOf(undefined, field, subject);
}

function declareLength(argument: string, subject: Subject): Declared {
  const facts = subject.all[argument] as InferredArgument;
  const field = lengthFieldOf(argument, facts);
  if (typeof field === "string") return field;
  const words = lastWordsOf(argument);
  if (facts.role !== "length" && statesDirection(facts))
    return { kind: facts.role as LengthTime["kind"], ...field, readsOnly: subject.readsOnly };
  const isDelay =
    facts.role === "length" &&
    !facts.partner &&
    argument[0] !== "/" &&
    DELAYS.test(`${words} ${subject.name}`) &&
    !/\bbefore\b/.test(words);
  return { kind: isDelay ? "delay" : "length", ...field };
}

function declareCalendar(argument: string, { all }: Subject): Declared {
  const { role, pattern, type, minimum, maximum, choices } = all[argument] as InferredArgument;
  if (choices) return "choices";
  if (role === "month" && fieldsOf(pattern ?? "") === "YM") return { kind: "month", argument, pattern };
  const fields = Object.keys(all).filter((name) => /^(?:year|quarter|month|week|day)$/.test(all[name]?.role ?? ""));
  const yearArgument = fields.find((name) => all[name]?.role === "year");
  const isPlain = (name = "") => /^(?:year|month)$/.test(wordsOf(pathOf(name).at(-1) ?? ""));
  if (!isPlain(argument) || fields.length > (role === "month" ? 2 : 1)) return "unsupported";
  if (role === "year") return { kind: "year", argument, string: type === "string" || undefined };
  // Some count months from 0, and as text a month may be a name.
  const isFromOne =
    type !== undefined &&
    type !== "string" &&
    minimum !== 0 &&
    maximum !== 11 &&
    all[yearArgument ?? ""]?.type === type;
  return isFromOne && isPlain(yearArgument) ? { kind: "month", argument, yearArgument } : "spelling";
}

const DECLARERS: Partial<Record<InferredArgument["role"], (argument: string, subject: Subject) => Declared>> = {
  start: declareInstant,
  point: declareInstant,
  end: declareInstant,
  length: declareLength,
  lookback: declareLength,
  lookahead: declareLength,
  month: declareCalendar,
  year: declareCalendar,
};

/** An argument's name may be one that no declaration can have. */
function checked(declared: Declared): Declared {
  if (typeof declared === "string") return declared;
  return unlessRefused(() => defineTime(JSON.parse(JSON.stringify(declared)))) ?? "unsupported";
}

/**
 * Declarations for those times of a tool that its schema is sure of. A tool is taken to write, so that its times are
 * exact or refused, unless `readsOnly` or its `readOnlyHint` says otherwise.
 *
 * @example declareTimes({ name: "snooze", inputSchema: { properties: { minutes: { type: "integer" } } } }).times
 * // [{ kind: "delay", argument: "minutes", as: "count", unit: "m" }]
 */
export function declareTimes(
  tool: ToolDescription,
  { readsOnly }: { readonly readsOnly?: boolean } = {},
): DeclaredTimes {
  const all = inferTimeArguments(tool).arguments;
  const name = wordsOf(tool.name ?? "");
  const isMarked = (readsOnly ?? tool.annotations?.readOnlyHint) === true;
  const subject = {
    all,
    name,
    readsOnly: isMarked || undefined,
    selects: isMarked || (SELECTS.test(name) && !CHANGES.test(name)),
  } as const;

  const times: TimeDeclaration[] = [];
  const reasons = new Map<string, LeftReason>();
  const taken = new Set<string>();
  // What can take other arguments with it goes first: a start its end, and a dateTime the date beside it.
  const rank = (argument: string) =>
    Object.keys(DECLARERS).indexOf(all[argument]?.role ?? "") +
    (all[argument]?.as[0] === "date" && !all[argument]?.clockArgument ? 0.5 : 0);
  for (const argument of Object.keys(all).sort((a, b) => rank(a) - rank(b))) {
    const { role } = all[argument] as InferredArgument;
    if (role === "zone" || taken.has(argument)) continue;
    const declared = checked(DECLARERS[role]?.(argument, subject) ?? "unsupported");
    const slots = typeof declared === "string" ? [] : slotsOfTime(declared).filter(({ isZone }) => !isZone);
    if (typeof declared === "string" || slots.some((slot) => taken.has(slot.argument))) {
      reasons.set(argument, typeof declared === "string" ? declared : "unsupported");
      continue;
    }
    times.push(declared);
    for (const slot of slots) taken.add(slot.argument);
  }
  const left = Object.keys(all).flatMap((argument) => {
    const reason = taken.has(argument) ? undefined : reasons.get(argument);
    return reason ? { argument, reason, why: LEFT_REASONS[reason] } : [];
  });
  return { times, left };
}
