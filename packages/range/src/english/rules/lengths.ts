import { scanDuration } from "@time/duration";
import { isShorter } from "../../readings/measures.js";
import type { Amount, SaidLength, Unit } from "../../readings/tree.js";
import { SINGULAR_UNITS, UNIT_LETTERS, UNIT_WORDS, type UnitWord } from "../lexicon.js";
import { phrase } from "../matching/phrase.js";
import { anyOf, chain, type Rule, token, where, wordIn } from "../matching/rule.js";
import { DURATION, type Token } from "../tokens.js";
import { decimal, digits, endsClause, small, wholeNumber } from "./numbers.js";

/** The unit that a fraction of each spills into, and how many of it that holds. Half a month is taken as 15 days. */
const SMALLER: Readonly<Partial<Record<Unit, UnitWord>>> = {
  y: ["M", 12],
  Q: ["M", 3],
  M: ["d", 30],
  w: ["d", 7],
  d: ["h", 24],
  h: ["m", 60],
  m: ["s", 60],
  s: ["ms", 1000],
};

function amountsOf(count: number, unit: Unit): Amount[] {
  // 1.1 × 60 is not quite 66 in floating point.
  const exact = Number.isInteger(count) ? count : Number(count.toFixed(6));
  const whole = Math.floor(exact);
  const smaller = SMALLER[unit];
  if (whole === exact || !smaller) return [{ count: exact, unit }];
  const rest = amountsOf((count - whole) * smaller[1], smaller[0]);
  return whole === 0 ? rest : [{ count: whole, unit }, ...rest];
}

const isInMonths = (unit: Unit): boolean => unit === "M" || unit === "Q" || unit === "y";

/** So many of a unit, in words. */
export function lengthOf(count: number, [unit, times]: UnitWord): SaidLength {
  const amounts = amountsOf(count * times, unit);
  const isPartOfMonth = isInMonths(unit) && !amounts.every((amount) => isInMonths(amount.unit));
  return isPartOfMonth ? { amounts, style: "words", isVague: true } : { amounts, style: "words" };
}

export const unitWord: Rule<UnitWord> = wordIn(UNIT_WORDS);
export const singularUnit: Rule<UnitWord> = wordIn(SINGULAR_UNITS);

const slashFraction = phrase`${digits(1, 3)} ~ / ~ ${digits(2, 4)}`.as((top, bottom) =>
  top < bottom && bottom !== 3 ? top / bottom : undefined,
);

const fraction = anyOf(
  phrase`a|an|one? -? half`.as(() => 0.5),
  phrase`a|one? -? quarter`.as(() => 0.25),
  phrase`three -? quarters|quarter`.as(() => 0.75),
  slashFraction,
  wordIn({ "½": 0.5, "¼": 0.25, "¾": 0.75 }),
);

const one = phrase`a|an`.as(() => 1);

const count = anyOf(
  wholeNumber,
  decimal,
  one,
  phrase`${wholeNumber} -? and? -? ${fraction}`.as((whole, part) => whole + part),
);

/** The count of "a couple of days" is as exact as people get. That of "a few" is ours. */
const vagueCount = anyOf<{ count: number; isVague: boolean }>(
  phrase`a? couple|pair of?`.as(() => ({ count: 2, isVague: false })),
  phrase`a? few|several`.as(() => ({ count: 3, isVague: true })),
);

const unitLetter = token(Object.keys(UNIT_LETTERS), ({ key, text }) => (text === "M" ? undefined : UNIT_LETTERS[key]));

const compactAmount = phrase`${anyOf(wholeNumber, decimal, slashFraction)} ${unitLetter}`.as(
  (many, unit): SaidLength => ({ ...lengthOf(many, [unit, 1]), style: "compact" }),
);

const workingUnit = anyOf<UnitWord>(
  phrase`business|working|work|trading|banking -? ${unitWord}`.as((unit) =>
    unit[0] === "d" || unit[0] === "h" || unit[0] === "m" ? unit : undefined,
  ),
  phrase`workday|workdays|weekdays|weekday`.as(() => ["d", 1]),
);

const hoursAndMinutes = (hours: number, minutes: number): SaidLength => ({
  amounts: [
    { count: hours, unit: "h" },
    { count: minutes, unit: "m" },
  ],
  style: "words",
});

