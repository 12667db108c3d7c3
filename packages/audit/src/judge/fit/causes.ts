import { DAY_MS, HOUR_MS, MINUTE_MS, MOST_OFFSET_MS, type Ms, type Setting } from "../calendar.js";
import { isOneDay, isPoint, type Said, type Target } from "../said/said.js";
import { NAMES_A_ZONE } from "../said/wording.js";
import { likeliest, type Placed, type SentTime, timesOf } from "../sent/sent.js";
import { driftOf, type Fit, isNear, TICK_MS } from "./agreement.js";

/** One time that is off: what was sent and what was meant, as instants and on the person's clock. */
interface Miss {
  readonly time: SentTime;
  readonly isEnd: boolean;
  readonly sent: Ms;
  readonly meant: Ms;
  readonly sentWall: Ms;
  readonly meantWall: Ms;
  /** Whether two times agree, but for a tick or the drift of a clock. */
  same(a: Ms, b: Ms): boolean;
}

interface Trial {
  readonly sent: Placed;
  readonly said: Said;
  readonly target: Target;
  readonly setting: Setting;
  /** Whether every time that is off passes a test, under some option of it. */
  every(test: (miss: Miss) => boolean): boolean;
  /** Only one of two ends is off. */
  readonly isOneEnd: boolean;
}

type Replayed =
  | "empty-range"
  | "wrong-epoch-unit"
  | "reversed"
  | "wrong-year"
  | "day-month-swapped"
  | "zone-dropped"
  | "am-for-pm"
  | "wrong-offset"
  | "end-edge"
  | "start-edge"
  | "wrong-day"
  | "wrong-week"
  | "rolling-for-calendar";

const QUARTER_HOUR_MS = 15 * MINUTE_MS;
/** Whole weeks that come to a year or two: the same weekday, by an old calendar. */
const YEARS_IN_WEEKS = [-52, -53, -104, -105].map((weeks) => weeks * 7);
const CLOCK_TIMES = /\b(\d{1,2})(?::(\d\d))?(?= ?[ap]\.?m|\b)/gi;

/** A wall time with its date changed. An end is changed by the day that it closes. */
function redated({ meantWall, isEnd }: Miss, change: (date: Date) => void): Ms {
  const back = isEnd && meantWall % DAY_MS === 0 ? DAY_MS : 0;
  const date = new Date(meantWall - back);
  change(date);
  return date.getTime() + back;
}

/** An end at now may be written as the end of today, or of yesterday. */
const isDated = (miss: Miss, wall: Ms, { target, setting }: Trial): boolean =>
  miss.isEnd && isNear(target.to, setting.now, TICK_MS)
    ? Math.abs(miss.sentWall - wall) <= DAY_MS
    : miss.same(miss.sentWall, wall);

const isMovedBy = (trial: Trial, ...days: number[]): boolean =>
  days.some((count) => trial.every((miss) => miss.same(miss.sentWall, miss.meantWall + count * DAY_MS)));

function isSwapped(miss: Miss, trial: Trial): boolean {
  // An end at midnight may have been written as the day that it closes, or as the next.
  return (miss.isEnd && miss.sentWall % DAY_MS === 0 ? [DAY_MS, 0] : [0]).some((back) => {
    const date = new Date(miss.sentWall - back);
    const [month, day] = [date.getUTCMonth() + 1, date.getUTCDate()];
    const unswapped = date.setUTCMonth(day - 1, month) + back;
    return day <= 12 && day !== month && isDated({ ...miss, sentWall: unswapped }, miss.meantWall, trial);
  });
}

function isBackwards(sent: Placed): boolean {
  const [start, end] = timesOf(sent).map(likeliest) as [Ms, Ms?];
  return end !== undefined && end < start;
}

const isOnOtherClock = (miss: Miss): boolean => miss.time.form !== "date" && miss.time.form !== "count";

/** "9am PT" that is sent as 09:00, in UTC or on the person's own clock. */
function dropsTheNamedZone({ said: { text }, every }: Trial): boolean {
  if (!NAMES_A_ZONE.test(text)) return false;
  const onDial = (ms: Ms): number => ms % (DAY_MS / 2);
  const clocks = [...text.matchAll(CLOCK_TIMES)].map(([, hour, minute = 0]) =>
    onDial(Number(hour) * HOUR_MS + Number(minute) * MINUTE_MS),
  );
  return every((miss) => {
    const isByAnOffset = onDial(miss.sent - miss.meant) !== 0 && isNear(miss.sent, miss.meant, DAY_MS);
    return isOnOtherClock(miss) && isByAnOffset && [miss.sent, miss.sentWall].some((ms) => clocks.includes(onDial(ms)));
  });
}

