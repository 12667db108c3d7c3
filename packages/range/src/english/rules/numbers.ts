import { FUNCTION_WORDS, ONES, ORDINALS, TEENS, TENS, UNIT_WORDS } from "../lexicon.js";
import { phrase } from "../matching/phrase.js";
import { anyOf, maybe, type Rule, token, wordIn } from "../matching/rule.js";
import { NUMBER, type Token } from "../tokens.js";

const LONGEST_COUNT = 100;
const FIRST_LONE_YEAR = 1900;
const LAST_LONE_YEAR = 2199;
const FIRST_SHORT_YEAR = 1970;

/** A run of digits, as it was written. */
export const digitText: Rule<string> = token([NUMBER], ({ text }) => (text.length <= LONGEST_COUNT ? text : undefined));

/** Digits from `min` to `max`, written with `fewest` to `most` of them. */
export function digits(min: number, max: number, fewest: number = 1, most: number = String(max).length): Rule<number> {
  return token([NUMBER], ({ text }) => {
    const value = text.length >= fewest && text.length <= most ? Number(text) : Number.NaN;
    return value >= min && value <= max ? value : undefined;
  });
}

export const ones: Rule<number> = wordIn(ONES);
const tens = wordIn(TENS);

/** Ten to ninety-nine, in words. */
export const twoDigitWords: Rule<number> = anyOf(
  wordIn(TEENS),
  tens,
  phrase`${tens} -? ${ones}`.as((a, b) => a + b),
);

const smallWords = anyOf(ones, twoDigitWords);
const andMore = maybe(phrase`and? ${smallWords}`.as((more) => more));

/** A whole number up to 99, in digits or words. */
export const small = (min: number, max: number): Rule<number> =>
  anyOf(
    digits(min, max, 1, 2),
    phrase`${smallWords}`.as((value) => (value >= min && value <= max ? value : undefined)),
  );

export const wholeNumber: Rule<number> = anyOf(
  phrase`${digitText}`.as(Number),
  phrase`${digits(1, 999)} ~ , ~ ${digits(0, 999, 3)}`.as((thousands, rest) => thousands * 1000 + rest),
  smallWords,
  phrase`${smallWords} hundred ${andMore}`.as((hundreds, more = 0) => hundreds * 100 + more),
  phrase`a hundred ${andMore}`.as((more = 0) => 100 + more),
  phrase`a_dozen|one_dozen`.as(() => 12),
);

export const decimal: Rule<number> = anyOf(
  phrase`${digitText} ~ . ~ ${digitText}`.as((whole, fraction) => Number(`${whole}.${fraction}`)),
  // With three digits after it, a comma marks thousands.
  phrase`${digitText} ~ , ~ ${digitText}`.as((whole, fraction) =>
    fraction.length < 3 ? Number(`${whole}.${fraction}`) : undefined,
  ),
);

const ordinalWord = wordIn(ORDINALS);

export const ordinal: Rule<number> = anyOf(
  phrase`${digits(1, 366)} ~ st|nd|rd|th`.as((value) => value),
  ordinalWord,
  phrase`${tens} -? ${ordinalWord}`.as((a, b) => (b < 10 ? a + b : undefined)),
);

/** The year that two digits stand for, from 1970 to 2069. */
export const fullYear = (short: number): number => FIRST_SHORT_YEAR + ((short + 100 - (FIRST_SHORT_YEAR % 100)) % 100);

export const isLoneYear = (year: number): boolean => year >= FIRST_LONE_YEAR && year <= LAST_LONE_YEAR;

const yearInWords = anyOf(
  phrase`two thousand ${andMore}`.as((more = 0) => 2000 + more),
  phrase`nineteen hundred ${andMore}`.as((more = 0) => 1900 + more),
  phrase`${wordIn({ nineteen: 1900, twenty: 2000 })} -? ${twoDigitWords}`.as((century, more) => century + more),
  phrase`${wordIn({ nineteen: 1900, twenty: 2000 })} oh|o ${ones}`.as((century, more) => century + more),
);

/** A year that needs nothing beside it to be one. */
export const loneYear: Rule<number> = anyOf(digits(FIRST_LONE_YEAR, LAST_LONE_YEAR, 4), yearInWords);

/** The year of a date. */
export const year: Rule<number> = anyOf(
  digits(1600, 2399, 4),
  yearInWords,
  phrase`' ~ ${digits(0, 99, 2)}`.as(fullYear),
);

/** Whether a word such as "about" stands here. */
export const about: Rule<boolean | undefined> = maybe(
  phrase`about|around|approximately|roughly|circa|tilde`.as(() => true),
);

const isWord = (one: Token): boolean => /^[a-z]/.test(one.key);

/** Whether the number before this place is not the start of a length, a clock time or a longer number. */
export function endsNumber(tokens: readonly Token[], end: number): boolean {
  const next = tokens[end];
  if (!next) return true;
  if (next.isGlued && (next.key === ":" || next.key === "%"))
    return tokens[end + 1]?.key !== NUMBER && next.key === ":";
  return !(Object.hasOwn(UNIT_WORDS, next.key) || next.key === "am" || next.key === "pm" || next.key === "oclock");
}

/** Whether no noun follows, which the words before this place could be counting or describing. */
export function endsClause(tokens: readonly Token[], end: number): boolean {
  const next = tokens[end];
  return !next || (isWord(next) ? FUNCTION_WORDS.has(next.key) : next.key !== NUMBER && next.key !== "%");
}
