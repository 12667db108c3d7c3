import { coreOf, isInDays, sizeOf } from "../../readings/shape.js";
import { NOW, roughly, type SaidLength, shift, TODAY, type When } from "../../readings/tree.js";
import { phrase } from "../matching/phrase.js";
import { anyOf, type Rule, where, wordIn } from "../matching/rule.js";
import type { Token } from "../tokens.js";
import { clock, looseClock, onTheHour } from "./clocks.js";
import { span, within } from "./compounds.js";
import { dateOf, dayNumber } from "./dates.js";
import { isoLength, length, lengthOf } from "./lengths.js";
import { moment } from "./moments.js";
import { digits, endsClause } from "./numbers.js";
import { one } from "./rolling.js";
import { unitAway } from "./spans.js";

const side = anyOf<1 | -1>(
  phrase`after|from|past|later_than`.as(() => 1),
  phrase`before|prior_to|ahead_of|earlier_than|sooner_than|short_of|shy_of`.as(() => -1),
);

const hasClock = (when: When): boolean => {
  const core = coreOf(when);
  return core.type === "time" || core.type === "now" || core.type === "stamp";
};

/** Whether a length can be counted from a time. "Tomorrow plus 2 hours" does not say from when. */
const countsFrom = (by: SaidLength, of: When): boolean => hasClock(of) || (sizeOf(of) === "d" && isInDays(by));

const sum = (from: When, sign: 1 | -1, by: SaidLength): When | undefined =>
  !isStretch(from) && countsFrom(by, from) ? shift(from, sign, by) : undefined;

/** "3pm plus 30 minutes for travel" is still at 3pm. */
const hasNoPurpose = (tokens: readonly Token[], end: number): boolean =>
  endsClause(tokens, end) && !/^(for|of|to)$/.test(tokens[end]?.key ?? "");

/** A time that can be one end of a range. */
export const point: Rule<When> = anyOf<When>(
  moment,
  phrase`${length} ${side} ${moment}`.as((by, sign, from) => shift(from, sign, by)),
  phrase`${moment} ${wordIn({ "+": 1, plus: 1, minus: -1 } as const)} ${where(length, hasNoPurpose)}`.as(sum),
  // After any other time, a dash may bring in how long it lasts.
  phrase`today - ${length}`.as((by) => sum(TODAY, -1, by)),
  unitAway,
);

const bareDay = phrase`the? ${dayNumber}`.as((day) => dateOf(undefined, undefined, day));
export const bareClock: Rule<When> = phrase`${anyOf(clock, where(looseClock, endsClause))}`.as(
  (at): When => ({ type: "time", at }),
);

/** Whether a time has ends of its own, as "2-4pm" has. */
export function isStretch(when: When): boolean {
  const core = coreOf(when);
  return core.type === "time" && (core.after ?? core.before) !== undefined;
}

/** Joins two ends. What one of them alone says of its zone, or of its week, month or year, holds for both. */
function rangeOf(from: When, to: When): When | undefined {
  if (isStretch(from) || isStretch(to)) return undefined;
  if (to.type === "zoned" && from.type !== "zoned") return { ...to, of: { type: "range", from, to: to.of } };
  if (from.type === "zoned" && to.type !== "zoned") return { ...from, of: { type: "range", from: from.of, to } };
  return { type: "range", from, to };
}

const dayRange = (from: When, to: When): When | undefined =>
  sizeOf(from) === "d" && sizeOf(to) === "d" ? rangeOf(from, to) : undefined;

/** Each way to write two ends, with `joiner` between them. */
function rangesWith(joiner: Rule<unknown>): Rule<When> {
  return anyOf<When>(
    // "July 13-15, 2026" and "4-23 next month" say the rest once.
    phrase`${anyOf(span, bareDay)} ${joiner} ${bareDay} ,|of|in? ${span}`.as((from, _, to, outer) => {
      const isOneMonth = from.type === "date" && to.type === "date" && (from.day ?? 32) <= (to.day ?? 0);
      const start = isOneMonth ? within(from, outer) : undefined;
      return start && rangeOf(start, to);
    }),
    phrase`${point} ${joiner} ${point}`.as((from, _, to) => rangeOf(from, to)),
    phrase`${bareDay} ${joiner} ${span}`.as((from, _, to) =>
      coreOf(to).type === "date" || coreOf(to).type === "within" ? dayRange(from, to) : undefined,
    ),
    phrase`${span} ${joiner} ${bareDay}`.as((from, _, to) =>
      coreOf(from).type === "cycle" ? undefined : dayRange(from, to),
    ),
    phrase`${point} ${joiner} ${bareClock}`.as((from, _, to) => (hasClock(from) ? rangeOf(from, to) : undefined)),
    phrase`${point} ${joiner} date|present|the_present|today_date`.as((from) => rangeOf(from, NOW)),
  );
}

const toOrDash = phrase`to|-|..|until|through|up_to|up_until|through_to|tilde|-_>`.as(() => true);
/** "3pm ET / 12pm PT" is one time, said twice. */
const slashRange = (from: When, to: When): When | undefined =>
  from.type === "zoned" && from.of.type === "time" ? undefined : rangeOf(from, to);

const twoEnds = anyOf(
  phrase`${point} / ${point}`.as(slashRange),
  phrase`${point} / ${bareClock}`.as((from, to) => (hasClock(from) ? slashRange(from, to) : undefined)),
  rangesWith(toOrDash),
);

