// Nearly every rule fails at nearly every place. Two facts about a rule say so without running it: the keys that it
// can start with, and its needs. A need is a set of keys, one of which must stand somewhere in the words ahead.

const NEED_INTS = 14;
export const NOTHING_AHEAD: readonly number[] = new Array(NEED_INTS).fill(0);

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
  const name = String.fromCharCode(...keys);
  const known = needsByKeys.get(name);
  if (known !== undefined || keysByNeed.length === NEED_INTS * 32) return known === undefined ? [] : [known];
  const need = keysByNeed.push(keys) - 1;
  needsByKeys.set(name, need);
  for (const id of keys) {
    const bits = needsMetBy[id] ?? [...NOTHING_AHEAD];
    bits[need >> 5] = (bits[need >> 5] as number) | (1 << need);
    needsMetBy[id] = bits;
  }
  return [need];
}

export const keysOf = (need: number): readonly number[] => keysByNeed[need] ?? [];

/** Whether the words ahead meet all of some needs. */
export function meetsAll(ahead: readonly number[], needs: readonly number[]): boolean {
  for (let n = 0; n < needs.length; n++) {
    const need = needs[n] as number;
    if (((ahead[need >> 5] as number) & (1 << need)) === 0) return false;
  }
  return true;
}

/** The number of a token's key. */
export const knownIdOf = (key: string): number => idsByKey.get(key) ?? 0;

/** The needs that a key meets, together with those that are met after it. */
export function withNeedsOf(id: number, ahead: readonly number[]): readonly number[] {
  const met = needsMetBy[id];
  if (!met || ahead === NOTHING_AHEAD) return met ?? ahead;
  const both = met.slice();
  for (let n = 0; n < NEED_INTS; n++) both[n] = (both[n] as number) | (ahead[n] as number);
  return both;
}
