import { type Run, type Token, tokenize } from "../tokens.js";
import { idOf, keysOf, meetsAll, needOf } from "./pruning.js";
import { forgetRuns, survey } from "./runs.js";

/** One way in which a rule reads the tokens from some place, and the place after them. */
export interface Match<Value> {
  readonly value: Value;
  readonly end: number;
}

export type Matcher<Value> = (tokens: readonly Token[], at: number) => readonly Match<Value>[];

/** What a rule is made into on first use. */
export interface Compiled<Value> {
  /** The numbers of the keys that it can start with, or `undefined` for any. */
  readonly starts: ReadonlySet<number> | undefined;
  readonly needs: readonly number[];
  readonly match: Matcher<Value>;
  readonly isOptional?: true;
}

export const NONE: readonly never[] = [];

/** Places apart that a rule's remembered matches can be. */
const REMEMBERED_PLACES = 64;

/** Each rule comes after its parts. They are compiled on first use, so that loading the grammar costs next to nothing. */
const uncompiled: Rule<unknown>[] = [];

/**
 * A piece of the grammar. It gives every way in which it matches, so the order of rules only breaks ties. No rule
 * holds itself, so a phrase has a bounded length, and the time to read a text is linear in it.
 */
export class Rule<Value> {
  starts: Compiled<Value>["starts"] = undefined;
  needs: readonly number[] = NONE;
  isOptional = false;
  private run: Matcher<Value> = () => NONE;
  /** `starts` as a table, which is several times as quick to ask. */
  private startsWith: Uint8Array | undefined = undefined;

  constructor(private readonly build: () => Compiled<Value>) {
    uncompiled.push(this);
  }

  compile(): void {
    const { starts, needs, match, isOptional = false } = this.build();
    Object.assign(this, { starts, needs: isOptional ? NONE : needs, isOptional, run: match });
    if (!starts || isOptional) return;
    this.startsWith = new Uint8Array(Math.max(...starts) + 1);
    for (const id of starts) this.startsWith[id] = 1;
  }

  match(tokens: readonly Token[], at: number): readonly Match<Value>[] {
    if (this.isOptional) return this.run(tokens, at);
    const first = tokens[at];
    if (first === undefined) return NONE;
    const table = this.startsWith;
    if (table !== undefined && (first.id >= table.length || table[first.id] === 0)) return NONE;
    return meetsAll((first.run as Run).ahead, this.needs) ? this.run(tokens, at) : NONE;
  }
}

/** A text's tokens, ready for rules. `keep` may leave some out. */
export function tokensOf(text: string, keep?: (token: Token) => boolean): Token[] {
  if (uncompiled.length > 0) {
    for (const rule of uncompiled.splice(0)) rule.compile();
    forgetRuns();
  }
  const tokens = keep ? tokenize(text).filter(keep) : tokenize(text);
  survey(tokens);
  return tokens;
}

/** One token with one of these keys, if `read` gives it a value. */
export const token = <Value>(keys: readonly string[], read: (token: Token) => Value | undefined): Rule<Value> =>
  new Rule(() => ({
    starts: new Set(keys.map(idOf)),
    needs: needOf(keys.map(idOf)),
    match(tokens, at) {
      const value = read(tokens[at] as Token);
      return value === undefined ? NONE : [{ value, end: at + 1 }];
    },
  }));

/** One word of a table, with its value there. */
export const wordIn = <Value>(table: Readonly<Record<string, Value>>): Rule<Value> =>
  token(Object.keys(table), ({ key }) => table[key]);

/** A rule that may also match nothing. */
export const maybe = <Value>(rule: Rule<Value>): Rule<Value | undefined> =>
  new Rule<Value | undefined>(() => ({
    starts: rule.starts,
    needs: NONE,
    isOptional: true,
    match(tokens, at) {
      const found = rule.match(tokens, at);
      const nothing = { value: undefined, end: at };
      return found.length === 0 ? [nothing] : [...found, nothing];
    },
  }));

/** The matches of a rule that pass a test. It may look ahead as far as the first word that the grammar lacks, and not back. */
export const where = <Value>(
  rule: Rule<Value>,
  test: (tokens: readonly Token[], end: number, start: number) => boolean,
): Rule<Value> =>
  new Rule(() => ({
    starts: rule.starts,
    needs: rule.needs,
    match(tokens, at) {
      const found = rule.match(tokens, at);
      if (found.length > 1) return found.filter(({ end }) => test(tokens, end, at));
      return found[0] && test(tokens, found[0].end, at) ? found : NONE;
    },
  }));

