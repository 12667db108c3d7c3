import type { When } from "../readings/tree.js";
import { phrase } from "./matching/phrase.js";
import { type Rule, recalled, tokensOf } from "./matching/rule.js";
import { expression } from "./rules/expressions.js";
import type { Token } from "./tokens.js";

const IGNORED = /[_"'’‘`“”?!]/;

/** An expression by itself may keep the words that would tie it to a sentence. */
const withFiller =
  phrase`on|at|@|in|for|during|over|within|throughout|sometime|all_day|all_of? on|in? the? ${expression} all_day? .?`.as(
    (when) => when,
  );

function tokensAlone(text: string): Token[] {
  // Models write `last_week`, and put quotes around a time. The apostrophe of '87 is no quote.
  const isKept = ({ key, index }: Token): boolean =>
    !IGNORED.test(key) || (key === "'" && /^\d\ds?$/.test(text.slice(index + 1, index + 4).trim()));
  return tokensOf(text, IGNORED.test(text) ? isKept : undefined);
}

const wholeMatch = <Value>(rule: Rule<Value>, tokens: readonly Token[]): Value | undefined =>
  rule.match(tokens, 0).find(({ end }) => end === tokens.length)?.value;

/** What a rule makes of all of a text, if it reads all of it. */
export const parseWith = <Value>(rule: Rule<Value>, text: string): Value | undefined =>
  wholeMatch(rule, tokensAlone(text));

/** The tree of a text that is one time and nothing else. */
export function parseTime(text: string): When | undefined {
  const tokens = tokensAlone(text);
  const longest = tokens.length > 0 ? recalled(expression, tokens, 0)[0] : undefined;
  return longest?.end === tokens.length ? longest.value : wholeMatch(withFiller, tokens);
}
