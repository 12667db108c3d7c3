// The brackets and operators of a search text. A slot reads and writes only the plain words outside them.
import { type Arguments, valueAt } from "./path.js";
import type { Slot } from "./slot.js";

// Each token keeps the space before it.
const TOKEN = /\s*(?:(?:[^\s"(){}]+|"[^"]*"|"|\(\))+|\S)/g;
const OR = /^(OR|\|)$/;
const OPENS = /^[({]$/;

/** A pair of brackets. */
interface Group {
  /** It is missing if the bracket is never closed, which makes that mere text. */
  close?: number;
  hasOr: boolean;
}

/** A search text in a call, and the qualifiers of its window. */
export interface Search {
  readonly slot: Slot;
  readonly text: string;
  /** In lower case. */
  readonly qualifiers: readonly string[];
}

/** The search texts that a call has in some slots. The terms of a condition, such as `created >= `, are a dialect's. */
export function searchesIn(args: Arguments, slots: readonly Slot[]): Search[] {
  const searches = new Map<string, Search>();
  for (const slot of slots) {
    const text = valueAt(args, slot.path);
    if (typeof text !== "string" || !slot.qualifier || slot.qualifier.endsWith(" ")) continue;
    const key = JSON.stringify(slot.path);
    const qualifiers = [...(searches.get(key)?.qualifiers ?? []), slot.qualifier.toLowerCase()];
    searches.set(key, { slot, text, qualifiers });
  }
  return [...searches.values()];
}

/** Each group, by the index of its opening bracket. */
function groupsOf(words: readonly string[]): Map<number, Group> {
  const groups = new Map<number, Group>();
  const open: Group[] = [];
  for (const [index, word] of words.entries()) {
    const inner = /^[)}]$/.test(word) ? open.pop() : open.at(-1);
    if (inner && /^[)}]$/.test(word)) inner.close = index;
    if (inner && OR.test(word)) inner.hasOr = true;
    if (!OPENS.test(word)) continue;
    // Gmail's braces are an OR of what they hold.
    const group = { hasOr: word === "{" };
    groups.set(index, group);
    open.push(group);
  }
  return groups;
}

/** The indexes of the qualifiers that are no plain words, or `undefined` if one does not hold for every hit. */
function findEnclosed(tokens: readonly string[], qualifiers: readonly string[]): Set<number> | undefined {
  const words = tokens.map((token) => token.trim());
  const groups = groupsOf(words);
  const isQualified = (word: string): boolean => qualifiers.some((one) => word.toLowerCase().startsWith(one));
  // As in `-(…)` or `subject:(…)`.
  const isPrefixed = (index: number): boolean =>
    tokens[index] === words[index] && /[^(){}]/.test(words[index - 1] ?? "");
  const isOptional = (first: number, last: number): boolean =>
    words[first - 1] === "NOT" || OR.test(words[first - 1] ?? "") || OR.test(words[last + 1] ?? "");
  const enclosed = new Set<number>();
  let [groupEnd, optionalEnd] = [-1, -1];
  for (const [index, word] of words.entries()) {
    const { close, hasOr } = groups.get(index) ?? {};
    if (close !== undefined) {
      groupEnd = Math.max(groupEnd, close);
      if (hasOr || isPrefixed(index) || isOptional(index, close)) optionalEnd = Math.max(optionalEnd, close);
    }
    if (word[0] === "-" && isQualified(word.slice(1))) return undefined;
    if (!isQualified(word)) continue;
    if (index < optionalEnd || isOptional(index, index) || OPENS.test(tokens[index + 1] ?? "")) return undefined;
    const isAttached = index > 0 && tokens[index] === word;
    if (index < groupEnd || isAttached || words[index - 1] === "AND" || words[index + 1] === "AND") enclosed.add(index);
  }
  return enclosed;
}

/** The text without some tokens, nor the AND or the brackets that they leave with nothing to hold. */
function without(tokens: readonly string[], dropped: ReadonlySet<number>): string {
  const kept: string[] = [];
  let isAfterGap = false;
  for (const [index, token] of tokens.entries()) {
    const isFirst = kept.at(-1)?.trim() === "(";
    const isEmptied = isAfterGap && isFirst && token.trim() === ")";
    if (isEmptied) kept.pop();
    if (isEmptied || dropped.has(index)) {
      if (kept.at(-1)?.trim() === "AND") kept.pop();
      isAfterGap = true;
    } else if (!(isAfterGap && token.trim() === "AND" && (isFirst || kept.length === 0))) {
      kept.push(isAfterGap && isFirst ? token.trim() : token);
      isAfterGap = false;
    }
  }
  return kept.join("");
}

/**
 * The same search with each qualifier as a plain word: `(after:1 from:a)` is `(from:a) after:1`. It is `undefined` if
 * that would be another search, as one is negated or is one of several choices.
 */
export function liftQualifiers({ text, qualifiers }: Search): string | undefined {
  const tokens = text.trim().match(TOKEN) ?? [];
  const enclosed = findEnclosed(tokens, qualifiers);
  if (!enclosed?.size) return enclosed && text;
  return [without(tokens, enclosed), ...[...enclosed].map((index) => tokens[index]?.trim())].join(" ").trim();
}