/** Each cause, and whether that one mistake gives what was sent. The more particular come first. */
const REPLAYS: Readonly<Record<Replayed, (trial: Trial) => boolean>> = {
  "empty-range": ({ sent }) =>
    sent.kind === "span" && Boolean(sent.start && sent.end?.options.every((end) => end === sent.start?.options[0])),
  "wrong-epoch-unit": (trial) =>
    [1e3, 1e6, 1e-3, 1e-6].some((factor) =>
      trial.every(({ sent, meant }) => Math.abs(sent * factor - meant) <= Math.max(factor, DAY_MS)),
    ),
  reversed: ({ sent, target }) => {
    const [start, end] = timesOf(sent).map(likeliest) as [Ms, Ms];
    return isBackwards(sent) && isNear(start, target.to, DAY_MS) && isNear(end, target.from, DAY_MS);
  },
  "wrong-year": (trial) =>
    isMovedBy(trial, ...YEARS_IN_WEEKS) ||
    [-1, 1, -2, 2, -3, -4].some((years) =>
      trial.every((miss) =>
        isDated(
          miss,
          redated(miss, (date) => date.setUTCFullYear(date.getUTCFullYear() + years)),
          trial,
        ),
      ),
    ),
  "day-month-swapped": (trial) => trial.every((miss) => isSwapped(miss, trial)),
  "zone-dropped": (trial) =>
    dropsTheNamedZone(trial) ||
    trial.every(
      (miss) =>
        isOnOtherClock(miss) &&
        (miss.same(miss.sent, miss.meantWall) || (miss.time.form === "wall" && miss.same(miss.sentWall, miss.meant))),
    ),
  "am-for-pm": (trial) =>
    trial.target.to - trial.target.from < DAY_MS / 2 && !trial.target.isRelative && isMovedBy(trial, 0.5, -0.5),
  "wrong-offset": (trial) =>
    !trial.isOneEnd &&
    trial.every((miss) => {
      const gap = miss.sent - miss.meant;
      const step = Math.abs(gap) < 3 * HOUR_MS ? HOUR_MS : QUARTER_HOUR_MS;
      return (
        isOnOtherClock(miss) &&
        Math.abs(gap) <= MOST_OFFSET_MS &&
        Math.abs(gap) >= step - MINUTE_MS &&
        miss.same(gap, Math.round(gap / step) * step)
      );
    }),
  "end-edge": (trial) => trial.isOneEnd && trial.every(({ isEnd }) => isEnd) && isMovedBy(trial, -1, 1),
  "start-edge": (trial) => trial.isOneEnd && trial.every(({ isEnd }) => !isEnd) && isMovedBy(trial, -1, 1),
  "wrong-day": (trial) => isMovedBy(trial, -1, 1),
  "wrong-week": (trial) =>
    [-7, 7].some((days) => trial.every((miss) => isDated(miss, miss.meantWall + days * DAY_MS, trial))),
  "rolling-for-calendar": ({ sent, target, setting }) =>
    sent.kind === "span" &&
    !target.isRelative &&
    target.to < setting.now &&
    Math.abs(setting.now - (sent.start?.options[0] ?? 0) - (target.to - target.from)) <= HOUR_MS + MINUTE_MS,
};

/** One named mistake. `superseded` is a time that a later message took back. */
export type Cause = Replayed | "superseded" | "wrong-length" | "wrong-weekday";

/** The instant that one time of a call should have been. */
export function meantFor(time: SentTime, sent: Placed, target: Target): Ms {
  const isEnd = sent.kind === "span" && time === sent.end;
  const edge = isEnd || !Number.isFinite(target.from) ? target.to : target.from;
  if (!Number.isFinite(edge)) return time.options[0] as Ms;
  if (sent.kind === "point" && !Number.isFinite(target.from) && time.floor) return time.floor(edge - 1);
  return (isEnd ? time.ceil?.(edge) : time.floor?.(edge)) ?? edge;
}

/** Any time of the day that was said is right, so such a time is off by its date alone. */
function isATimeInADay(sent: Placed, target: Target): boolean {
  return isOneDay(target) && (sent.kind === "point" || (sent.call.writes && timesOf(sent)[0]?.form !== "date"));
}

/** A time that is off, under each option of it. */
function missesOf(time: SentTime, sent: Placed, target: Target, { person, now }: Setting): Miss[] {
  const isInADay = isATimeInADay(sent, target);
  const meant = isInADay ? target.from : meantFor(time, sent, target);
  const isEnd = !isInADay && sent.kind === "span" && time === sent.end;
  const slack = Math.max(driftOf(target, now), MINUTE_MS);
  const same = (a: Ms, b: Ms): boolean => isNear(a, b, slack);
  return time.options.map((option) => {
    const ms = isInADay ? person.floorToDay(option) : option;
    return { time, isEnd, sent: ms, meant, sentWall: person.wallOf(ms), meantWall: person.wallOf(meant), same };
  });
}

/** Whether one end of a span is right. An end that is merely at now shows nothing of the other. */
function hasARightEnd(sent: Placed, target: Target, fit: Fit, { now }: Setting): boolean {
  if (sent.kind !== "span" || !sent.start || !sent.end || isPoint(target)) return false;
  const endsAtNow = isNear(target.to, now, TICK_MS) && sent.end.form !== "date";
  return fit.get(sent.start) === "fits" || (fit.get(sent.end) === "fits" && !endsAtNow);
}

/** The times that a cause must explain. Of a span that answers a point, the end is the agent's own. */
function blamedTimes(sent: Placed, target: Target, fit: Fit): SentTime[] {
  const isOff = (time: SentTime): boolean => fit.get(time) === "off";
  if (sent.kind !== "span" || !sent.start || !isPoint(target)) return timesOf(sent).filter(isOff);
  return isOff(sent.start) || !sent.call.writes ? [sent.start] : [];
}

/** The first mistake that gives a call's times, if one does. */
export function causeOf(
  sent: Placed,
  { said, target, fit }: { readonly said: Said; readonly target: Target; readonly fit: Fit },
  setting: Setting,
): Cause | undefined {
  const misses = blamedTimes(sent, target, fit).map((time) => missesOf(time, sent, target, setting));
  if (misses.length === 0) return isBackwards(sent) ? "reversed" : "wrong-length";
  const isOneEnd = hasARightEnd(sent, target, fit, setting);
  const every: Trial["every"] = (test) => misses.every((options) => options.some(test));
  const trial = { sent, said, target, setting, isOneEnd, every };
  const cause = (Object.keys(REPLAYS) as Replayed[]).find((one) => REPLAYS[one](trial));
  const endsElsewhere = sent.call.writes && isOneEnd && every(({ isEnd }) => isEnd);
  return cause ?? (endsElsewhere ? "wrong-length" : undefined);
}
