import { compareInstants, isWritable, type Timestamp, withOffset } from "@time/instant";
import { expectObject, invalidInput } from "@time/instant/internal";
import { type Prefer, type Reading, resolveTime } from "@time/range/english";
import { fixedZone, inZone } from "@time/zone";
import { type Arguments, pathOf, withValue } from "../arguments/path.js";
import { type CallContext, ParsedContext } from "../plan/context.js";
import { CALENDAR } from "./calendar.js";
import type { TimeDeclaration } from "./declaration.js";
import { isReadOnly } from "./declaration.js";
import { defineTime, slotsOfTime } from "./define-time.js";
import { LENGTH } from "./length.js";
import { POINT } from "./point.js";
import { SPAN } from "./span.js";
import {
  type Call,
  Fault,
  formatTime,
  instantsOf,
  type ParsedTime,
  parseTime,
  type Time,
  type TimeKind,
  type TimeProblem,
} from "./time.js";
import { explainFault } from "./words.js";

/** Each kind of time, and the side of now on which its words lie. */
const KINDS: {
  readonly [Kind in TimeDeclaration["kind"]]: TimeKind<TimeDeclaration & { kind: Kind }> & { prefer?: Prefer };
} = {
  point: POINT,
  span: SPAN,
  length: LENGTH,
  delay: { ...LENGTH, prefer: "future" },
  lookback: { ...LENGTH, prefer: "past" },
  lookahead: { ...LENGTH, prefer: "future" },
  month: CALENDAR,
  year: CALENDAR,
};

/** A call's arguments with a time in them, or why that time cannot be written. */
export type WrittenTime =
  | {
      readonly arguments: Arguments;
      /** What the arguments name, read back. */
      readonly time: Time;
      /** What was asked for. */
      readonly said: Time;
      /** They name more than was asked, by a second or more. Only a tool that is `readsOnly` is sent that. */
      readonly widened?: true;
      readonly refused?: never;
    }
  | { readonly refused: TimeProblem; readonly message: string; readonly arguments?: never };

/** The time that a call's arguments name, or why they name none. */
export type TimeReading =
  | { readonly time: Time; readonly problem?: never }
  | { readonly time: null; readonly problem: TimeProblem; readonly message: string };

/** A declaration of one time, and not of a list of them. */
export function expectOne(declaration: TimeDeclaration): TimeDeclaration {
  const time = defineTime(declaration);
  const listed = slotsOfTime(time).find(({ path }) => path.includes("*", 1));
  if (listed)
    throw invalidInput("time", "one item of a list", listed.argument, "Put an index in place of *, as timesIn does.");
  return time;
}

// A range "until friday" holds all of Friday, but a due date or the end of a snooze is Friday itself.
const UP_TO = /^\s*(?:due\s+)?(?:by|until|till?|no later than)\s+/i;

/** `resolveTime` for one declaration, in which "friday" may lie on one side of now. */
export function resolveSaid(said: string, time: TimeDeclaration, context: CallContext): Reading {
  const namesMoment = typeof said === "string" && (time.kind === "point" || time.kind === "delay");
  const words = namesMoment ? said.replace(UP_TO, "") : said;
  const own = ("prefer" in time && time.prefer) || KINDS[time.kind].prefer;
  const { prefer = words === said ? own : "future" } = context ?? {};
  return resolveTime(words, { ...context, prefer });
}

/** What words leave open is a `TimeError` with `choices`. */
export function parseSaid(said: Time | string, time: TimeDeclaration, context: CallContext): ParsedTime {
  return parseTime(typeof said === "string" ? resolveSaid(said, time, context) : said, "said");
}

/** A call in its context. `said` lends its offset where the context has no zone. */
export function callOf(args: Arguments, given: CallContext, said: ParsedTime = {}): Call {
  const context = new ParsedContext(given);
  const [first] = instantsOf(said);
  const home = () => (first && !context.givenZone ? fixedZone(first.offsetSec ?? 0) : context.zone);
  return { args: expectObject(args, "arguments"), context, home };
}

