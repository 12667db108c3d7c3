import { DAY_MS, type Ms, type Setting } from "../calendar.js";
import { MOST_DRIFT_MS } from "../fit/agreement.js";
import type { Said, Target } from "../said/said.js";
import { clauseOf } from "../said/wording.js";
import { type Placed, startOf } from "../sent/sent.js";

// What the other words of a request, and a tool's name, tell of which times a call can be answering.

const LOOKS_BACK =
  /\b(did|was|were|had|been|spent|sold|happened|history|historical|past|last|previous|logs?|errors?|metrics?|analytics|sales|revenue|reports?|invoices?|transactions?|stat(s|istics)|plot|chart)\b/i;
const LOOKS_AHEAD =
  /\b(will|book|schedule|reserve|upcoming|next|forecast|flights?|tickets?|plan(ning)?|going to|available|free|remind)\b/i;
const IS_A_BOOKING =
  /\b(book|schedule|reserve|remind(er)?|meeting|event|appointment|calendar|alarm|set up|due|deadline|to-?do|new task)\b/i;
const CLEARLY_NEARER = 3;
export const HALF_A_YEAR_MS: number = 180 * DAY_MS;

const wordsOf = (sent: Placed, said: Said): string => `${said.message} ${sent.call.name.replace(/_|(?=[A-Z])/g, " ")}`;
const distanceOf = ({ from, to }: Target, now: Ms): number => (from > now ? from - now : to < now ? now - to : 0);

const isOver = ({ targets }: Said, { now }: Setting): boolean =>
  targets.length > 0 && (targets[0]?.to === now || targets.every(({ to }) => to <= now));

/** Whether a call sets what is to go off at these words' time, and so cannot be in the past. */
export const isAReminder = ({ call }: Placed, said: Said): boolean =>
  call.writes && /\b(remind|wake|ping) me\b/i.test(clauseOf(said));

/** To read "3 days ago" is to read that day, and not around this time of it. */
function readsTheWholeDay(sent: Placed, { from, to, reading }: Target, { now }: Setting): boolean {
  if (sent.kind !== "span" || sent.call.writes || !sent.start || !sent.end) return false;
  return from === to && reading.grain === "day" && sent.end.options.every((ms) => ms < now - DAY_MS / 2);
}

/** The readings that a call can be answering. */
export function targetsFor(sent: Placed, said: Said, setting: Setting): readonly Target[] {
  const targets = inLikelyYears(sent, said, setting).filter((target) => !readsTheWholeDay(sent, target, setting));
  const grace = isAReminder(sent, said) ? MOST_DRIFT_MS : DAY_MS / 2;
  const coming = targets.filter(({ to }) => to >= setting.now - grace);
  // What is booked for "Sunday" is for the coming one.
  const words = sent.call.writes && coming.length > 0 && coming.length < targets.length ? wordsOf(sent, said) : "";
  return IS_A_BOOKING.test(words) && !LOOKS_BACK.test(words) ? coming : targets;
}

/** Of two years, the far one is out unless the words point to its side. */
function inLikelyYears(sent: Placed, said: Said, { now }: Setting): readonly Target[] {
  const { targets } = said;
  if (targets.length < 2 || !targets[0]?.reading.assumed.includes("year")) return targets;
  const nearest = Math.min(...targets.map((target) => distanceOf(target, now)));
  const words = wordsOf(sent, said);
  return targets.flatMap((target) => {
    const distance = distanceOf(target, now);
    if (distance < Math.max(nearest * CLEARLY_NEARER, HALF_A_YEAR_MS)) return target;
    const isPast = target.to < now;
    const pointsThere = isPast
      ? !sent.call.writes && LOOKS_BACK.test(words) && !LOOKS_AHEAD.test(words)
      : sent.call.writes || (LOOKS_AHEAD.test(words) && !LOOKS_BACK.test(words));
    if (pointsThere) return target;
    const pointsAway = sent.call.writes || (isPast ? LOOKS_AHEAD : LOOKS_BACK).test(words) || nearest < 31 * DAY_MS;
    return pointsAway ? [] : { ...target, isStretch: true };
  });
}

/** What is set for later does not answer "since Monday" or "yesterday's review". */
export function canAnswer(sent: Placed, said: Said, all: readonly Said[], setting: Setting): boolean {
  if (!sent.call.writes || !isOver(said, setting)) return true;
  const isLater = startOf(sent) >= setting.person.ceilToDay(setting.now + 1);
  return !isLater && !all.some((other) => other.targets.length > 0 && !isOver(other, setting));
}
