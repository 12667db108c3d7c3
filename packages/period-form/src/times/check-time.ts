import { dayOf } from "@time/zone";
import type { Arguments } from "../arguments/path.js";
import type { CallContext } from "../plan/context.js";
import { CAUSE_CLAUSES, causesOf, type TimeCause } from "./causes.js";
import type { TimeDeclaration } from "./declaration.js";
import { inEachEpochUnit } from "./epoch-unit.js";
import { amountOf } from "./length-field.js";
import { dayNamedBy, Fault, formatTime, type ParsedTime, type Time } from "./time.js";
import { describeTime, explainFault } from "./words.js";
import { callOf, expectOne, isWidened, parseSaid, readParsed, writeParsed } from "./write-time.js";

/** Whether a call names the time that was said, why not, and what to send instead. */
export interface TimeCheck {
  /** `wider` is the least that a tool which only reads can be sent. */
  readonly verdict: "exact" | "wider" | "wrong" | "unreadable" | "absent";
  /** What the call names. */
  readonly time: Time | null;
  readonly causes: readonly TimeCause[];
  /** The complete arguments to send instead. `null` if the call is right, or if the time cannot be written. */
  readonly fix: Arguments | null;
  readonly explanation: string;
}

function isSameTime(a: ParsedTime, b: ParsedTime): boolean {
  const keyOf = (time: ParsedTime) =>
    JSON.stringify(
      time.length
        ? amountOf(time.length)
        : [time.at, time.span?.from, time.span?.to].map((one) => one && [one.epochSec, one.nano]),
    );
  return keyOf(a) === keyOf(b);
}

/**
 * Holds the time in one call against the time that was said.
 *
 * @example checkTime({ when: "2026-10-10T15:00:00Z" }, reminder, "tomorrow at 3pm", berlin).causes // ["zone-dropped"]
 */
export function checkTime(
  args: Arguments,
  declaration: TimeDeclaration,
  said: Time | string,
  context: CallContext,
): TimeCheck {
  const time = expectOne(declaration);
  const asked = parseSaid(said, time, context);
  const call = callOf(args, context, asked);
  const { givenZone } = call.context;
  const inWords = (one: ParsedTime) => describeTime(formatTime(one, givenZone), givenZone?.name ?? "UTC");
  const written = writeParsed(asked, time, call);
  const [meant, fix] = written instanceof Fault ? [asked, null] : [written.read, written.args];
  const advice = written instanceof Fault ? explainFault(written, time, call) : `It should name ${inWords(meant)}.`;

  const sent = readParsed(time, call);
  if (sent instanceof Fault) {
    const verdict = sent.problem === "absent" ? "absent" : "unreadable";
    // An epoch in too fine a unit is past year 9999, so it has no time to hold against the one that was meant.
    const isMeant = (read: ParsedTime | Fault) => !(read instanceof Fault) && isSameTime(meant, read);
    const isWrongUnit = inEachEpochUnit(time).some((other) => isMeant(readParsed(other, call)));
    const causes: TimeCause[] = isWrongUnit ? ["wrong-epoch-unit"] : [];
    const finding = isWrongUnit
      ? `The call names no time: ${CAUSE_CLAUSES["wrong-epoch-unit"]}.`
      : explainFault(sent, time, call);
    return { verdict, time: null, causes, fix, explanation: `${finding} ${advice}` };
  }
  const found = { time: formatTime(sent, givenZone), causes: [], fix: null };
  // "In 3 days" is written with now's time of day, but nobody said that time.
  const takesAnyClock = time.kind === "point" && (time.wholeDay || asked.namesDay);
  const isOnDay = takesAnyClock && sent.at && dayNamedBy(asked, call) === dayOf(sent.at, call.home());
  if (isOnDay || isSameTime(asked, sent) || (isSameTime(meant, sent) && !isWidened(asked, sent, time, call))) {
    return { verdict: "exact", ...found, explanation: `The call names what was said: ${inWords(sent)}.` };
  }
  if (isSameTime(meant, sent)) {
    return {
      verdict: "wider",
      ...found,
      explanation: `The call names ${inWords(sent)}, which is the closest that the tool can come.`,
    };
  }
  const causes = causesOf(meant, sent, time, call);
  const clause = causes[0] ? `: ${CAUSE_CLAUSES[causes[0]]}` : "";
  return {
    verdict: "wrong",
    ...found,
    causes,
    fix,
    explanation: `The call names ${inWords(sent)}${clause}. ${advice}`,
  };
}

/** Each verdict, as a heading. */
export const TIME_HEADLINES: Readonly<Record<TimeCheck["verdict"], string>> = {
  exact: "Exact: the call names the time",
  wider: "Wider: the call reads more than was asked",
  wrong: "Wrong: the call names another time",
  unreadable: "Unreadable: the call's arguments name no time",
  absent: "Absent: the call sends no time",
};
