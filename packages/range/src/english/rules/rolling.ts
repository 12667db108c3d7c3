import { isInDays } from "../../readings/shape.js";
import { either, noted, roughly, type SaidLength, TODAY, type When } from "../../readings/tree.js";
import { phrase } from "../matching/phrase.js";
import { anyOf, type Rule, where, wordIn } from "../matching/rule.js";
import { length, lengthBetween, lengthOf, singularUnit, unitWord } from "./lengths.js";
import { wholeNumber } from "./numbers.js";
import { cycle, direction, spanUnit } from "./spans.js";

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
/** A unit with no count, as in "the past hour" and "the last year and a half". */
export const one: Rule<SaidLength> = anyOf(
  phrase`${singularUnit}`.as((unit) => lengthOf(1, unit)),
  phrase`${singularUnit} and a half`.as((unit) => lengthOf(1.5, unit)),
);

/** A length that ends or starts now. */
export const rollingWindow: Rule<When> = anyOf<When>(
  phrase`the? ${direction} ${wholeNumber} calendar|full|whole|complete ${unitWord}`.as((sign, count, unit) =>
    wholeUnits(lengthOf(count, unit), sign),
  ),
  phrase`the|these|this? past|trailing|rolling ${anyOf(countedLength, one)}`.as((by) => rolling(by, -1)),
  phrase`the? most_recent|recent|latest ${countedLength}`.as((by) => lastOrNext(by, -1)),
  phrase`the|these? ${direction} ${countedLength}`.as((sign, by) => lastOrNext(by, sign)),
  phrase`the? ${wholeNumber} ${direction} ${where(unitWord, (tokens, end) => tokens[end - 1]?.key.endsWith("s") === true)}`.as(
    (count, sign, unit) => lastOrNext(lengthOf(count, unit), sign),
  ),
  phrase`the? ${direction} ${lengthBetween}`.as((sign, [, most]) => roughly(rolling(most, sign))),
  phrase`the? ${direction} ${singularUnit} or two`.as((sign, unit) => roughly(rolling(lengthOf(2, unit), sign))),
  phrase`the? ${direction} ${anyOf(length, one)} or_so|and_a_bit`.as((sign, by) => roughly(rolling(by, sign))),
  phrase`the? ${direction} ${length} ,? excluding|not_including|not_counting today`.as((sign, by) =>
    by.amounts[0]?.unit === "d" ? wholeUnits(by, sign) : undefined,
  ),
  phrase`the? ${direction} ${length} ,? including|counting today`.as((sign, by) =>
    isInDays(by) ? { type: "lasting", length: by, sign, of: TODAY } : undefined,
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

/** "Last month", which is the calendar's or a rolling one. */
export const oneUnit: Rule<When> = anyOf<When>(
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
