import { DAY_MS, HOUR_MS, MINUTE_MS, type Ms, type Setting } from "../calendar.js";
import { isPoint, type Target } from "../said/said.js";
import { type Placed, type SentTime, timesOf } from "../sent/sent.js";
import { driftOf, type Fit } from "./agreement.js";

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
const MOST_OFFSET_MS = 14 * HOUR_MS;

/** A wall time with its date changed. An end is changed by the day that it closes. */
function redated({ meantWall, isEnd }: Miss, change: (date: Date) => void): Ms {
  const back = isEnd && meantWall % DAY_MS === 0 ? DAY_MS : 0;
  const date = new Date(meantWall - back);
  change(date);
  return date.getTime() + back;
}

/** An end at now may be written as the end of today, or of yesterday. */
const isDated = (miss: Miss, wall: Ms, { target, setting }: Trial): boolean =>
  miss.isEnd && Math.abs(target.to - setting.now) < 1000
    ? Math.abs(miss.sentWall - wall) <= DAY_MS
    : miss.same(miss.sentWall, wall);

const isMovedBy = (trial: Trial, ...days: number[]): boolean =>
  days.some((count) => trial.every((miss) => miss.same(miss.sentWall, miss.meantWall + count * DAY_MS)));

function isSwapped(miss: Miss, trial: Trial): boolean {
  return [0, ...(miss.isEnd ? [-1, 1] : [])].some((shift) => {
    const back = (miss.isEnd && miss.sentWall % DAY_MS === 0 ? DAY_MS : 0) * (shift === 1 ? 0 : 1);
    const date = new Date(miss.sentWall - back);
    const [month, day] = [date.getUTCMonth() + 1, date.getUTCDate()];
    const unswapped = date.setUTCMonth(day - 1, month) + back;
    return day <= 12 && day !== month && isDated({ ...miss, sentWall: unswapped }, miss.meantWall, trial);
  });
}

const isOnOtherClock = (miss: Miss): boolean => miss.time.form !== "date" && miss.time.form !== "count";

/** Each cause, and whether that one mistake gives what was sent. The more particular come first. */
const REPLAYS: Readonly<Record<Replayed, (trial: Trial) => boolean>> = {
  "empty-range": ({ sent }) =>
    sent.kind === "span" && Boolean(sent.start && sent.end?.options.every((end) => end === sent.start?.options[0])),
  "wrong-epoch-unit": (trial) =>
    [1e3, 1e6, 1e-3, 1e-6].some((factor) =>
      trial.every(({ sent, meant }) => Math.abs(sent * factor - meant) <= Math.max(factor, DAY_MS)),
    ),
  reversed: ({ sent, target }) =>
    sent.kind === "span" &&
    Math.abs((sent.start?.options[0] ?? 0) - target.to) <= DAY_MS &&
    Math.abs((sent.end?.options[0] ?? 0) - target.from) <= DAY_MS &&
    (sent.start?.options[0] ?? 0) > (sent.end?.options[0] ?? 0),
  "wrong-year": (trial) =>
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

/** The first mistake that gives a call's times, if one does. */
export function causeOf(sent: Placed, target: Target, fit: Fit, setting: Setting): Cause | undefined {
  const { person, now } = setting;
  const times = timesOf(sent);
  const hasOwnEnd = sent.kind === "span" && isPoint(target) && sent.start;
  const off = times.filter((time) => fit.get(time) === "off" && !(hasOwnEnd && time === sent.end));
  const blamed = off.length > 0 ? off : hasOwnEnd && !sent.call.writes ? [hasOwnEnd] : [];
  if (blamed.length === 0) return "wrong-length";
  const slack = Math.max(driftOf(target, now), MINUTE_MS);
  // Any time of the day that was said is right, so such a time is off by its date alone.
  const isInADay =
    !isPoint(target) &&
    target.reading.grain === "day" &&
    target.to - target.from < 2 * DAY_MS &&
    (sent.kind === "point" || (sent.call.writes && times[0]?.form !== "date"));
  const missesOf = (time: SentTime): Miss[] =>
    time.options.map((option) => {
      const meant = isInADay ? target.from : meantFor(time, sent, target);
      const ms = isInADay ? person.floorToDay(option) : option;
      const isEnd = !isInADay && sent.kind === "span" && time === sent.end;
      return {
        time,
        isEnd,
        sent: ms,
        meant,
        sentWall: person.wallOf(ms),
        meantWall: person.wallOf(meant),
        same: (a, b) => Math.abs(a - b) <= slack,
      };
    });
  const misses = blamed.map(missesOf);
  const isOneEnd =
    times.length === 2 &&
    !hasOwnEnd &&
    times.some(
      (time) =>
        fit.get(time) === "fits" &&
        !(Math.abs(target.to - now) < 1000 && sent.kind === "span" && time === sent.end && time.form !== "date"),
    );
  const trial = {
    sent,
    target,
    setting,
    isOneEnd,
    every: (test: (miss: Miss) => boolean) => misses.every((options) => options.some(test)),
  };
  return (Object.keys(REPLAYS) as Replayed[]).find((cause) => REPLAYS[cause](trial));
}