/** The words that two rules both read, with their two values made one. */
export const both = <A, B, Value>(first: Rule<A>, second: Rule<B>, join: (a: A, b: B) => Value): Rule<Value> =>
  new Rule(() => ({
    starts: second.starts,
    needs: second.needs,
    match: (tokens, at) =>
      second.match(tokens, at).flatMap(({ value, end }) => {
        const other = first.match(tokens, at).find((match) => match.end === end);
        return other ? { value: join(other.value, value), end } : [];
      }),
  }));

/** The needs that all of some rules have, and one more that is met wherever any of them can match. */
function sharedNeeds(rules: readonly Rule<unknown>[]): number[] {
  if (rules.some(({ needs }) => needs.length === 0)) return [];
  const common = rules[0]?.needs.filter((need) => rules.every(({ needs }) => needs.includes(need))) ?? [];
  const lastNeeds = rules.flatMap(({ needs }) => keysOf(needs.at(-1) as number));
  return [...new Set([...common, ...needOf(lastNeeds)])];
}

function withNewEnds<Value>(found: readonly Match<Value>[], more: readonly Match<Value>[]): readonly Match<Value>[] {
  if (found.length === 0 && more.length === 1) return more;
  const all = found.slice();
  for (const match of more) if (!all.some(({ end }) => end === match.end)) all.push(match);
  return all;
}

/** Any of some rules. Of the matches that end at one place, the first rule's is kept. */
export const anyOf = <Value>(...rules: readonly Rule<Value>[]): Rule<Value> =>
  new Rule(() => {
    const byStart: (readonly Rule<Value>[] | undefined)[] = [];
    const askedAt: number[] = [];
    const answers: (readonly Match<Value>[])[] = [];
    return {
      starts: rules.every(({ starts }) => starts)
        ? new Set(rules.flatMap(({ starts = [] }) => [...starts]))
        : undefined,
      needs: sharedNeeds(rules),
      match(tokens, at) {
        const { id, serial } = tokens[at] as Token;
        const slot = at % REMEMBERED_PLACES;
        if (askedAt[slot] === serial) return answers[slot] as readonly Match<Value>[];
        const candidates = byStart[id] ?? rules.filter(({ starts }) => !starts || starts.has(id));
        byStart[id] = candidates;
        let found: readonly Match<Value>[] = NONE;
        for (let n = 0; n < candidates.length; n++) {
          const more = (candidates[n] as Rule<Value>).match(tokens, at);
          if (more.length > 0) found = withNewEnds(found, more);
        }
        askedAt[slot] = serial;
        answers[slot] = found;
        return found;
      },
    };
  });

/** A rule's matches, the longest first, with each end counted from `at`. One rule alone may be asked in this way. */
export function recalled<Value>(rule: Rule<Value>, tokens: readonly Token[], at: number): readonly Match<Value>[] {
  const { id, run } = tokens[at] as Token & { run: Run };
  if (id === 0) return NONE;
  run.matches ??= rule
    .match(tokens, at)
    .map(({ value, end }) => ({ value, end: end - at }))
    .sort((a, b) => b.end - a.end);
  return run.matches as readonly Match<Value>[];
}

/** A rule, and then up to `most` of another, each folded into the value so far. `undefined` rules a match out. */
export const chain = <Value>(
  first: Rule<Value>,
  next: Rule<Value>,
  most: number,
  fold: (soFar: Value, next: Value) => Value | undefined,
): Rule<Value> =>
  new Rule(() => ({
    starts: first.starts,
    needs: first.needs,
    match(tokens, at) {
      let level = first.match(tokens, at);
      let found = level;
      for (let count = 0; count < most && level.length > 0; count++) {
        const longer: Match<Value>[] = [];
        for (const soFar of level) {
          for (const more of next.match(tokens, soFar.end)) {
            const value = fold(soFar.value, more.value);
            if (value !== undefined) longer.push({ value, end: more.end });
          }
        }
        if (longer.length > 0) found = found.concat(longer);
        level = longer;
      }
      return found;
    },
  }));
