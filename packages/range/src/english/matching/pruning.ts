import type { Token } from "../tokens.js";

// Nearly every rule fails at nearly every place. Two facts about a rule say so without running it: the keys that it
// can start with, and its needs. A need is a set of keys, one of which must stand somewhere in the words ahead.

/** The most words of a place's name that the grammar passes over without knowing them, up to the word "time". */
export const MOST_UNKNOWN_WORDS = 5;

const NEED_INTS = 16;
const NOTHING_AHEAD: readonly number[] = new Array(NEED_INTS).fill(0);

/** Zero stands for every word that the grammar lacks. */
const idsByKey = new Map<string, number>();
const needsByKeys = new Map<string, number>();
const keysByNeed: (readonly number[])[] = [];
/** For each key, a bit for each need that it meets. */
const needsMetBy: number[][] = [];

export function idOf(key: string): number {
  if (!idsByKey.has(key)) idsByKey.set(key, idsByKey.size + 1);
  return idsByKey.get(key) as number;
}

/** The need that any of these keys meets. Past the room that there is for needs, a rule simply has fewer. */
export function needOf(ids: readonly number[]): number[] {
  const keys = [...new Set(ids)].sort((a, b) => a - b);
  const known = needsByKeys.get(keys.join());
  if (known !== undefined || keysByNeed.length === NEED_INTS * 32) return known === undefined ? [] : [known];
  const need = keysByNeed.push(keys) - 1;
  needsByKeys.set(keys.join(), need);
  for (const id of keys) {
    const bits = needsMetBy[id] ?? [...NOTHING_AHEAD];
    bits[need >> 5] = (bits[need >> 5] as number) | (1 << need);
    needsMetBy[id] = bits;
  }
  return [need];
}

export const keysOf = (need: number): readonly number[] => keysByNeed[need] ?? [];

/** Whether the words from a token on meet all of some needs. */
export function meetsAll({ ahead }: Token, needs: readonly number[]): boolean {
  for (let n = 0; n < needs.length; n++) {
    const need = needs[n] as number;
    if (((ahead[need >> 5] as number) & (1 << need)) === 0) return false;
  }
  return true;
}

/** Gives each token its key's number, and the needs that are met before the next word that the grammar lacks. */
export function survey(tokens: readonly Token[]): void {
  let ahead = NOTHING_AHEAD;
  let timeAt = Number.POSITIVE_INFINITY;
  for (let at = tokens.length - 1; at >= 0; at--) {
    const token = tokens[at] as Token;
    token.id = idsByKey.get(token.key) ?? 0;
    if (token.key === "time" || token.key === "timezone") timeAt = at;
    const met = needsMetBy[token.id];
    if (token.id === 0 && timeAt - at > MOST_UNKNOWN_WORDS) ahead = NOTHING_AHEAD;
    else if (met && ahead === NOTHING_AHEAD) ahead = met;
    else if (met) {
      const both = met.slice();
      for (let n = 0; n < NEED_INTS; n++) both[n] = (both[n] as number) | (ahead[n] as number);
      ahead = both;
    }
    token.ahead = ahead;
  }
}
