import { isTimeError } from "@time/instant";
import { invalidInput } from "@time/instant/internal";
import { type Reading, readingsOf } from "../readings/reading.js";
import { type ResolveContext, type Scope, scopeOf } from "../readings/scope.js";
import type { When } from "../readings/tree.js";
import { recalled, tokensOf } from "./matching/rule.js";
import { expression } from "./rules/expressions.js";
import { isFalseFind } from "./sentences/false-finds.js";
import { Find } from "./sentences/find.js";
import { itemAt, type Phrase, shareInLists } from "./sentences/lists.js";
import { looseEndsOf } from "./sentences/loose-ends.js";
import { withPlace } from "./sentences/places.js";
import { NUMBER, type Token } from "./tokens.js";

/** The most characters that `findTimes` takes. */
export const MAX_TEXT_CHARS: number = 2 ** 20;

/** Words in a text that name a time. */
export interface Mention {
  readonly text: string;
  /** Where the words start, in UTF-16 code units. */
  readonly index: number;
  /** Up to four, the likeliest first. There are none if some of the words were not understood, or name no real time. */
  readonly readings: readonly Reading[];
}

/** The longest phrase that starts at a token and holds a time where it stands. */
function findAt(tokens: readonly Token[], start: number): Find | undefined {
  for (const { value, end } of recalled(expression, tokens, start)) {
    const find = new Find(value, tokens, start, start + end);
    const isAll = start === 0 && end >= tokens.length - (tokens.at(-1)?.key === "." ? 1 : 0);
    if (isAll || !isFalseFind(find)) return withPlace(find);
  }
  return undefined;
}

function findPhrases(tokens: readonly Token[]): Phrase[] {
  const phrases: Phrase[] = [];
  for (let at = 0; at < tokens.length; ) {
    const find =
      findAt(tokens, at) ??
      (tokens[at]?.key === NUMBER || tokens[at]?.key === "the" ? itemAt(tokens, at, phrases.at(-1)) : undefined);
    const loose = find && looseEndsOf(find);
    if (find)
      phrases.push(
        loose
          ? { when: undefined, start: Math.max(loose.start, phrases.at(-1)?.end ?? 0), end: loose.end }
          : { when: find.when, start: at, end: find.end },
      );
    at = loose?.end ?? find?.end ?? at + 1;
  }
  return phrases;
}

function readingsOrNone(when: When | undefined, scope: Scope): readonly Reading[] {
  try {
    return when ? readingsOf(when, scope) : [];
  } catch (error) {
    if (isTimeError(error) && error.field === scope.field) return [];
    throw error;
  }
}

/**
 * The times that a text names, in order. The time that this takes is linear in the text.
 *
 * @example findTimes("Ship it by Friday", { now: "2026-10-07T12:00Z", zone: "UTC" })[0].text // "by Friday"
 */
export function findTimes(text: string, context: ResolveContext): Mention[] {
  if (typeof text !== "string" || text.length > MAX_TEXT_CHARS) {
    throw invalidInput("text", `text of at most ${MAX_TEXT_CHARS} characters`, text, "Send it in parts.");
  }
  const scope = scopeOf("text", "", context);
  const tokens = tokensOf(text);
  const phrases = findPhrases(tokens);
  if (phrases.length > 1) shareInLists(phrases, tokens);
  return phrases.map(({ when, start, end }) => {
    const { index } = tokens[start] as Token;
    const last = tokens[end - 1] as Token;
    return { text: text.slice(index, last.index + last.text.length), index, readings: readingsOrNone(when, scope) };
  });
}
