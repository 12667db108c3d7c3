import { isShorter } from "../../readings/measures.js";
import { coreOf, cycleOf, isCalendarUnit, isInDays, sizeOf } from "../../readings/shape.js";
import {
  type Counted,
  type Portion,
  type SaidLength,
  type SpanUnit,
  shift,
  TODAY,
  type When,
} from "../../readings/tree.js";
import { UNIT_WORDS } from "../lexicon.js";
import { phrase } from "../matching/phrase.js";
import { anyOf, maybe, type Rule, token, where, wordIn } from "../matching/rule.js";
import { dateOf } from "./dates.js";
import { length, lengthOf, singularUnit } from "./lengths.js";
import { namedDay } from "./named-days.js";
import { digits, endsClause, ordinal, small, wholeNumber, year } from "./numbers.js";
import { cycle, direction, simpleSpan, spanUnit, unitAway, weekdayName } from "./spans.js";

/** Whether a span has an `nth` such unit. Any longer than a day has two halves. */
function hasNth(of: When, nth: number, unit: Counted): boolean {
  if (unit === "H") return Math.abs(nth) <= 2 && isShorter("d", sizeOf(of));
  const size = typeof unit === "number" || unit === "working-day" ? "d" : unit;
  return isShorter(size, sizeOf(of)) || coreOf(of).type === "range";
}

/** Around "May" or "the 5th", "3 years ago" and "in 2 months" stand for that whole year or month. */
function periodOf(outer: When, unit: SpanUnit | undefined): When {
  if (outer.type !== "shift" || outer.from.type !== "now" || (unit !== "y" && unit !== "M")) return outer;
  const [amount, more] = outer.length.amounts;
  return amount?.unit === unit && !more && !outer.length.isVague ? cycle(unit, outer.sign * amount.count) : outer;
}

/** One time inside another that says which it is: "Tuesday next week", "March of last year", "Friday, May 1". */
export function within(inner: When, said: When): When | undefined {
  const outer = periodOf(said, cycleOf(inner));
  const size = sizeOf(outer);
  if (inner.type === "weekday") {
    const fits =
      size === "d"
        ? !["weekday", "within"].includes(coreOf(outer).type)
        : (size === "w" || size === "weekend") && !inner.which;
    return fits ? { type: "within", inner: { type: "weekday", weekday: inner.weekday }, outer } : undefined;
  }
  if (!size || cycleOf(inner) !== size) return undefined;
  // A weekday is checked against the whole date.
  const date = inner.type === "within" && inner.inner.type === "weekday" ? within(inner.outer, outer) : undefined;
  return inner.type === "within" && date ? { ...inner, outer: date } : { type: "within", inner, outer };
}

const place = anyOf(
  ordinal,
  phrase`last|final`.as(() => -1),
  phrase`penultimate|next_to_last|next_-_to_-_last`.as(() => -2),
  phrase`${ordinal} -? to? -? last`.as((nth) => -nth),
);

const counted = anyOf<Counted>(
  spanUnit,
  weekdayName,
  phrase`full|whole ${spanUnit}`.as((unit) => unit),
  phrase`half`.as(() => "H"),
  phrase`business_day|working_day|workday|weekday`.as(() => "working-day"),
);

const pluralUnit = token(["days", "weeks", "months", "quarters"], ({ key }) => UNIT_WORDS[key]?.[0] as SpanUnit);

const portion = anyOf<Portion>(
  phrase`the? very? start|beginning of?`.as(() => "start"),
  phrase`the? very? end|close of|in?`.as(() => "end"),
  phrase`the? middle|mid of|in|-?`.as(() => "middle"),
  phrase`early|earlier_part_of in|-?`.as(() => "early"),
  phrase`late|later_part_of in|-?`.as(() => "late"),
  phrase`the? rest|remainder|remaining|balance of?`.as(() => "rest"),
  phrase`later on|in?`.as(() => "rest"),
  phrase`earlier|so_far in?`.as(() => "so-far"),
);

const third = wordIn({ early: "early", mid: "middle", late: "late" } as const);

function portionOf(part: Portion, of: When): When | undefined {
  const size = sizeOf(of);
  const isFromNow = part === "rest" || part === "so-far";
  if (isFromNow ? !size : size === "d" || !(size || coreOf(of).type === "range")) return undefined;
  return { type: "portion", portion: part, of };
}

const thisUnit = phrase`${spanUnit}`.as((unit) => cycle(unit, 0));
const side = anyOf<1 | -1>(
  phrase`after|following`.as(() => 1),
  phrase`before|prior_to|preceding|ahead_of`.as(() => -1),
);

