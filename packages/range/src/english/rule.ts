import type { Token } from "./tokens.js";

/** One way in which a rule reads the tokens from some place, and the place after them. */
export interface Match<Value> {
  readonly value: Value;
  readonly end: number;
}

/**
 * A piece of the grammar. It gives every way in which it matches, so no rule depends on another's order but to break
 * a tie. No rule holds itself, so a phrase has a bounded length, and the time to read a text is linear in it.
 */
export interface Rule<Value> {
  /** The keys of the tokens that it can start with, or `undefined` for any. Sorting by these skips most rules. */
  starts(): readonly string[] | undefined;
  match(tokens: readonly Token[], at: number): readonly Match<Value>[];
  readonly isOptional?: true;
}

const NONE: readonly never[] = [];

/** Runs `make` on first use, so that loading the grammar costs next to nothing. */
export function once<Value>(make: () => Value): () => Value {
  let made: { value: Value } | undefined;
  return () => {
    made ??= { value: make() };
    return made.value;
  };
}

/** One token with one of these keys, if `read` gives it a value. */
export function token<Value>(keys: readonly string[], read: (token: Token) => Value | undefined): Rule<Value> {
  const known = once(() => new Set(keys));
  return {
    starts: () => keys,
    match(tokens, at) {
      const one = tokens[at];
      const value = one && known().has(one.key) ? read(one) : undefined;
      return value === undefined ? NONE : [{ value, end: at + 1 }];
    },
  };
}

/** One word of a table, with its value there. */
export const wordIn = <Value>(table: Readonly<Record<string, Value>>): Rule<Value> =>
  token(Object.keys(table), ({ key }) => table[key]);

/** A rule that may also match nothing. */
export function maybe<Value>(rule: Rule<Value>): Rule<Value | undefined> {
  return {
    starts: rule.starts,
    match: (tokens, at) => [...rule.match(tokens, at), { value: undefined, end: at }],
    isOptional: true,
  };
}

/** The matches of a rule that pass a test of what stands around them. */
export function where<Value>(
  rule: Rule<Value>,
  test: (tokens: readonly Token[], end: number, start: number) => boolean,
): Rule<Value> {
  return {
    starts: rule.starts,
    match: (tokens, at) => rule.match(tokens, at).filter(({ end }) => test(tokens, end, at)),
  };
}

let rulesMade = 0;

/** Any of some rules. Of the matches that end at one place, the first rule's is kept. */
export function anyOf<Value>(...rules: readonly Rule<Value>[]): Rule<Value> {
  const id = rulesMade++;
  const openers = once(() => rules.filter((rule) => !rule.starts()));
  const byStart = once(() => {
    const sorted = new Map<string, Rule<Value>[]>();
    for (const rule of rules) {
      for (const key of rule.starts() ?? []) {
        const known = sorted.get(key) ?? [...openers()];
        if (known.at(-1) !== rule) known.push(rule);
        sorted.set(key, known);
      }
    }
    return sorted;
  });
  return {
    starts: once(() => (openers().length > 0 ? undefined : [...byStart().keys()])),
    match(tokens, at) {
      const first = tokens[at];
      const candidates = first && (byStart().get(first.key) ?? openers());
      if (!first || !candidates?.length) return NONE;
      first.matches ??= [];
      let found = first.matches[id] as Match<Value>[] | undefined;
      if (found) return found;
      found = [];
      for (const rule of candidates) {
        for (const match of rule.match(tokens, at)) if (!found.some(({ end }) => end === match.end)) found.push(match);
      }
      first.matches[id] = found;
      return found;
    },
  };
}

/** A rule, and then up to `most` of another, each folded into the value so far. `undefined` rules a match out. */
export function chain<Value>(
  first: Rule<Value>,
  next: Rule<Value>,
  most: number,
  fold: (soFar: Value, next: Value) => Value | undefined,
): Rule<Value> {
  return {
    starts: first.starts,
    match(tokens, at) {
      let level = first.match(tokens, at);
      const found = [...level];
      for (let count = 0; count < most && level.length > 0; count++) {
        const longer: Match<Value>[] = [];
        for (const soFar of level) {
          for (const more of next.match(tokens, soFar.end)) {
            const value = fold(soFar.value, more.value);
            if (value !== undefined) longer.push({ value, end: more.end });
          }
        }
        found.push(...longer);
        level = longer;
      }
      return found;
    },
  };
}