/** The time that a call names, or why it names none. */
export function readParsed(time: TimeDeclaration, call: Call): ParsedTime | Fault {
  const read = KINDS[time.kind].read(time as never, call);
  const { givenZone } = call.context;
  const isOutside = (one: Timestamp) =>
    !isWritable(withOffset(one, 0)) || !isWritable(givenZone ? inZone(one, givenZone) : one);
  return read instanceof Fault || !instantsOf(read).some(isOutside)
    ? read
    : new Fault("out-of-range", slotsOfTime(time)[0]?.argument ?? "");
}

const onlySelects = (time: TimeDeclaration): boolean =>
  time.kind === "span"
    ? Boolean(time.readsOnly || time.selects)
    : time.kind === "lookback" || time.kind === "lookahead";

/** The call with a time in it, and what that reads back as. */
export function writeParsed(
  said: ParsedTime,
  time: TimeDeclaration,
  call: Call,
): { args: Arguments; read: ParsedTime } | Fault {
  const values = KINDS[time.kind].write(said, time as never, call);
  if (values instanceof Fault) return values;
  if (said.isRough && !onlySelects(time)) return new Fault("rough", slotsOfTime(time)[0]?.argument ?? "");
  const last = new Map<string, unknown>();
  for (const [argument, value] of values) {
    // Two ends that share a date must be on one day.
    if (value !== undefined && (last.get(argument) ?? value) !== value) return new Fault("inexact", argument);
    last.set(argument, value);
  }
  // Values are set before others are removed, as an object that is left empty would go too.
  const edits = [...last].sort(([, a], [, b]) => Number(a === undefined) - Number(b === undefined));
  const args = edits.reduce((edited, [argument, value]) => withValue(edited, pathOf(argument), value), {
    ...call.args,
  });
  const read = readParsed(time, { ...call, args });
  return read instanceof Fault ? read : { args, read };
}

/** Whether a span that was written holds a second or more that was not asked for. */
export function isWidened(
  { span: asked }: ParsedTime,
  { span: sent }: ParsedTime,
  time: TimeDeclaration,
  { context }: Call,
): boolean {
  if (!asked || !sent || !isReadOnly(time)) return false;
  const isPast = (outer: Timestamp | null, inner: Timestamp | null) =>
    outer && inner && Math.abs(outer.epochSec - inner.epochSec) > 1;
  const endsEarlier = asked.to && !sent.to && context.givenNow && compareInstants(asked.to, context.givenNow) < 0;
  const stopsAtNow = time.kind === "lookback" && asked.to && compareInstants(asked.to, context.now) > 0;
  const startsAtNow = time.kind === "lookahead" && asked.from && compareInstants(asked.from, context.now) < 0;
  return Boolean(
    (!startsAtNow && isPast(sent.from, asked.from)) ||
      (!stopsAtNow && isPast(sent.to, asked.to)) ||
      (asked.from && !sent.from) ||
      endsEarlier,
  );
}

/**
 * A call's arguments with one time written into them: exactly, or not at all.
 *
 * @example writeTime({ text: "Call Ann" }, { kind: "point", argument: "when", as: "iso" }, "tomorrow at 3pm", context)
 */
export function writeTime(
  args: Arguments,
  declaration: TimeDeclaration,
  said: Time | string,
  context: CallContext,
): WrittenTime {
  const time = expectOne(declaration);
  const parsed = parseSaid(said, time, context);
  const call = callOf(args, context, parsed);
  const written = writeParsed(parsed, time, call);
  if (written instanceof Fault) return { refused: written.problem, message: explainFault(written, time, call) };
  const widened = isWidened(parsed, written.read, time, call);
  return {
    arguments: written.args,
    time: formatTime(written.read, call.context.givenZone),
    said: formatTime(parsed, call.context.givenZone),
    ...(widened && { widened }),
  };
}

/** The time that a call's arguments name, on the person's clock. */
export function readBackTime(args: Arguments, declaration: TimeDeclaration, context: CallContext): TimeReading {
  const time = expectOne(declaration);
  const call = callOf(args, context);
  const read = readParsed(time, call);
  if (read instanceof Fault) return { time: null, problem: read.problem, message: explainFault(read, time, call) };
  return { time: formatTime(read, call.context.givenZone) };
}
