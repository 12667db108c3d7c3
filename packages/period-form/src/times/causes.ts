import { atOffset, elapsedBetween, SEC_PER_DAY, type Timestamp } from "@time/instant";
import { dayOf, resolveWallTime, stepCalendar, type Zone } from "@time/zone";
import { MAX_DAYS_OFF, offsetsAround, wallIn, yearIn } from "../check/slips.js";
import type { TimeDeclaration } from "./declaration.js";
import { amountOf, msOf } from "./length-field.js";
import { type Call, instantsOf, isSame, type ParsedTime } from "./time.js";

/** One named mistake that gives a call's time exactly. */
export type TimeCause = keyof typeof CAUSE_CLAUSES;

/** Each mistake, as a clause. */
export const CAUSE_CLAUSES = {
  "zone-dropped": "its clock time is taken in the wrong zone, as UTC or the reverse",
  "wrong-offset": "it uses the offset of another season",
  "wrong-year": "it is in the wrong year",
  "wrong-day": "it is on the wrong day",
  "am-for-pm": "it has morning and afternoon swapped",
  "wrong-epoch-unit": "its epoch is in the wrong unit",
  "wrong-unit": "its length is in the wrong unit",
} as const;

/** Every cause that `checkTime` can name. */
export const TIME_CAUSES: readonly TimeCause[] = /* @__PURE__ */ Object.freeze(
  /* @__PURE__ */ Object.keys(CAUSE_CLAUSES) as TimeCause[],
);

/** How many of one unit make another that it is taken for. */
const UNIT_RATIOS = [7, 24, 60, 1000, 1440, 3600, 60_000];

/** For each mistake in an instant, whether making it on what was meant gives what was sent. */
const REPLAYS: Record<Exclude<TimeCause, "wrong-unit">, (meant: Timestamp, sent: Timestamp, zone: Zone) => boolean> = {
  "zone-dropped": (meant, sent, zone) =>
    isSame(atOffset(wallIn(meant, zone), 0), sent) ||
    isSame(resolveWallTime({ wallSec: meant.epochSec, nano: meant.nano }, zone), sent),
  "wrong-offset": (meant, sent, zone) =>
    offsetsAround(meant, zone).some((offsetSec) => isSame(atOffset(wallIn(meant, zone), offsetSec), sent)),
  "wrong-year": (meant, sent, zone) =>
    isSame(stepCalendar(meant, (yearIn(sent, zone) - yearIn(meant, zone)) * 12, 0, zone), sent),
  "wrong-day"(meant, sent, zone) {
    const days = dayOf(sent, zone) - dayOf(meant, zone);
    return Math.abs(days) <= MAX_DAYS_OFF && isSame(stepCalendar(meant, 0, days, zone), sent);
  },
  "am-for-pm": (meant, sent, zone) =>
    dayOf(meant, zone) === dayOf(sent, zone) &&
    Math.abs(wallIn(meant, zone).wallSec - wallIn(sent, zone).wallSec) === SEC_PER_DAY / 2,
  "wrong-epoch-unit": (meant, sent) =>
    [1e3, 1e6, 1e9].some((ratio) => Math.floor(meant.epochSec / ratio) === sent.epochSec),
};

/** How long a time is, in milliseconds, where its declaration counts that. */
function countedIn({ at, span, length }: ParsedTime, time: TimeDeclaration, { context }: Call): number {
  if (length) return amountOf(length).ms;
  if (time.kind === "delay" && at) return msOf(elapsedBetween(context.now, at));
  const isCounted =
    time.kind === "span" ? time.length !== undefined : time.kind === "lookback" || time.kind === "lookahead";
  return isCounted && span?.from && span.to ? msOf(elapsedBetween(span.from, span.to)) : Number.NaN;
}

/** The mistakes that each turn the time that was meant into the one that was sent. */
export function causesOf(meant: ParsedTime, sent: ParsedTime, time: TimeDeclaration, call: Call): TimeCause[] {
  const [wanted, counted] = [countedIn(meant, time, call), countedIn(sent, time, call)];
  if (UNIT_RATIOS.includes(Math.max(wanted, counted) / Math.min(wanted, counted))) return ["wrong-unit"];
  const [from, to] = [instantsOf(meant), instantsOf(sent)];
  if (from.length === 0 || from.length !== to.length || ("as" in time && time.kind !== "point")) return [];
  const pairs = from.map((one, index) => [one, to[index] as Timestamp] as const);
  return Object.entries(REPLAYS).flatMap(([cause, gives]) =>
    pairs.every(([a, b]) => !isSame(a, b) && gives(a, b, call.home())) ? (cause as TimeCause) : [],
  );
}
