import { CANONICAL } from "./lexicon.js";

/** The keys of the tokens that are not words or marks. No word has a capital, so none can be taken for them. */
export const NUMBER = "Number";
export const STAMP = "Stamp";
export const ISO_DATE = "IsoDate";
export const DATE_MATH = "DateMath";
export const DURATION = "Duration";
export const ZONE_NAME = "ZoneName";

/** Some words up to the first that the grammar lacks, which are all that a rule can see. Texts share those that recur. */
export interface Run {
  /** A bit for each of the grammar's needs that these words meet. */
  readonly ahead: readonly number[];
  /** The runs that are one word longer at the front, or `null` if this one is not kept. */
  longer: Map<string, Run> | null | undefined;
  /** What the whole grammar matched here, with each end counted from here. */
  matches: readonly { readonly value: unknown; readonly end: number }[] | undefined;
}

/** A word, a run of digits, a mark, or a whole machine-written time. */
export interface Token {
  /** What rules match: a word in its canonical spelling, a mark, or one of the kinds above. */
  readonly key: string;
  readonly text: string;
  readonly index: number;
  /** No space stands before it. */
  readonly isGlued: boolean;
  /** Tells it from the tokens of every other text, for rules that remember what they have matched. */
  readonly serial: number;
  /** The grammar's number for its key. */
  id: number;
  /** It and the words after it, once `survey` has looked. */
  run: Run | undefined;
}

// After a space, "14:00-16:00" is two clock times. An offset with a minus must then follow seconds.
const STAMP_SHAPE =
  /\d{4}-\d\d-\d\d(?:t\d\d:\d\d(?::\d\d(?:[.,]\d+)?)?(?:z\b|[+-]\d\d(?::?\d\d)?(?![\d:]))?| \d\d:\d\d(?:(?::\d\d(?:\.\d+)?)?(?:z\b|\+\d\d(?::?\d\d)?)|:\d\d(?:\.\d+)?-\d\d(?::?\d\d)?(?![\d:])))|\d{8}t\d{6}z?\b/iy;
const ISO_DATE_SHAPE = /\d{4}-\d\d-\d\d(?!\d)/y;
const DATE_MATH_SHAPE = /now(?:(?: ?[+-] ?\d{1,15}[smhdwy]\b){1,40}(?: ?\/ ?[dwmy]\b)?| ?\/ ?[dwmy]\b)/iy;
const DURATION_SHAPE = /p(?=t?\d)(?:[\d.,]{1,100}[ymwd]){0,4}(?:t(?:[\d.,]{1,100}[hms]){1,3})?\b(?<=[a-z])/iy;
const ZONE_NAME_SHAPE =
  /(?:africa|america|antarctica|asia|atlantic|australia|europe|indian|pacific|etc|us)(?:\/[a-z][\w+-]{0,31}){1,2}/iy;
const HALF_OF_DAY = /[ap]\. ?m\b\.?/iy;
/** The dot of a short form, where it does not end a sentence. */
const DOT_IN_A_DATE = /\.(?= ?(?:[a-z\d,]|Jan|Feb|Mar|Apr|May|Ju[nl]|Aug|Sep|Oct|Nov|Dec))/y;
const LETTER = /\p{L}/u;

const MARKS: Readonly<Record<string, string>> = {
  "–": "-",
  "—": "-",
  "−": "-",
  "‑": "-",
  "’": "'",
  "‘": "'",
  "…": "..",
  "~": "tilde",
  "→": "to",
  "&": "and",
};
const LONGEST_SHORT_FORM = 5;

const isDigit = (code: number): boolean => code >= 48 && code <= 57;
const isApostrophe = (code: number): boolean => code === 39 || code === 0x2019;
const isSpace = (code: number): boolean =>
  code <= 32 || code === 0xa0 || (code >= 0x2000 && code <= 0x200b) || code === 0x202f || code === 0xfeff;

function isLetter(code: number): boolean {
  const small = code | 32;
  return (small >= 97 && small <= 122) || (code > 127 && LETTER.test(String.fromCharCode(code)));
}

function endOf(shape: RegExp, text: string, index: number): number {
  shape.lastIndex = index;
  return shape.test(text) ? shape.lastIndex : 0;
}

/** The kind and the end of the machine-written time that starts with this word, if one does. */
function machineForm(word: string, text: string, index: number): readonly [string, number] | undefined {
  const next = text[index + word.length];
  if (word === "now") return [DATE_MATH, endOf(DATE_MATH_SHAPE, text, index)];
  if ((word === "p" && next !== ".") || word === "pt") return [DURATION, endOf(DURATION_SHAPE, text, index)];
  if (next === "." && (word === "a" || word === "p")) return [`${word}m`, endOf(HALF_OF_DAY, text, index)];
  return next === "/" ? [ZONE_NAME, endOf(ZONE_NAME_SHAPE, text, index)] : undefined;
}

let tokensMade = 0;

/** Splits text into tokens, in one pass. */
export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  let isGlued = false;
  for (let index = 0; index < text.length; ) {
    const code = text.charCodeAt(index);
    let end = index + 1;
    if (isSpace(code)) {
      isGlued = false;
      index = end;
      continue;
    }
    let key: string;
    // What follows a word and belongs to no token: the 's of "today's", or the dot of "Dec. 31".
    let skipped = 0;
    if (isDigit(code)) {
      while (isDigit(text.charCodeAt(end))) end++;
      const stampEnd = end - index === 4 || end - index === 8 ? endOf(STAMP_SHAPE, text, index) : 0;
      const dateEnd = !stampEnd && end - index === 4 ? endOf(ISO_DATE_SHAPE, text, index) : 0;
      key = stampEnd ? STAMP : dateEnd ? ISO_DATE : NUMBER;
      end = stampEnd || dateEnd || end;
    } else if (isLetter(code)) {
      while (isLetter(text.charCodeAt(end))) end++;
      let word = text.slice(index, end).toLowerCase();
      if (isApostrophe(text.charCodeAt(end))) {
        const letters = end + 1;
        let last = letters;
        while (isLetter(text.charCodeAt(last))) last++;
        const tail = text.slice(letters, last).toLowerCase();
        if (tail === "s" || (tail === "" && word.endsWith("s"))) skipped = last - end;
        else if (tail !== "") [word, end] = [word + tail, last];
      }
      const form = machineForm(word, text, index);
      if (form?.[1]) [key, end] = form;
      else key = CANONICAL.get(word) ?? word;
      const isShortForm = !form?.[1] && key !== word && word.length <= LONGEST_SHORT_FORM;
      if (isShortForm && endOf(DOT_IN_A_DATE, text, end)) skipped = 1;
    } else {
      const mark = text[index] as string;
      if (mark === "." || mark === "-") while (text[end] === mark) end++;
      key = mark === "." && end > index + 1 ? ".." : (MARKS[mark] ?? mark);
    }
    tokens.push({
      key,
      text: text.slice(index, end),
      index,
      isGlued,
      serial: ++tokensMade,
      id: 0,
      run: undefined,
    });
    isGlued = true;
    index = end + skipped;
  }
  return tokens;
}
