import { atOffset, type EpochDay, formatWallTime, SEC_PER_DAY, type Timestamp, type WallTime } from "@time/instant";
import { flawError } from "@time/instant/internal";
import { instantsAt, resolveWallTime } from "@time/zone";
import { expectWritable } from "../date-math/context.js";
import { type Closed, type Days, type Evaluate, type Meaning, NO_NOTES, pointAt } from "./meaning.js";
import { HALF_DAY, HOUR } from "./measures.js";
import { nearOf, type Scope } from "./scope.js";
import { daysOf, oneDay } from "./spans.js";
import type { ClockTime, DayPart, Node, Note } from "./tree.js";

const DAY: readonly Note[] = [{ about: "day" }];

/** An hour with no am or pm likelier lies in these. */
const WAKING_HOURS = { from: 7 * HOUR, to: 19 * HOUR };

interface PartHours {
  /** Its first and last hour, as the manual has them. */
  readonly hours: readonly [number, number];
  /** Those that other people mean. */
  readonly otherHours?: readonly [number, number];
  /** The hour from which a clock time said with it is counted. */
  readonly clocksFrom: number;
}

const DAY_PARTS: Readonly<Record<DayPart, PartHours>> = {
  dawn: { hours: [4, 9], otherHours: [0, 9], clocksFrom: 0 },
  morning: { hours: [6, 12], otherHours: [0, 12], clocksFrom: 0 },
  midday: { hours: [12, 14], clocksFrom: 8 },
  afternoon: { hours: [12, 18], clocksFrom: 12 },
  evening: { hours: [18, 24], clocksFrom: 13 },
  night: { hours: [18, 30], otherHours: [18, 24], clocksFrom: 17 },
  am: { hours: [0, 12], clocksFrom: 0 },
  pm: { hours: [12, 24], clocksFrom: 12 },
  office: { hours: [9, 17], clocksFrom: 7 },
};

/** A time of day, or a stretch of one, in seconds from the start of its day. It may run into the next. */
interface Hours {
  readonly from: Pick<ClockTime, "sec" | "nano"> | null;
  readonly to: Pick<ClockTime, "sec" | "nano"> | null;
  readonly notes: readonly Note[];
}

/** A skipped or doubled wall time, as the error words it. */
export interface ClockChangeNote extends Note {
  readonly fault: string;
}

/** The instant at which the zone's clocks show a wall time, or the two that a skipped or doubled one could mean. */
function instantsOf(wall: WallTime, unit: Meaning["unit"], scope: Scope): Closed[] {
  const { zone, typed, field } = scope;
  expectWritable(atOffset(wall, 0), typed, field);
  const instants = instantsAt(wall, zone);
  if (instants.length === 1) return [pointAt(instants[0] as Timestamp, unit)];
  const fault = `${zone.name} ${instants.length === 0 ? "skips" : "repeats"} ${formatWallTime(wall)}`;
  return (["earlier", "later"] as const).map((option) => {
    const note: ClockChangeNote = { about: "offset", option, standing: "doubtful", fault };
    return pointAt(resolveWallTime(wall, zone, option), unit, [note]);
  });
}

export function evaluateStamp({ time, text }: Node<"stamp">, scope: Scope): Meaning[] {
  if (time.flaw) throw flawError(time.flaw, text, scope.field);
  const unit = time.unit === "second" ? "s" : "m";
  return time.offsetSec === undefined ? instantsOf(time, unit, scope) : [pointAt(atOffset(time, time.offsetSec), unit)];
}

/** The first time at or after `earliest` that a clock shows this. */
function firstFrom(earliest: number, { sec, nano, style }: ClockTime): Pick<ClockTime, "sec" | "nano"> {
  const period = style === "either" ? HALF_DAY : SEC_PER_DAY;
  return { sec: sec + Math.ceil((earliest - sec) / period) * period, nano };
}

/** "In the morning at 9pm", and "in the evening at 8am". A night has hours on both sides of midnight. */
const contradicts = (part: DayPart | undefined, { sec, style }: ClockTime): boolean =>
  ((part === "morning" || part === "dawn") && sec >= 13 * HOUR) ||
  ((part === "afternoon" || part === "evening") && style === "12h" && sec >= HOUR && sec < 11 * HOUR);

/** What a clock time can mean by itself. `isAsWritten` says that the manual reads it on the 24-hour clock. */
function halvesOf(clock: ClockTime, part: DayPart | undefined, isAsWritten: boolean): Hours[] {
  const at = (sec: number, notes = NO_NOTES): Hours => {
    const time = { sec, nano: clock.nano };
    return { from: time, to: time, notes };
  };
  if (part) {
    // "Friday night at 1am" is on Saturday, but "Friday night at 4pm" is not.
    const isInSmallHours = part === "night" && clock.sec < 6 * HOUR;
    const isDefinite = (clock.style === "12h" || clock.style === "24h") && !isInSmallHours;
    return [at(isDefinite ? clock.sec : firstFrom(DAY_PARTS[part].clocksFrom * HOUR, clock).sec)];
  }
  if (clock.style === "midnight")
    return [SEC_PER_DAY, 0].map((sec, n) => at(sec, [{ about: "day", option: `midnight ${n}`, oddness: n }]));
  if (clock.style !== "either") return [at(clock.sec)];
  return [0, HALF_DAY].map((half) => {
    const sec = (clock.sec % HALF_DAY) + half;
    const standing = isAsWritten && sec !== clock.sec ? "other" : undefined;
    const oddness = sec >= WAKING_HOURS.from && sec < WAKING_HOURS.to ? 0 : 1;
    return at(sec, [{ about: "am-pm", option: half ? "pm" : "am", standing, oddness }]);
  });
}

