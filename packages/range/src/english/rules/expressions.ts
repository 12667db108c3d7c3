import { coreOf, isInDays, sizeOf } from "../../readings/shape.js";
import {
  type ClockTime,
  either,
  NOW,
  type Node,
  noted,
  roughly,
  type SaidLength,
  shift,
  type When,
} from "../../readings/tree.js";
import { phrase } from "../matching/phrase.js";
import { anyOf, both, type Rule, where, wordIn } from "../matching/rule.js";
import { clock, lateHours, looseClock } from "./clocks.js";
import { span, within } from "./compounds.js";
import { dateOf, dayNumber, monthAndDay } from "./dates.js";
import { isoLength, length, lengthOf, singularUnit, unitWord } from "./lengths.js";
import { moment } from "./moments.js";
import { about, digits, endsClause, wholeNumber } from "./numbers.js";
import { betweenOffsets } from "./offsets.js";
import { cycle, direction, spanUnit, unitAway } from "./spans.js";

const rolling = (by: SaidLength, sign: 1 | -1): When => ({ type: "rolling", length: by, sign });

const wholeUnits = (by: SaidLength, sign: 1 | -1): When | undefined =>
  by.amounts.length === 1 && isInDays(by) ? { type: "rolling", length: by, sign, isWhole: true } : undefined;

const aside = (when: When, about: "rolling" | "calendar"): When =>
  noted(when, { about, option: about, standing: "other" });

/** Quarters are counted on the calendar, and other units from now. */
function lastOrNext(by: SaidLength, sign: 1 | -1): When {
  const inQuarters = by.amounts[0]?.unit === "Q" ? wholeUnits(by, sign) : undefined;
  return inQuarters ? either(inQuarters, aside(rolling(by, sign), "rolling")) : rolling(by, sign);
}

// In "the last 3 months and 2 days ago", the days are another time's.
const countedLength = where(length, (tokens, end) => tokens[end]?.key !== "ago");
const one = phrase`${singularUnit}`.as((unit) => lengthOf(1, unit));

const rollingWindow = anyOf<When>(
  phrase`the? ${direction} ${wholeNumber} calendar|full|whole|complete ${unitWord}`.as((sign, count, unit) =>
    wholeUnits(lengthOf(count, unit), sign),
  ),
  phrase`the|these|this? past|trailing|rolling ${anyOf(countedLength, one)}`.as((by) => rolling(by, -1)),
  phrase`the? most_recent|recent|latest ${countedLength}`.as((by) => lastOrNext(by, -1)),
  phrase`the|these? ${direction} ${countedLength}`.as((sign, by) => lastOrNext(by, sign)),
  phrase`the? ${wholeNumber} ${direction} ${where(unitWord, (tokens, end) => tokens[end - 1]?.key.endsWith("s") === true)}`.as(
    (count, sign, unit) => lastOrNext(lengthOf(count, unit), sign),
  ),
  phrase`the? ${direction} half -? hour`.as((sign) => rolling(lengthOf(30, ["m", 1]), sign)),
  phrase`the? ${direction} ${one}`.as((sign, by) => rolling(by, sign)),
  phrase`since ${length}`.as((by) => (by.style === "words" ? undefined : rolling(by, -1))),
  phrase`within|in_the_space_of ${length}`.as((by) => rolling(by, 1)),
  phrase`within_the_hour`.as(() => rolling(lengthOf(1, ["h", 1]), 1)),
  phrase`within the ${spanUnit}`.as((unit) => ({ type: "portion", portion: "rest", of: cycle(unit, 0) })),
  phrase`in less_than|under|at_most|no_more_than ${length}`.as((by) => rolling(by, 1)),
  phrase`less_than|under|at_most|no_more_than ${length} ago`.as((by) => rolling(by, -1)),
  phrase`less_than|under|at_most|no_more_than ${length} from_now|from_today|away`.as((by) => rolling(by, 1)),
  phrase`newer_than ${length}`.as((by) => rolling(by, -1)),
  phrase`${wordIn({ "-": -1, "+": 1 } as const)} ${length}`.as((sign, by) =>
    by.style === "words" ? undefined : rolling(by, sign),
  ),
);

const longUnit = wordIn({ week: "w", month: "M", quarter: "Q", year: "y" } as const);
const unsettled = anyOf<1 | -1>(
  phrase`the|this last`.as(() => -1),
  phrase`the_next|the_coming|the_upcoming|this_coming|this_upcoming|coming|upcoming`.as(() => 1),
);

const oneUnit = anyOf<When>(
  phrase`${wordIn({ last: -1, next: 1 } as const)} ${longUnit}`.as((sign, unit) =>
    either(cycle(unit, sign), aside(rolling(lengthOf(1, [unit, 1]), sign), "rolling")),
  ),
  // "The last week" and "the coming week" are the calendar's to some, and seven days to others.
  phrase`${unsettled} ${longUnit}`.as((sign, unit) =>
    either(
      noted(rolling(lengthOf(1, [unit, 1]), sign), { about: "rolling", option: "rolling" }),
      noted(cycle(unit, sign), { about: "calendar", option: "calendar" }),
    ),
  ),
);

const side = anyOf<1 | -1>(
  phrase`after|from|past`.as(() => 1),
  phrase`before|prior_to|ahead_of`.as(() => -1),
);

