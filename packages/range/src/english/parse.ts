import type { When } from "../readings/tree.js";
import { phrase } from "./matching/phrase.js";
import { anyOf, type Rule, tokensOf } from "./matching/rule.js";
import { expression } from "./rules/expressions.js";
import type { Token } from "./tokens.js";

const IGNORED = new Set(["_", '"', "'", "`", "“", "”", "?", "!"]);

/** An expression by itself may keep the words that would tie it to a sentence. */
const alone: Rule<When> = anyOf(
  expression,
  phrase`on|at|@|in|for|during|over|within|throughout|sometime|all_day|all_of? on|in? the? ${expression} all_day? .?`.as(
    (when) => when,
  ),
);

/** What a rule makes of all of a text, if it reads all of it. */
export function parseWith<Value>(rule: Rule<Value>, text: string): Value | undefined {
  // Models write `last_week`, and put quotes around a time. The apostrophe of '87 is no quote.
  const isKept = ({ key, index }: Token): boolean =>
    !IGNORED.has(key) || (key === "'" && /^\d\d$/.test(text.slice(index + 1, index + 4).trim()));
  const tokens = tokensOf(text, isKept);
  return rule.match(tokens, 0).find(({ end }) => end === tokens.length)?.value;
}

/** The tree of a text that is one time and nothing else. */
export const parseTime = (text: string): When | undefined => parseWith(alone, text);
