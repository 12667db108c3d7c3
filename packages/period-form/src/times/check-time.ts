import { atOffset, elapsedBetween, fromEpochDay, SEC_PER_DAY, type Timestamp, wallTimeOf } from "@time/instant";
import { dayOf, inZone, resolveWallTime, stepCalendar, type Zone } from "@time/zone";
import type { Arguments } from "../arguments/path.js";
import type { CallContext } from "../plan/context.js";
import type { TimeDeclaration } from "./declaration.js";
import { amountOf, msOf } from "./length-field.js";
import { type Call, dayNamedBy, Fault, formatTime, isSame, type ParsedTime, type Time } from "./time.js";
import { describeTime, explainFault } from "./words.js";
import { callOf, expectOne, instantsOf, isWidened, parseSaid, readParsed, writeParsed } from "./write-time.js";

/** One named mistake that gives a call's time exactly. */
export type TimeCause =
  "zone-dropped" | "wrong-offset" | "wrong-year" | "wrong-day" | "am-for-pm" | "wrong-epoch-unit" | "wrong-unit";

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

interface Cause {
  readonly clause: string;
  /** Whether making this mistake on what was meant gives what was sent. */
  gives(meant: Timestamp, sent: Timestamp, zone: Zone): boolean;
}

const SEASON_SEC = 91 * SEC_PER_DAY;
const MAX_DAYS_OFF = 7;
/** How many of one unit make another that it is taken for. */
const UNIT_RATIOS = [7, 24, 60, 1000, 1440, 3600, 60_000];

const wallIn = (instant: Timestamp, zone: Zone) => wallTimeOf(inZone(instant, zone));
const yearIn = (instant: Timestamp, zone: Zone) => fromEpochDay(dayOf(instant, zone)).year;

const CAUSES: Record<Exclude<TimeCause, "wrong-unit">, Cause> = {
  "zone-dropped": {
    clause: "its clock time is taken in the wrong zone, as UTC or the reverse",
    gives: (meant, sent, zone) =>
      [atOffset(wallIn(meant, zone), 0), resolveWallTime({ wallSec: meant.epochSec, nano: meant.nano }, zone)].some(
        (one) => isSame(one, sent),
      ),
  },
  "wrong-offset": {
    clause: "it uses the offset of another season",
    gives: (meant, sent, zone) =>
      [-2, -1, 1, 2].some((seasons) =>
        isSame(atOffset(wallIn(meant, zone), zone.offsetAt(meant.epochSec + seasons * SEASON_SEC)), sent),
      ),
  },
  "wrong-year": {
    clause: "it is in the wrong year",
    gives: (meant, sent, zone) =>
      isSame(stepCalendar(meant, (yearIn(sent, zone) - yearIn(meant, zone)) * 12, 0, zone), sent),
  },
  "wrong-day": {
    clause: "it is on the wrong day",
    gives(meant, sent, zone) {
      const days = dayOf(sent, zone) - dayOf(meant, zone);
      return Math.abs(days) <= MAX_DAYS_OFF && isSame(stepCalendar(meant, 0, days, zone), sent);
    },
  },
  "am-for-pm": {
    clause: "it has morning and afternoon swapped",
    gives: (meant, sent, zone) =>
      dayOf(meant, zone) === dayOf(sent, zone) &&
      Math.abs(wallIn(meant, zone).wallSec - wallIn(sent, zone).wallSec) === SEC_PER_DAY / 2,
  },
  "wrong-epoch-unit": {
    clause: "its epoch is in the wrong unit",
    gives: (meant, sent) => [1e3, 1e6, 1e9].some((ratio) => Math.floor(meant.epochSec / ratio) === sent.epochSec),
  },
};

/** Every cause that `checkTime` can name. */
export const TIME_CAUSES: readonly TimeCause[] = /* @__PURE__ */ Object.freeze([
  ...(Object.keys(CAUSES) as TimeCause[]),
  "wrong-unit",
]);

/** How long a time is, in milliseconds, where its declaration counts that. */
function countedIn({ at, span, length }: ParsedTime, time: TimeDeclaration, { context }: Call): number {
  if (length) return amountOf(length).ms;
  if (time.kind === "delay" && at) return msOf(elapsedBetween(context.now, at));
  const isCounted =
    time.kind === "span" ? time.length !== undefined : time.kind === "lookback" || time.kind === "lookahead";
  return isCounted && span?.from && span.to ? msOf(elapsedBetween(span.from, span.to)) : Number.NaN;
}

function causesOf(meant: ParsedTime, sent: ParsedTime, time: TimeDeclaration, call: Call): TimeCause[] {
  const [wanted, counted] = [countedIn(meant, time, call), countedIn(sent, time, call)];
  if (UNIT_RATIOS.includes(Math.max(wanted, counted) / Math.min(wanted, counted))) return ["wrong-unit"];
  const [from, to] = [instantsOf(meant), instantsOf(sent)];
  if (from.length === 0 || from.length !== to.length || ("as" in time && time.kind !== "point")) return [];
  const gives = (cause: Cause) =>
    from.every(
      (one, index) => !isSame(one, to[index] as Timestamp) && cause.gives(one, to[index] as Timestamp, call.home()),
    );
  return Object.entries(CAUSES).flatMap(([name, cause]) => (gives(cause) ? (name as TimeCause) : []));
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
    return { verdict, time: null, causes: [], fix, explanation: `${explainFault(sent, time, call)} ${advice}` };
  }
  const found = { time: formatTime(sent, givenZone), causes: [], fix: null };
  const isOnDay =
    time.kind === "point" && time.wholeDay && sent.at && dayNamedBy(asked, call) === dayOf(sent.at, call.home());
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
  const [cause] = causes;
  const clause = cause && `: ${cause === "wrong-unit" ? "its length is in the wrong unit" : CAUSES[cause].clause}`;
  return {
    verdict: "wrong",
    ...found,
    causes,
    fix,
    explanation: `The call names ${inWords(sent)}${clause ?? ""}. ${advice}`,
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