/** A time that can be one end of a range. */
const point = anyOf<When>(
  moment,
  phrase`${length} ${side} ${moment}`.as((by, sign, from) => shift(from, sign, by)),
  unitAway,
);

const bareDay = phrase`the? ${dayNumber}`.as((day) => dateOf(undefined, undefined, day));
const bareClock = phrase`${anyOf(clock, where(looseClock, endsClause))}`.as((at): When => ({ type: "time", at }));

const hasClock = (when: When): boolean => {
  const core = coreOf(when);
  return core.type === "time" || core.type === "now" || core.type === "stamp";
};

/** Joins two ends. What one of them alone says of its zone, or of its week, month or year, holds for both. */
function rangeOf(from: When, to: When): When | undefined {
  const [start, end] = [from, to].map(coreOf) as [When, When];
  if ([start, end].some((core) => core.type === "time" && (core.after ?? core.before))) return undefined;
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
  rangesWith(toOrDash),
  phrase`${point} / ${point}`.as(slashRange),
  phrase`${point} / ${bareClock}`.as((from, to) => (hasClock(from) ? slashRange(from, to) : undefined)),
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
  hasClock(of) || (isInDays(by) && sizeOf(of) === "d") ? lasting(by, 1, of) : undefined;

/** "The 3 days before Christmas" stop short of it. */
function stretchBeside(by: SaidLength, sign: 1 | -1, of: When): When | undefined {
  if (hasClock(of)) return lasting(by, sign, of);
  return sizeOf(of) && isInDays(by) ? lasting(by, sign, shift(of, sign, lengthOf(1, ["d", 1]))) : undefined;
}

const eitherSideOf = (by: SaidLength, of: When): When | undefined =>
  hasClock(of) || (sizeOf(of) === "d" && isInDays(by)) ? rangeOf(shift(of, -1, by), shift(of, 1, by)) : undefined;

const starting = phrase`starting|beginning|commencing from|on|at|in?`.as(() => true);

const range = anyOf<When>(
  phrase`from|starting|starting_from|between? ${twoEnds} inclusive?`.as((when) => when),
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
  phrase`within ${length} of ${point}`.as(eitherSideOf),
  phrase`${length} either_side_of ${point}`.as(eitherSideOf),
  phrase`${span} ,? for ${length} from|at|starting_at ${bareClock}`.as((on, by, at) =>
    sizeOf(on) === "d" && at.type === "time" ? lasting(by, 1, { ...at, on }) : undefined,
  ),
);

const openSide = anyOf<Node<"open">["side"]>(
  phrase`ever? since`.as(() => "since"),
  phrase`on_or_after|at_or_after|no_earlier_than|not_before|as_of|effective`.as(() => "from"),
  phrase`${starting}`.as(() => "from"),
  phrase`on_or_before|at_or_before|no_later_than|not_later_than|by|through|up_to_and_including`.as(() => "by"),
  phrase`anytime|any_time|sometime? after|later_than|post_-`.as(() => "after"),
  phrase`anytime|any_time|sometime? before|prior_to|earlier_than|ahead_of|pre_-`.as(() => "before"),
  phrase`until|up_to|up_until`.as(() => "until"),
);

const open = (to: Node<"open">["side"], of: When): When | undefined => {
  const core = coreOf(of);
  return core.type === "time" && (core.after ?? core.before) ? undefined : { type: "open", side: to, of };
};

const openEnded = anyOf<When>(
  phrase`${openSide} ${point}`.as(open),
  phrase`${openSide} ${bareClock}`.as(open),
  phrase`from? ${point} onwards|and_after|or_later|and_later|or_after|forward|at_the_earliest`.as((of) =>
    open("from", of),
  ),
  where(
    phrase`from ${point} on`.as((of) => open("from", of)),
    endsClause,
  ),
  phrase`${point} or_earlier|or_before|and_earlier|at_the_latest`.as((of) => open("by", of)),
  phrase`more_than|over|at_least|longer_than ${length} ago`.as((by) => open("before", shift(NOW, -1, by))),
  phrase`older_than ${length}`.as((by) => open("before", shift(NOW, -1, by))),
  phrase`more_than|over|at_least ${length} from_now|from_today|away`.as((by) => open("from", shift(NOW, 1, by))),
  phrase`in more_than|over|at_least ${length}`.as((by) => open("from", shift(NOW, 1, by))),
  // "Logs from Monday" are that day's, or all since.
  phrase`from ${point}`.as((of) => {
    const onwards = open("from", of);
    return onwards && sizeOf(of)
      ? either(of, noted(onwards, { about: "extent", option: "onwards", oddness: 3 }))
      : onwards;
  }),
);

const bareLength = phrase`${about} ${length} long?`.as((isRough, by): When => {
  const when: When = { type: "length", length: by };
  return isRough ? roughly(when) : when;
});

/** `15h` and "1500 hours" are lengths, or else times of day. */
const orClock = (asLength: When, at: ClockTime): When =>
  either(asLength, noted({ type: "time", at }, { about: "extent", option: "clock", standing: "other" }));

/** All that the grammar reads. */
export const expression: Rule<When> = anyOf<When>(
  oneUnit,
  moment,
  rollingWindow,
  betweenOffsets,
  range,
  openEnded,
  point,
  both(bareLength, lateHours, orClock),
  bareLength,
  phrase`on ${monthAndDay("-.")}`.as((date) => date),
);