const sideOrFrom = anyOf(
  side,
  phrase`from|since`.as((): 1 => 1),
);

/** The number before "Fridays" is a count, but that before "Friday" may be an hour. */
const weekdaysName = where(weekdayName, (tokens, _end, start) => /days$/i.test(tokens[start]?.text ?? ""));

function weekdayBeside(nth: number | undefined, weekday: number, sign: 1 | -1, from: When): When | undefined {
  const count = sign * (nth ?? 1);
  return sizeOf(from) && count ? { type: "occurrence", of: { type: "weekday", weekday }, count, from } : undefined;
}

const unitAround = (unit: SpanUnit, of: When): When | undefined =>
  sizeOf(of) === "d" && unit !== "d" ? { type: "around", unit, of, offset: 0 } : undefined;

const nearness = phrase`${maybe(ordinal)} closest|nearest`.as((nth = 1) => nth);
const recurring = anyOf<When>(
  phrase`${weekdayName}`.as((weekday) => ({ type: "weekday", weekday })),
  namedDay,
);

const nearestOf = (of: When, nth: number, to: When): When | undefined =>
  sizeOf(to) === "d" ? { type: "nearest", of, nth, to } : undefined;

/** The length from this unit to another, as a year is to "last year". */
export function stepTo(when: When): { sign: 1 | -1; by: SaidLength } | undefined {
  if (when.type !== "cycle" || when.offset === 0 || !isCalendarUnit(when.unit)) return undefined;
  // An ISO length steps by the calendar, and so keeps the time of day over a clock change.
  const by: SaidLength = { ...lengthOf(Math.abs(when.offset), [when.unit, 1]), style: "iso" };
  return { sign: when.offset < 0 ? -1 : 1, by };
}

/** "This day last year" and "the same week last month". */
function sameUnitIn(unit: SpanUnit, other: When): When | undefined {
  const step = stepTo(other);
  if (!step || !isShorter(unit, sizeOf(other))) return undefined;
  const day = shift(TODAY, step.sign, step.by);
  return unitAround(unit, day) ?? day;
}

/** The phrases that are built on a smaller one, and that smaller one itself. */
function compoundsOf(span: Rule<When>): Rule<When> {
  const period = anyOf(span, unitAway);
  return anyOf<When>(
    span,
    phrase`the? ${place} ${counted} of|in|,? ${period}`.as((nth, unit, of) =>
      hasNth(of, nth, unit) ? { type: "nth", nth, count: 1, counted: unit, of } : undefined,
    ),
    phrase`the? ${wordIn({ first: 1, last: -1, final: -1 })} ${wholeNumber} ${pluralUnit} of|in ${span}`.as(
      (nth, count, unit, of) =>
        hasNth(of, nth, unit) && count > 0 ? { type: "nth", nth, count, counted: unit, of } : undefined,
    ),
    phrase`${simpleSpan} ,|-|of|in|from|on|for? the? ${span}`.as(within),
    phrase`${simpleSpan} of|in ${unitAway}`.as(within),
    phrase`day ${anyOf(small(1, 31), digits(32, 366))} of ${period}`.as((nth, of) =>
      hasNth(of, nth, "d") ? { type: "nth", nth, count: 1, counted: "d", of } : undefined,
    ),
    phrase`${simpleSpan} ( ${span} )`.as((a, b) => within(a, b) ?? within(b, a)),
    phrase`${span} ,|-|'_s? on|in? ${simpleSpan}`.as((outer, inner) => within(inner, outer)),
    // "September's last day". The tokens leave the 's out.
    phrase`${simpleSpan} ${place} ${counted}`.as((of, nth, unit) =>
      (of.type === "date" || unit === "d") && hasNth(of, nth, unit)
        ? { type: "nth", nth, count: 1, counted: unit, of }
        : undefined,
    ),
    phrase`${portion} ${anyOf(period, thisUnit)}`.as(portionOf),
    phrase`${third} -? to|or? -? ${third} -? ${period}`.as((first, last, of) => {
      const [from, to] = [portionOf(first, of), portionOf(last, of)];
      return from && to && (first === "early" || last === "late") && first !== last
        ? { type: "range", from, to }
        : undefined;
    }),
    phrase`${span} so_far|thus_far|to_date|-_to_-_date`.as((of) =>
      of.type === "cycle" ? portionOf("so-far", of) : undefined,
    ),
    phrase`the? ${spanUnit} of|containing ${span}`.as((unit, of) => unitAround(unit, of)),
    phrase`w_/_c|w_/_o|wc ${span}`.as((of) => (coreOf(of).type === "date" ? unitAround("w", of) : undefined)),
    phrase`the? first of ${span}`.as((of) =>
      of.type === "cycle" && of.offset !== 0 ? portionOf("start", of) : undefined,
    ),
    phrase`the eve of ${span}`.as((day) => (sizeOf(day) === "d" ? shift(day, -1, lengthOf(1, ["d", 1])) : undefined)),
    phrase`the? weekend of ${span}`.as((of) =>
      sizeOf(of) === "w" ? { type: "nth", nth: 1, count: 1, counted: "weekend", of } : undefined,
    ),
    phrase`all_day on? ${span}`.as((day) => (sizeOf(day) === "d" ? day : undefined)),
    phrase`the? ${nearness} ${recurring} to ${span}`.as((nth, of, to) => nearestOf(of, nth, to)),
    phrase`the? ${recurring} ${nearness} to? ${span}`.as(nearestOf),
    phrase`the? ${singularUnit} ${side} ${span}`.as((unit, sign, from) =>
      unit[0] === "d" && sizeOf(from) ? shift(from, sign, lengthOf(1, unit)) : undefined,
    ),
    phrase`the? ${spanUnit} ${side} ${span}`.as((unit, offset, of) =>
      sizeOf(of) ? { type: "around", unit, of, offset } : undefined,
    ),
    phrase`the? ${maybe(ordinal)} ${weekdayName} ${side} ${span}`.as(weekdayBeside),
    phrase`${wholeNumber} ${weekdaysName} ${sideOrFrom} ${span}`.as(weekdayBeside),
    phrase`in? ${length} ${sideOrFrom} ${span}`.as((by, sign, from) => shift(from, sign, by)),
    phrase`${length} ago ${span}`.as((by, from) =>
      isInDays(by) && from.type === "cycle" && from.unit === "d" ? shift(from, -1, by) : undefined,
    ),
    // British: "a week on Friday", and "a week tomorrow".
    phrase`${length} on? ${span}`.as((by, from) => {
      const core = coreOf(from);
      const isWeeks = by.amounts.every(({ unit }) => unit === "w");
      const start: When = core.type === "weekday" && !core.which ? { type: "occurrence", of: core, count: 1 } : from;
      return isWeeks && sizeOf(from) === "d" && core.type !== "date" ? shift(start, 1, by) : undefined;
    }),
  );
}