/** One count and its unit. */
const amount = anyOf<SaidLength>(
  // "A quarter hour" is not three months and an hour.
  phrase`${fraction} -? of? a|an? -? ${singularUnit}`.as(lengthOf),
  phrase`${count} -? more|full|whole|calendar|further? ${unitWord}`.as(lengthOf),
  phrase`${count} -? ${unitWord} and ${fraction}`.as((whole, unit, part) => lengthOf(whole + part, unit)),
  phrase`${vagueCount} more? ${unitWord}`.as(({ count: many, isVague }, unit) => ({
    ...lengthOf(many, unit),
    isVague,
  })),
  phrase`${anyOf(wholeNumber, one)} -? more? ${workingUnit}`.as((many, unit) => ({
    ...lengthOf(many, unit),
    isWorking: true,
  })),
  compactAmount,
  // `1h15` and "an hour twenty" leave the minutes' unit unsaid.
  phrase`${wholeNumber} ~ h ~ ${where(digits(0, 59, 2), endsClause)}`.as(hoursAndMinutes),
  phrase`${anyOf(wholeNumber, one)} hour|hours and? ${where(small(10, 59), endsClause)}`.as(hoursAndMinutes),
);

function add(larger: SaidLength, smaller: SaidLength): SaidLength | undefined {
  const isInOrder = isShorter(smaller.amounts[0]?.unit, larger.amounts.at(-1)?.unit);
  if (!isInOrder || larger.isWorking || smaller.isWorking) return undefined;
  const style = larger.style === smaller.style ? larger.style : "words";
  return {
    amounts: [...larger.amounts, ...smaller.amounts],
    style,
    isVague: larger.isVague === true || smaller.isVague === true,
  };
}

/** In "in two hours, 45 min should do", the minutes are another matter. */
const startsNoClause = (tokens: readonly Token[], end: number): boolean =>
  !/^(is|are|was|will|would|should|could|can|might|must|works?|suits|sounds|max|tops|long|each)$/.test(
    tokens[end]?.key ?? "",
  );

export const isoLength: Rule<SaidLength> = token([DURATION], ({ text }) => {
  const duration = scanDuration(text.toUpperCase());
  if (typeof duration === "string") return undefined;
  const { years, months, weeks, days, hours, minutes, seconds, nano } = duration;
  const counts = { y: years, M: months, w: weeks, d: days, h: hours, m: minutes, s: seconds, ms: nano / 1e6 };
  const amounts = Object.entries(counts).flatMap(([unit, many]) =>
    many > 0 ? { count: Number(many), unit: unit as Unit } : [],
  );
  return { amounts: amounts.length > 0 ? amounts : [{ count: 0, unit: "s" }], style: "iso" };
});

/** "An hour and a half", `1h30m`, "2 weeks, 3 days" or `P1DT2H`. */
export const length: Rule<SaidLength> = anyOf(
  chain(
    amount,
    anyOf(
      phrase`and|plus|,_and|,_plus? ${amount}`.as((more) => more),
      phrase`, ${where(amount, startsNoClause)}`.as((more) => more),
    ),
    5,
    add,
  ),
  isoLength,
);

/** The least and the most of "2-3 days" or "a week or two". */
export const lengthBetween: Rule<readonly [SaidLength, SaidLength]> = anyOf(
  phrase`${wholeNumber} -|to|or ${wholeNumber} ${unitWord}`.as(boundsOf),
  phrase`${wholeNumber} -|to|or ${wholeNumber} ${workingUnit}`.as((least, most, unit) =>
    boundsOf(least, most, unit, true),
  ),
  phrase`between ${wholeNumber} and ${wholeNumber} ${unitWord}`.as(boundsOf),
  phrase`a|an|one ${singularUnit} or two`.as((unit) => boundsOf(1, 2, unit)),
);

function boundsOf(
  least: number,
  most: number,
  unit: UnitWord,
  isWorking = false,
): [SaidLength, SaidLength] | undefined {
  const bound = (many: number): SaidLength => ({ ...lengthOf(many, unit), isWorking });
  return least < most ? [bound(least), bound(most)] : undefined;
}
