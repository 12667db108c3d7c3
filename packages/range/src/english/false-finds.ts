import { coreOf } from "../readings/shape.js";
import type { Nodes, When } from "../readings/tree.js";
import { MONTHS, WEEKDAYS } from "./lexicon.js";
import { endsClause } from "./rules/numbers.js";
import { NUMBER, type Token } from "./tokens.js";

/** A phrase that the grammar has read, and where it stands. */
export interface Find {
  readonly when: When;
  readonly tokens: readonly Token[];
  readonly start: number;
  readonly end: number;
}

const setOf = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

/** Words that bring in a time far more often than anything else. */
const STRONG_CUES = setOf("on in during since until due dated throughout born expires deadline date year");
/** Words that bring in a time, and much else. */
const CUES = setOf(
  "on in during since until due dated throughout for of by from through before after between around about over",
);
/** Words after which a number names a thing. */
const LABELS =
  setOf(`version v ver release build port order ticket issue room line lines page pages row rows chapter section
  step steps item items id no number pr rfc error code flight route model ratio score scale size aspect verse suite gate`);
const ALSO_NAMES = setOf("april may june august jan mar march");
const ALSO_WORDS = setOf("sat sun wed mon mar dec sep");
const PARTS_THAT_ARE_MEALS = setOf("lunch dinner breakfast overnight night daytime");
const RANGE_OPENERS = setOf("from between in");

const isCapitalised = (one: Token | undefined): boolean => one !== undefined && /^[A-Z][a-z]/.test(one.text);
const isWord = (one: Token | undefined): boolean => one !== undefined && /^[a-z]/.test(one.key);
const isPlural = (one: Token | undefined): boolean => one !== undefined && /^[a-z]{2,}[^su]s$/.test(one.key);
const startsSentence = ({ tokens, start }: Find): boolean =>
  start === 0 || ".!?:".includes(tokens[start - 1]?.key ?? "");
const cueOf = ({ tokens, start }: Find): string =>
  tokens[start - (tokens[start - 1]?.key === "the" ? 2 : 1)]?.key ?? "";
const wordsOf = ({ tokens, start, end }: Find): readonly Token[] => tokens.slice(start, end);
const isAtClauseEnd = ({ tokens, end }: Find): boolean => endsClause(tokens, end);

/** Whether a phrase is part of a longer name, number or path, as in `v3.10.2`, `$19.99` and `notes/2024-03-01-a.md`. */
function isInsideAName({ tokens, start, end }: Find): boolean {
  const first = tokens[start] as Token;
  const [before, after] = [tokens[start - 1], tokens[end]];
  const isName = (one: Token | undefined): boolean => isWord(one) || one?.key === NUMBER;
  if (first.isGlued && before) {
    if (isName(before) || ("$€£¥#_/\\=@".includes(before.key) && !(before.key === "=" || before.key === "@")))
      return true;
    if (".:,-+".includes(before.key) && before.isGlued && tokens[start - 2]?.key === NUMBER) return true;
    if (before.key === "-" && before.isGlued && end - start < 5 && isName(tokens[start - 2])) return true;
  }
  if (!after?.isGlued) return false;
  if (isName(after) || "%_°".includes(after.key)) return true;
  const next = tokens[end + 1];
  if (!next?.isGlued) return false;
  return next.key === NUMBER ? ".:,-/".includes(after.key) : after.key === "/" && tokens[end - 1]?.key === NUMBER;
}

function isDoubtfulMonth(find: Find): boolean {
  const word = find.tokens[find.start] as Token;
  const spelling = word.text.toLowerCase();
  if (!ALSO_NAMES.has(spelling) && !ALSO_WORDS.has(spelling)) return false;
  const next = find.tokens[find.end];
  if (isCapitalised(word) && isCapitalised(next)) return true;
  const cue = cueOf(find);
  if (STRONG_CUES.has(cue) || (CUES.has(cue) && (isCapitalised(word) || isAtClauseEnd(find))))
    return cue === "on" && spelling === "march";
  return !(spelling === "march" && isCapitalised(word) && !startsSentence(find));
}