const weekOrWeekend = wordIn({ week: "w", weekend: "weekend" } as const);

const shortForms = anyOf<When>(
  phrase`${wordIn({ wtd: "w", mtd: "M", qtd: "Q", ytd: "y" } as const)}`.as((unit) =>
    portionOf("so-far", cycle(unit, 0)),
  ),
  phrase`${thisUnit} to_date|-_to_-_date`.as((of) => portionOf("so-far", of)),
  phrase`the? ${wordIn({ eow: "w", eom: "M", eoq: "Q", eoy: "y" } as const)}`.as((unit) =>
    portionOf("end", cycle(unit, 0)),
  ),
  phrase`${wordIn({ month: "M", quarter: "Q", year: "y" } as const)} -? end`.as((unit) =>
    portionOf("end", cycle(unit, 0)),
  ),
  phrase`the? ${direction} business_day|working_day|workday|weekday`.as((sign) =>
    shift(TODAY, sign, { ...lengthOf(1, ["d", 1]), isWorking: true }),
  ),
  phrase`the? ${nearness} ${recurring}`.as((nth, of) => nearestOf(of, nth, TODAY)),
  phrase`the? ${namedDay} ${weekOrWeekend} of? ${year}`.as((day, unit, y) => {
    const inYear = within(day, dateOf(y));
    return inYear && unitAround(unit, inYear);
  }),
  phrase`the|this? ${namedDay} ${weekOrWeekend}`.as((day, unit) => unitAround(unit, day)),
  phrase`midweek`.as(() => portionOf("middle", cycle("w", 0))),
  where(
    phrase`${wordIn({ today: 0, tomorrow: 1 })} week`.as((days) => shift(cycle("d", days), 1, lengthOf(1, ["w", 1]))),
    endsClause,
  ),
  phrase`this|same|the_same|this_same ${spanUnit} ,|of? ${simpleSpan}`.as(sameUnitIn),
  phrase`today ${simpleSpan}`.as((other) => sameUnitIn("d", other)),
);

/** Any day or run of days: up to three deep, as in "the Friday after the first Monday of next month". */
export const span: Rule<When> = compoundsOf(compoundsOf(anyOf(simpleSpan, shortForms)));
