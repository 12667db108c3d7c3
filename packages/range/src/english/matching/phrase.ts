import type { Token } from "../tokens.js";
import { idOf, needOf } from "./pruning.js";
import { type Match, NONE, Rule } from "./rule.js";

/** One step of a phrase: a rule, a choice of fixed words, or with neither the lack of a space. */
interface Step {
  readonly rule: Rule<unknown> | undefined;
  /** Each choice, as its words' numbers. */
  readonly choices: readonly (readonly number[])[] | undefined;
  readonly isOptional: boolean;
}

type Values<Rules> = { [N in keyof Rules]: Rules[N] extends Rule<infer Value> ? Value : never };

/** A phrase that still needs its meaning. Where `build` answers `undefined`, the phrase does not match. */
export interface Phrase<Parts extends readonly unknown[]> {
  as<const Value>(build: (...parts: Parts) => Value | undefined): Rule<Value>;
}

function wordStep(text: string): Step {
  const isOptional = text.length > 1 && text.endsWith("?");
  const choices = (isOptional ? text.slice(0, -1) : text).split("|").map((choice) => choice.split("_"));
  return { rule: undefined, choices: text === "~" ? undefined : choices.map((words) => words.map(idOf)), isOptional };
}

const firstWordsOf = ({ choices = [] }: Step): number[] => choices.map((words) => words[0] as number);

function startsOf(steps: readonly Step[]): Set<number> | undefined {
  const starts = new Set<number>();
  for (const step of steps.filter(({ rule, choices }) => rule ?? choices)) {
    const ids = step.rule ? step.rule.starts : firstWordsOf(step);
    if (!ids) return undefined;
    for (const id of ids) starts.add(id);
    if (!step.isOptional) break;
  }
  return starts;
}

/** Fixed words come first, as they are the likeliest to be missing. */
function needsOf(steps: readonly Step[]): number[] {
  const needed = steps.filter(({ isOptional }) => !isOptional);
  const words = needed.flatMap(({ choices }) =>
    choices ? needOf(choices.map((choice) => choice.at(-1) as number)) : [],
  );
  return [...new Set([...words, ...needed.flatMap(({ rule }) => rule?.needs ?? [])])];
}

function areNext(words: readonly number[], tokens: readonly Token[], at: number): boolean {
  for (let n = 0; n < words.length; n++) if (tokens[at + n]?.id !== words[n]) return false;
  return true;
}

/** Follows a phrase's steps in every way that the tokens allow. No phrase holds itself, so one serves each. */
class Walk<Value> {
  private readonly parts: unknown[] = [];
  private found: Match<Value>[] | undefined = undefined;

  constructor(
    private readonly steps: readonly Step[],
    private readonly build: (...parts: unknown[]) => Value | undefined,
  ) {}

  from(tokens: readonly Token[], at: number): readonly Match<Value>[] {
    this.found = undefined;
    this.take(0, 0, tokens, at);
    return this.found ?? NONE;
  }

  private take(n: number, part: number, tokens: readonly Token[], at: number): void {
    if (n === this.steps.length) {
      const value = this.build(...this.parts);
      if (value === undefined) return;
      if (this.found) this.found.push({ value, end: at });
      else this.found = [{ value, end: at }];
      return;
    }
    const { rule, choices, isOptional } = this.steps[n] as Step;
    if (rule) {
      const matches = rule.match(tokens, at);
      for (let k = 0; k < matches.length; k++) {
        const { value, end } = matches[k] as Match<unknown>;
        this.parts[part] = value;
        this.take(n + 1, part + 1, tokens, end);
      }
    } else if (choices) {
      const id = at < tokens.length ? (tokens[at] as Token).id : 0;
      for (let k = 0; id !== 0 && k < choices.length; k++) {
        const words = choices[k] as readonly number[];
        if (words[0] === id && areNext(words, tokens, at)) this.take(n + 1, part, tokens, at + words.length);
      }
      if (isOptional) this.take(n + 1, part, tokens, at);
    } else if (tokens[at]?.isGlued) this.take(n + 1, part, tokens, at);
  }
}

/**
 * Words and rules in a row. `a|b` is either word, `a_b` is two words as one choice, `?` makes a choice optional, and
 * `~` says that no space stands there.
 *
 * @example phrase`the? ${ordinal} of? ${month}`.as((day, month) => ({ day, month }))
 */
export function phrase<Rules extends readonly Rule<unknown>[]>(
  texts: TemplateStringsArray,
  ...rules: Rules
): Phrase<Values<Rules>> {
  return {
    as: <Value>(build: (...parts: Values<Rules>) => Value | undefined) =>
      new Rule<Value>(() => {
        const steps = texts.flatMap((text, n) => [
          ...(text.match(/\S+/g) ?? []).map(wordStep),
          ...rules.slice(n, n + 1).map((rule) => ({ rule, choices: undefined, isOptional: rule.isOptional })),
        ]);
        const walk = new Walk(steps, build as (...parts: unknown[]) => Value | undefined);
        return { starts: startsOf(steps), needs: needsOf(steps), match: (tokens, at) => walk.from(tokens, at) };
      }),
  };
}
