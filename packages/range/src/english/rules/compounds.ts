import { coreOf, cycleOf, sizeOf } from "../../readings/shape.js";
import type { Counted, Portion, SpanUnit, When } from "../../readings/tree.js";
import { UNIT_WORDS } from "../lexicon.js";
import { phrase } from "../matching/phrase.js";
import { anyOf, maybe, type Rule, token, wordIn } from "../matching/rule.js";
import { length, lengthOf, singularUnit } from "./lengths.js";
import { ordinal, wholeNumber } from "./numbers.js";
import { cycle, direction, simpleSpan, spanUnit, weekdayName } from "./spans.js";

const SIZES: readonly (SpanUnit | undefined)[] = ["d", "weekend", "w", "M", "Q", "H", "y"];

const isSmaller = (unit: Counted, of: When): boolean =>
  SIZES.indexOf(typeof unit === "number" || unit === "working-day" ? "d" : unit) < SIZES.indexOf(sizeOf(of)) ||
  coreOf(of).type === "range";

/** One time inside another that says which it is: "Tuesday next week", "March of last year", "Friday, May 1". */
export function within(inner: When, outer: When): When | undefined {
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
  phrase`the? very? start|beginning of|in?`.as(() => "start"),
  phrase`the? very? end|close of|in?`.as(() => "end"),
  phrase`the? middle|mid of|in|-?`.as(() => "middle"),
  phrase`early|earlier_part_of in|-?`.as(() => "early"),
  phrase`late|later_part_of in|-?`.as(() => "late"),
  phrase`the? rest|remainder|remaining|balance of?`.as(() => "rest"),
  phrase`later`.as(() => "rest"),
  phrase`earlier|so_far`.as(() => "so-far"),
);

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

/** The phrases that are built on a smaller one, and that smaller one itself. */
function compoundsOf(span: Rule<When>): Rule<When> {
  return anyOf<When>(
    span,
    phrase`the? ${place} ${counted} of|in|,? ${span}`.as((nth, unit, of) =>
      isSmaller(unit, of) ? { type: "nth", nth, count: 1, counted: unit, of } : undefined,
    ),
    phrase`the? ${wordIn({ first: 1, last: -1, final: -1 })} ${wholeNumber} ${pluralUnit} of|in ${span}`.as(
      (nth, count, unit, of) =>
        isSmaller(unit, of) && count > 0 ? { type: "nth", nth, count, counted: unit, of } : undefined,
    ),
    phrase`${simpleSpan} ,|-|of|in|from|on|for? the? ${span}`.as(within),
    phrase`${simpleSpan} ( ${span} )`.as((a, b) => within(a, b) ?? within(b, a)),
    phrase`${span} ,|-? on|in? ${simpleSpan}`.as((outer, inner) => within(inner, outer)),
    phrase`${portion} ${anyOf(span, thisUnit)}`.as(portionOf),
    phrase`${span} so_far|thus_far|to_date|-_to_-_date`.as((of) =>
      of.type === "cycle" ? portionOf("so-far", of) : undefined,
    ),
    phrase`the? ${spanUnit} of|containing ${span}`.as((unit, of) =>
      sizeOf(of) === "d" && unit !== "d" ? { type: "around", unit, of, offset: 0 } : undefined,
    ),
    phrase`the? ${singularUnit} ${side} ${span}`.as((unit, sign, from) =>
      unit[0] === "d" && sizeOf(from) ? { type: "shift", length: lengthOf(1, unit), sign, from } : undefined,
    ),
    phrase`the ${spanUnit} ${side} ${span}`.as((unit, offset, of) =>
      sizeOf(of) && unit !== "weekend" ? { type: "around", unit, of, offset } : undefined,
    ),
    phrase`the? ${maybe(ordinal)} ${weekdayName} ${side} ${span}`.as((nth = 1, weekday, sign, from) =>
      sizeOf(from) ? { type: "occurrence", of: { type: "weekday", weekday }, count: sign * nth, from } : undefined,
    ),
    phrase`in? ${length} ${anyOf(
      side,
      phrase`from|since`.as((): 1 => 1),
    )} ${span}`.as((by, sign, from) => ({ type: "shift", length: by, sign, from })),
    // British: "a week on Friday", and "a week tomorrow".
    phrase`${length} on? ${span}`.as((by, from) => {
      const core = coreOf(from);
      const isWeeks = by.amounts.every(({ unit }) => unit === "w");
      const start: When = core.type === "weekday" && !core.which ? { type: "occurrence", of: core, count: 1 } : from;
      return isWeeks && sizeOf(from) === "d" && core.type !== "date"
        ? { type: "shift", length: by, sign: 1, from: start }
        : undefined;
    }),
  );
}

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
  phrase`the? ${direction} business_day|working_day|workday|weekday`.as((sign) => ({
    type: "shift",
    length: { ...lengthOf(1, ["d", 1]), isWorking: true },
    sign,
    from: cycle("d", 0),
  })),
);

/** Any day or run of days: up to three deep, as in "the Friday after the first Monday of next month". */
export const span: Rule<When> = compoundsOf(compoundsOf(anyOf(simpleSpan, shortForms)));
