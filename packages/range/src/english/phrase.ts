import { type Match, once, type Rule } from "./rule.js";
import type { Token } from "./tokens.js";

/** Fixed words in a phrase: each choice's first word, and the words that must then follow. */
interface Words {
  readonly choices: ReadonlyMap<string, readonly (readonly string[])[]>;
  readonly isOptional: boolean;
}

const GLUED = "~";
type Step = Words | Rule<unknown> | typeof GLUED;
type Values<Rules> = { [N in keyof Rules]: Rules[N] extends Rule<infer Value> ? Value : never };

/** A phrase that still needs its meaning. Where `build` answers `undefined`, the phrase does not match. */
export interface Phrase<Parts extends readonly unknown[]> {
  as<const Value>(build: (...parts: Parts) => Value | undefined): Rule<Value>;
}

function toStep(text: string): Step {
  if (text === GLUED) return text;
  const isOptional = text.length > 1 && text.endsWith("?");
  const choices = new Map<string, string[][]>();
  for (const choice of (isOptional ? text.slice(0, -1) : text).split("|")) {
    const [first = "", ...rest] = choice.split("_");
    choices.set(first, [...(choices.get(first) ?? []), rest]);
  }
  return { choices, isOptional };
}

function startsOf(steps: readonly Step[]): string[] | undefined {
  const starts: string[] = [];
  for (const step of steps) {
    if (step === GLUED) continue;
    const keys = "choices" in step ? [...step.choices.keys()] : step.starts();
    if (!keys) return undefined;
    starts.push(...keys);
    if (!step.isOptional) break;
  }
  return starts;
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
  const stepsOnce = once((): Step[] =>
    texts.flatMap((text, n) => [...(text.match(/\S+/g) ?? []).map(toStep), ...rules.slice(n, n + 1)]),
  );
  return {
    as<Value>(build: (...parts: Values<Rules>) => Value | undefined): Rule<Value> {
      const parts: unknown[] = [];

      function walk(
        steps: readonly Step[],
        n: number,
        tokens: readonly Token[],
        at: number,
        found: Match<Value>[],
      ): void {
        const step = steps[n];
        if (step === undefined) {
          const value = build(...(parts as unknown as Values<Rules>));
          if (value !== undefined) found.push({ value, end: at });
        } else if (step === GLUED) {
          if (tokens[at]?.isGlued) walk(steps, n + 1, tokens, at, found);
        } else if ("choices" in step) {
          const next = tokens[at];
          const rests = next && step.choices.get(next.key);
          if (rests) {
            for (const rest of rests) {
              if (rest.every((word, k) => tokens[at + 1 + k]?.key === word))
                walk(steps, n + 1, tokens, at + 1 + rest.length, found);
            }
          }
          if (step.isOptional) walk(steps, n + 1, tokens, at, found);
        } else {
          for (const { value, end } of step.match(tokens, at)) {
            parts.push(value);
            walk(steps, n + 1, tokens, end, found);
            parts.pop();
          }
        }
      }

      return {
        starts: once(() => startsOf(stepsOnce())),
        match(tokens, at) {
          const found: Match<Value>[] = [];
          // No phrase holds itself, so one list serves all of its matches.
          parts.length = 0;
          walk(stepsOnce(), 0, tokens, at, found);
          return found;
        },
      };
    },
  };
}