function stretchesOf(start: ClockTime, said: ClockTime, part: DayPart | undefined, isAsWritten: boolean): Hours[] {
  const isOn24hClock = start.style === "24h" && (start.sec >= 13 * HOUR || said.sec >= 10 * HOUR);
  const end: ClockTime = said.style === "either" && isOn24hClock ? { ...said, style: "24h" } : said;
  const from = (sec: number, notes = NO_NOTES): Hours => ({
    from: { sec, nano: start.nano },
    to: firstFrom(sec, end),
    notes,
  });
  if (start.style === "midnight") return [from(part === "night" ? SEC_PER_DAY : 0)];
  if (start.style === "either" && (end.style === "12h" || end.style === "midnight") && part !== "night") {
    // `2-4pm` starts at 2pm, and `11-1pm` at 11am: the nearest such time before the end.
    return [from((firstFrom(end.sec - HALF_DAY + 1, start).sec + SEC_PER_DAY) % SEC_PER_DAY)];
  }
  if (end.style === "24h" && !part) return [from(start.sec)];
  const crossesNoon = end.style === "either" && end.sec % HALF_DAY < start.sec % HALF_DAY;
  return halvesOf(start, part, isAsWritten || crossesNoon).map((half) => from(half.from?.sec ?? 0, half.notes));
}

/** Midnight is left to the day itself, as clocks may skip it. */
const edgeAt = (hour: number): Hours["from"] => (hour % 24 === 0 ? null : { sec: hour * HOUR, nano: 0 });

/** "This morning after 9" ends with the morning. */
function toEndOf(part: DayPart | undefined, { from, notes }: Hours): Hours {
  const last = part ? DAY_PARTS[part].hours[1] : 0;
  return { from, to: last * HOUR > (from?.sec ?? 0) ? edgeAt(last) : null, notes };
}

/** "Tonight before 9" starts with the night. */
function fromStartOf(part: DayPart | undefined, { to, notes }: Hours): Hours {
  const first = part ? DAY_PARTS[part].hours[0] : 0;
  return { from: first * HOUR < (to?.sec ?? 0) ? edgeAt(first) : null, to, notes };
}

/** People also pad an hour of the 12-hour clock: "this evening at 07:30". The small hours of a night are as written. */
function unpadded(time: Node<"time">): Node<"time"> {
  const least = time.part === "night" ? 6 * HOUR : HOUR;
  const isPadded = (clock?: ClockTime): boolean =>
    clock?.style === "24h" && clock.sec >= least && clock.sec < 13 * HOUR;
  if (!time.part || !isPadded(time.at ?? time.after ?? time.before)) return time;
  const [at, after, before] = [time.at, time.after, time.before].map(
    (clock): ClockTime | undefined => clock && (isPadded(clock) ? { ...clock, style: "either" } : clock),
  );
  return { ...time, at, after, before };
}

function hoursOf({ at, after, before, part, on }: Node<"time">, scope: Scope): Hours[] {
  // A window reads `2:30` as 02:30. Elsewhere only `10:30`, which a 24-hour clock cannot write otherwise, is so read.
  const isAsWritten = (clock: ClockTime): boolean => clock.unit !== "h" && (scope.isWindow || clock.sec >= 10 * HOUR);
  if (at && contradicts(part, at)) return [];
  if (at)
    return halvesOf(at.style === "midnight" && !on && !part ? { ...at, style: "24h" } : at, part, isAsWritten(at));
  if (after && before) return stretchesOf(after, before, part, isAsWritten(after));
  if (after) return halvesOf(after, part, isAsWritten(after)).map((half) => toEndOf(part, half));
  if (before) return halvesOf(before, part, isAsWritten(before)).map((half) => fromStartOf(part, half));
  const { hours, otherHours } = DAY_PARTS[part as DayPart];
  return (otherHours ? [hours, otherHours] : [hours]).map(([from, to], n) => ({
    from: edgeAt(from),
    to: edgeAt(to),
    notes: [{ about: "extent", option: `hours ${n}`, standing: n > 0 ? "other" : undefined, isApproximate: true }],
  }));
}

export function evaluateTime(time: Node<"time">, scope: Scope, evaluate: Evaluate): Meaning[] {
  const clocks = [time.at, time.after, time.before];
  const unit = (["s", "m"] as const).find((finest) => clocks.some((clock) => clock?.unit === finest)) ?? "h";
  const days: Days[] = time.on
    ? daysOf(time.on, scope, evaluate)
    : [-1, 0, 1].map((n) => oneDay(nearOf(scope) + n, DAY));
  const endsOf = (day: EpochDay, clock: Hours["from"], otherwise: EpochDay): Closed[] =>
    clock ? instantsOf({ wallSec: day * SEC_PER_DAY + clock.sec, nano: clock.nano }, unit, scope) : [oneDay(otherwise)];
  const found: Meaning[] = [];
  for (const hours of hoursOf(unpadded(time), scope)) {
    for (const day of days) {
      // The day of "in 2 days" is an aside when it stands alone, but not under a clock time.
      const dayNotes = day.notes.filter((note) => note.option !== "whole d");
      for (const start of endsOf(day.from, hours.from, day.from)) {
        const notes = [...dayNotes, ...hours.notes, ...start.notes];
        if (hours.from === hours.to && hours.from) found.push({ from: start.from, to: start.from, unit, notes });
        else {
          for (const end of endsOf(day.from, hours.to, day.from + 1)) {
            found.push({ from: start.from, to: end.from, unit, notes: [...notes, ...end.notes] });
          }
        }
      }
    }
  }
  return found;
}