function isDoubtfulDate(find: Find, { year, month, day }: Nodes["date"]): boolean {
  const words = wordsOf(find);
  const cue = cueOf(find);
  const next = find.tokens[find.end];
  if (month === undefined && day === undefined) {
    if (words.some(({ key }) => key === "year")) return false;
    return (
      !(STRONG_CUES.has(cue) && cue !== "on") &&
      !(CUES.has(cue) && !isPlural(next) && cue !== "on" && cue !== "over" && cue !== "about")
    );
  }
  if (month === undefined) {
    // "The 21st" can be a date, and "the first" or "the 3" only after "on".
    const hasSuffix = words.some(({ key }) => key === NUMBER) && words.at(-1)?.key !== NUMBER;
    const isCued = STRONG_CUES.has(cue) && cue !== "in";
    return (
      !isAtClauseEnd(find) ||
      next?.key === "to" ||
      !(isCued || (hasSuffix && words[0]?.key === "the" && !["was", "is", "am"].includes(cue)))
    );
  }
  if (words.length === 1 && isWord(words[0])) return isDoubtfulMonth(find);
  if (words.some(({ key }) => Object.hasOwn(MONTHS, key))) {
    // "You may second that", and "those 2 may fail".
    const verb = words.find(({ text }) => text === "may" || text === "march");
    return (
      verb !== undefined &&
      year === undefined &&
      !CUES.has(cue) &&
      !isAtClauseEnd(find) &&
      !words.some(({ key }) => /^(of|st|nd|rd|th)$/.test(key))
    );
  }
  if (words.length === 1)
    return !CUES.has(cue) && words[0] !== find.tokens[0] && isWord(find.tokens[find.start - 1]) && LABELS.has(cue);
  if (year !== undefined) return year < 1900 || year > 2199 || (day === undefined && month > 12);
  return (
    !isAtClauseEnd(find) ||
    !(CUES.has(cue) || words[0]?.key === "on") ||
    cue === "of" ||
    cue === "about" ||
    (cue === "by" && words[0]?.text === "1" && Number(words[2]?.text) <= 4)
  );
}

function isDoubtfulTime(find: Find, { on, part, at, after, before }: Nodes["time"]): boolean {
  if (on) return false;
  const words = wordsOf(find);
  const clocks = [at, after, before].filter((clock) => clock !== undefined);
  if (clocks.length === 0) {
    const hasPreposition = words.length > 1 && /^(in|at|during|after|before|around)$/.test(words[0]?.key ?? "");
    return !hasPreposition || (PARTS_THAT_ARE_MEALS.has(words.at(-1)?.key ?? "") && !isAtClauseEnd(find));
  }
  if (
    part ||
    (find.when.type === "zoned" && words.some(isWord)) ||
    clocks.some(({ style }) => style === "12h" || style === "midnight")
  ) {
    // "Seat 12A" and "gate 4p".
    return /^[AP]$/.test(words.at(-1)?.text ?? "") && words.length === 2 && cueOf(find) !== "at";
  }
  if (words.some(({ key }) => key === "oclock" || key === "past" || key === "quarter" || key === "h" || key === "ish"))
    return false;
  if (words.some(({ key }) => key === ":")) {
    // "John 3:16", and "a 1:10 scale".
    const isVerse = isCapitalised(find.tokens[find.start - 1]) && find.start > 1 && words[0]?.key === NUMBER;
    return isVerse || ["scale", "ratio", "odds"].includes(find.tokens[find.end]?.key ?? "");
  }
  if (!isAtClauseEnd(find)) return true;
  if (at)
    return (
      (words[0]?.key !== "at" && words[0]?.key !== "@") ||
      (at.unit === "h" && at.style === "24h") ||
      (/^(look|looking|start|capped|priced|valued|stands|is|am|set|stop)$/.test(cueOf(find)) && at.unit !== "h") ||
      (words.at(-1)?.key === "one" && find.tokens[find.end]?.key === "of")
    );
  // Bare numbers are hours only where they cross noon, as in "from 9 to 5".
  return !(
    RANGE_OPENERS.has(words[0]?.key ?? "") &&
    after &&
    before &&
    after.sec >= 7 * 3600 &&
    before.sec < after.sec &&
    before.style === "either"
  );
}

function isDoubtfulLength(find: Find, { length }: Nodes["length"]): boolean {
  const words = wordsOf(find);
  const next = find.tokens[find.end]?.key;
  const cue = cueOf(find);
  if (next === "old" || (next === "-" && find.tokens[find.end + 1]?.key === "old")) return true;
  const unit = length.amounts[0]?.unit;
  const isCued = ["for", "takes", "take", "took", "lasts", "lasted", "wait", "snooze", "every", "delay"].includes(cue);
  if (length.style === "compact")
    return (
      length.amounts.length === 1 &&
      unit !== "h" &&
      !(isCued && words[1]?.isGlued) &&
      !(unit === "d" && words[1]?.text === "d" && length.amounts[0]?.count !== 2 && length.amounts[0]?.count !== 3)
    );
  if (unit === "Q" && length.amounts.length === 1) return !isCued;
  const isJustOne = words.length === 2 && /^(a|one)$/.test(words[0]?.key ?? "");
  return (
    (isJustOne && !(isCued && isAtClauseEnd(find)) && !(words[0]?.key === "one" && unit !== "s" && unit !== "d")) ||
    (words.at(-1)?.key === "second" && words.length === 2 && !isCued)
  );
}