const lasting = (by: SaidLength, sign: 1 | -1, of: When): When => {
  const core = coreOf(of);
  // In "Friday from 9:30 for 2 hours", 9:30 is where it starts.
  const start =
    core === of && core.type === "time" && core.after && !core.before
      ? { ...core, at: core.after, after: undefined }
      : of;
  return { type: "lasting", length: by, sign, of: start };
};

/** "Tomorrow for 30 minutes" does not say which. */
const lastingFrom = (by: SaidLength, of: When): When | undefined =>
  countsFrom(by, of) ? lasting(by, 1, of) : undefined;

/** "The 3 days before Christmas" stop short of it. */
function stretchBeside(by: SaidLength, sign: 1 | -1, of: When): When | undefined {
  if (hasClock(of)) return lasting(by, sign, of);
  return sizeOf(of) && isInDays(by) ? lasting(by, sign, shift(of, sign, lengthOf(1, ["d", 1]))) : undefined;
}

const eitherSideOf = (by: SaidLength, of: When): When | undefined =>
  countsFrom(by, of) ? rangeOf(shift(of, -1, by), shift(of, 1, by)) : undefined;

/** "The last 2 hours of yesterday". */
function edgeOfDay(sign: 1 | -1, by: SaidLength, on: When): When | undefined {
  const edge: When = { type: "time", on, at: onTheHour(sign > 0 ? 0 : 24) };
  return sizeOf(on) === "d" && !isInDays(by) ? lasting(by, sign, edge) : undefined;
}

export const starting: Rule<true> = phrase`starting|beginning|commencing from|on|at|in?`.as(() => true);

/** A range whose end is named, and left out. */
function rangeShortOf(from: When, to: When): When | undefined {
  if (hasClock(to)) return rangeOf(from, to);
  return sizeOf(to) === "d" ? dayRange(from, shift(to, -1, lengthOf(1, ["d", 1]))) : undefined;
}

/** Two ends, or one end and a length. */
export const range: Rule<When> = anyOf<When>(
  phrase`from|starting|starting_from|between? ${twoEnds} inclusive?`.as((when) => when),
  phrase`from? ${point} ,? up_to|up_until|until|to ,? but? not_including|excluding ,? ${point}`.as(rangeShortOf),
  phrase`since ${point} until|to|through ${point}`.as(rangeOf),
  phrase`in? between ${rangesWith(phrase`and`.as(() => true))} inclusive?`.as((when) => when),
  phrase`after|later_than ${point} ,? but|and before|earlier_than ${point}`.as((from, to) =>
    hasClock(from) && hasClock(to) ? rangeOf(from, to) : undefined,
  ),
  phrase`${digits(1900, 2199)} ~ - ~ ${digits(13, 99)}`.as((from, to) =>
    to > from % 100 ? rangeOf(dateOf(from), dateOf(from - (from % 100) + to)) : undefined,
  ),
  phrase`${point} /|..|to ${isoLength}`.as((of, by) => lasting(by, 1, of)),
  phrase`${isoLength} /|..|to ${point}`.as((by, of) => lasting(by, -1, of)),
  phrase`from|starting|starting_from|starting_at|starting_on? ${point} ,? for|lasting ${length}`.as((of, by) =>
    lastingFrom(by, of),
  ),
  phrase`for ${length} ,? from|on|at? ${point}`.as(lastingFrom),
  phrase`${starting} ${point} ,? and? ending|finishing on|at|in? ${point}`.as((_, from, to) => rangeOf(from, to)),
  phrase`for|the? ${anyOf(length, one)} ,? ${starting} ${anyOf(point, bareClock)}`.as((by, _, of) =>
    lasting(by, 1, of),
  ),
  phrase`for|the? ${anyOf(length, one)} ,? ending|ended|leading_up_to|up_to on|at|in|with? ${point}`.as((by, of) =>
    lasting(by, -1, of),
  ),
  phrase`the ${length} to ${point}`.as((by, of) => (isInDays(by) ? lasting(by, -1, of) : undefined)),
  phrase`the ${length} ${wordIn({ after: 1, following: 1, before: -1, preceding: -1 } as const)} ${point}`.as(
    stretchBeside,
  ),
  phrase`the hour ${wordIn({ after: 1, before: -1 } as const)} ${point}`.as((sign, of) =>
    stretchBeside(lengthOf(1, ["h", 1]), sign, of),
  ),
  phrase`the ${wordIn({ first: 1, last: -1, final: -1 } as const)} ${anyOf(length, one)} of ${span}`.as(edgeOfDay),
  phrase`${point} ,? ±|+_/_-|+_-|plus_or_minus|give_or_take ${length}`.as((of, by) => eitherSideOf(by, of)),
  phrase`the ${length} around ${point}`.as((by, of) => {
    const widest = eitherSideOf(by, of);
    return widest && roughly(widest);
  }),
  phrase`within ${length} of ${point}`.as(eitherSideOf),
  phrase`${length} either_side_of ${point}`.as(eitherSideOf),
  phrase`${span} ,? for ${length} from|at|starting_at ${bareClock}`.as((on, by, at) =>
    sizeOf(on) === "d" && at.type === "time" ? lasting(by, 1, { ...at, on }) : undefined,
  ),
);
