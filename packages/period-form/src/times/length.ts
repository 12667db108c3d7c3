import { compareInstants, elapsedBetween, fromEpochDay, type Timestamp } from "@time/instant";
import { floorTo } from "@time/range/interval";
import { dayOf, stepCalendar } from "@time/zone";
import type { LengthTime } from "./declaration.js";
import {
  type Amount,
  amountOf,
  DAY_MS,
  moved,
  msOf,
  oneOfUnit,
  readLength,
  unitOf,
  writeLength,
} from "./length-field.js";
import { type Call, dayNamedBy, Fault, isNow, isSame, type ParsedTime, type TimeKind } from "./time.js";

const MINUTE = { sec: 60, nano: 0 };

const signOf = ({ kind }: LengthTime): 1 | -1 => (kind === "lookback" ? -1 : 1);

/** The instant that a length from now must reach, if the time is one that such a length can stand for. */
function targetOf({ at, span }: ParsedTime, time: LengthTime, { context }: Call): Timestamp | undefined {
  if (span === undefined) return at;
  const [near, far] = signOf(time) < 0 ? [span.to, span.from] : [span.from, span.to];
  // "Older than 30 days" and "after 5pm" have only the end that is near now.
  if (far === null) return time.kind === "lookahead" || time.readsOnly ? undefined : (near ?? undefined);
  return near === null || isNow(near, context) || (time.readsOnly && time.kind !== "delay") ? far : undefined;
}

/** The whole months or days of the person's calendar from now to an instant, where the field counts those. */
function calendarAmount(target: Timestamp, time: LengthTime, { context: { now }, home }: Call): Amount | undefined {
  const one = oneOfUnit(unitOf(time));
  const [today, day] = [dayOf(now, home()), dayOf(target, home())];
  const [from, to] = [fromEpochDay(today), fromEpochDay(day)];
  const months = (to.year - from.year) * 12 + to.month - from.month;
  if (one.months === 0) {
    const isWholeDays =
      one.ms >= DAY_MS && !time.readsOnly && isSame(stepCalendar(now, 0, day - today, home()), target);
    return isWholeDays ? { months: 0, ms: Math.abs(day - today) * DAY_MS } : undefined;
  }
  const past = compareInstants(target, stepCalendar(now, months, 0, home())) * signOf(time);
  if (past !== 0 && !time.readsOnly) return undefined;
  return { months: Math.abs(months) + (past > 0 ? 1 : 0), ms: 0 };
}

function amountTo(target: Timestamp, time: LengthTime, call: Call): Amount {
  const { now } = call.context;
  const one = oneOfUnit(unitOf(time));
  const counted = one.months > 0 || one.ms >= DAY_MS ? calendarAmount(target, time, call) : undefined;
  if (counted) return counted;
  const since = (start: Timestamp) => Math.abs(msOf(elapsedBetween(start, target)));
  // "Until 3pm" is a whole number of minutes from the minute that the clock shows.
  const starts = time.readsOnly
    ? [now]
    : [now, floorTo(now, { sec: 1, nano: 0 }), ...(one.ms > 1000 ? [floorTo(now, MINUTE)] : [])];
  return { months: 0, ms: starts.map(since).find((ms) => ms % Math.min(one.ms, 60_000) === 0) ?? since(now) };
}

function amountFor(said: ParsedTime, time: LengthTime, call: Call): Amount | Fault {
  const fault = (problem: Fault["problem"]) => new Fault(problem, time.argument);
  const one = oneOfUnit(unitOf(time));
  if (said.length) {
    const amount = amountOf(said.length);
    const isCountable =
      time.kind === "length" || time.as === "iso" || (one.months > 0 ? amount.ms : amount.months) === 0;
    return isCountable ? amount : amountTo(moved(call.context.now, amount, signOf(time), call.home), time, call);
  }
  if (time.kind === "length") return fault("wrong-kind");
  const day = time.kind === "delay" && said.span ? dayNamedBy(said, call) : undefined;
  if (day !== undefined && one.ms < DAY_MS) return fault("needs-clock");
  const { now } = call.context;
  const target =
    day === undefined ? targetOf(said, time, call) : stepCalendar(now, 0, day - dayOf(now, call.home()), call.home());
  if (target === undefined || compareInstants(target, now) * signOf(time) <= 0) return fault("wrong-kind");
  return amountTo(target, time, call);
}

/** The least whole number of the field's units that is at least an amount. */
function covering({ months, ms }: Amount, time: LengthTime): Amount {
  const one = oneOfUnit(unitOf(time));
  const up = (total: number, size: number) =>
    size ? Math.max(Math.ceil(total / size), time.minimum ?? 0) * size : total;
  return { months: up(months, one.months), ms: up(ms, one.ms) };
}

/** A length, by itself or counted from now. */
export const LENGTH: TimeKind<LengthTime> = {
  write(said, time, call) {
    const amount = amountFor(said, time, call);
    if (amount instanceof Fault) return amount;
    const mayWiden = time.readsOnly && (time.kind === "lookback" || time.kind === "lookahead");
    return writeLength(mayWiden ? covering(amount, time) : amount, time);
  },

  read(time, call) {
    const length = readLength(time, call);
    if (length instanceof Fault) return length;
    if (time.kind === "length") return { length };
    const { now } = call.context;
    const reached = moved(now, amountOf(length), signOf(time), call.home);
    if (time.kind === "delay") return { at: reached };
    return { span: time.kind === "lookback" ? { from: reached, to: now } : { from: now, to: reached } };
  },
};