const isOneOf = (find: Find, pattern: RegExp): boolean =>
  pattern.test(
    wordsOf(find)
      .map(({ key }) => key)
      .join(" "),
  );

/** For each kind of phrase that everyday English also uses for other things, whether this one is such a use. */
const DOUBTS: { readonly [Type in keyof Nodes]?: (find: Find, node: Nodes[Type]) => boolean } = {
  date: isDoubtfulDate,
  time: isDoubtfulTime,
  length: isDoubtfulLength,
  now: (find) =>
    isOneOf(find, /^(immediately|right away|the present|the current time)$/) ||
    (isOneOf(find, /^now$/) &&
      (startsSentence(find) || cueOf(find) === "for" || !isAtClauseEnd(find) || find.tokens[find.end]?.key === "that")),
  weekday(find) {
    const word = find.tokens[find.end - 1] as Token;
    if (!ALSO_WORDS.has(word.text.toLowerCase()) || !isOneOf(find, /^(the )?\w+$/)) return false;
    const isNamed = isCapitalised(word) && !startsSentence(find) && !isCapitalised(find.tokens[find.end]);
    return find.end - find.start > 1 || !(isNamed || (STRONG_CUES.has(cueOf(find)) && cueOf(find) !== "in"));
  },
  cycle: (find) =>
    isOneOf(find, /^((the|my|our) \w+|weekend)$/) &&
    !(["for", "during", "over", "on", "at"].includes(cueOf(find)) && isAtClauseEnd(find)),
  rolling: (find) =>
    isOneOf(find, /^(\w+ (minute|second|day)|[+-] .*|the last (minute|second))$/) &&
    !["in", "for", "over", "during", "within"].includes(cueOf(find)) &&
    !(isAtClauseEnd(find) && isOneOf(find, /^\w+ minute$/)),
  nth: (find) => isOneOf(find, /^h Number$/) && !STRONG_CUES.has(cueOf(find)),
  "iso-week": (find) => isOneOf(find, /^(the )?week \w+$/) && !isAtClauseEnd(find) && isPlural(find.tokens[find.end]),
  range(find, { from, to }) {
    if (isOneOf(find, /^(the )?(spring|summer|autumn|fall|winter)$/))
      return !["in", "during", "over", "for"].includes(cueOf(find)) || !isAtClauseEnd(find);
    const hasName = wordsOf(find).some(({ key }) => Object.hasOwn(MONTHS, key) || Object.hasOwn(WEEKDAYS, key));
    const [start, end] = [coreOf(from), coreOf(to)];
    if (
      hasName ||
      start.type !== "date" ||
      end.type !== "date" ||
      (start.year && start.month) ||
      (end.year && end.month)
    )
      return false;
    return (
      !isAtClauseEnd(find) ||
      (start.month === undefined &&
        start.year === undefined &&
        !wordsOf(find).some(({ key }) => /^(st|nd|rd|th)$/.test(key)))
    );
  },
  open(find, { of }) {
    const opener = find.tokens[find.start] as Token;
    const core = coreOf(of);
    if (core.type === "time" && !core.on && core.at?.style !== "12h" && !core.part && of.type !== "zoned") {
      const isPlain = wordsOf(find).some(({ key }) => key === ":" || key === "oclock" || key === "midnight");
      return (
        !isPlain &&
        !(
          /^(until|since|after|before)$/.test(opener.key) &&
          core.at?.style === "either" &&
          core.at.unit === "h" &&
          isAtClauseEnd(find)
        )
      );
    }
    const start =
      find.start +
      wordsOf(find).findIndex((one, n) => n > 0 && !/^(to|than|or|after|before|of|on|at|from|in)$/.test(one.key));
    return core.type !== "time" && core.type !== "now" && isFalseFind({ ...find, when: of, start });
  },
};

/** Whether a phrase holds no time where it stands: "we may", "version 3.10.2", "order 6005". */
export function isFalseFind(find: Find): boolean {
  if (isInsideAName(find)) return true;
  const first = find.tokens[find.start] as Token;
  const core = coreOf(find.when);
  const isNumeric =
    first.key === NUMBER && wordsOf(find).every((one) => !isWord(one) || one.key === "to" || one.key.length === 1);
  if (
    isNumeric &&
    LABELS.has(cueOf(find)) &&
    !(
      core.type === "date" &&
      core.year &&
      core.day &&
      first.text.length === 4 &&
      find.tokens[find.start + 1]?.key === "-"
    )
  )
    return true;
  if (
    first.key === "from" &&
    core.type !== "range" &&
    core.type !== "time" &&
    core.type !== "open" &&
    core.type !== "lasting"
  ) {
    return isFalseFind({ ...find, start: find.start + 1 });
  }
  const doubt = DOUBTS[core.type] as ((one: Find, node: When) => boolean) | undefined;
  return doubt?.(find, core) ?? false;
}
