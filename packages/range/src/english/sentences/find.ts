import type { When } from "../../readings/tree.js";
import { endsClause } from "../rules/numbers.js";
import type { Token } from "../tokens.js";

export const setOf = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

export const isWord = (one: Token | undefined): boolean => one !== undefined && /^[a-z]/.test(one.key);
export const isCapitalised = (one: Token | undefined): boolean => one !== undefined && /^[A-Z][a-z]/.test(one.text);
export const isPlural = (one: Token | undefined): boolean => one !== undefined && /^[a-z]{2,}[^su]s$/.test(one.key);

/** Words that bring in a time far more often than anything else. */
export const STRONG_CUES: ReadonlySet<string> = setOf(
  "on in during since until due dated throughout born expires eta circa deadline date year",
);
/** Words that bring in a time, and much else. */
export const CUES: ReadonlySet<string> = new Set([
  ...STRONG_CUES,
  ...setOf("for of by from through before after between around back"),
]);

/** A phrase that the grammar has read, and what stands around it. */
export class Find {
  private keys: string | undefined = undefined;

  constructor(
    readonly when: When,
    readonly tokens: readonly Token[],
    readonly start: number,
    readonly end: number,
  ) {}

  get words(): readonly Token[] {
    return this.tokens.slice(this.start, this.end);
  }

  get first(): Token {
    return this.tokens[this.start] as Token;
  }

  get last(): Token {
    return this.tokens[this.end - 1] as Token;
  }

  /** The `n`th token before the phrase. */
  before(n = 1): Token | undefined {
    return this.tokens[this.start - n];
  }

  /** The `n`th token after the phrase. */
  after(n = 1): Token | undefined {
    return this.tokens[this.end + n - 1];
  }

  /** The word that brings the phrase in, past any "the". */
  get cue(): string {
    return this.before(this.before()?.key === "the" ? 2 : 1)?.key ?? "";
  }

  get startsSentence(): boolean {
    return ".!?:".includes(this.before()?.key ?? "");
  }

  /** No noun follows that the phrase could be counting or describing. */
  get endsClause(): boolean {
    return endsClause(this.tokens, this.end);
  }

  /** Whether one of its words is in a table. */
  has(words: object): boolean {
    return this.words.some(({ key }) => Object.hasOwn(words, key));
  }

  /** Tests the tokens' keys, with a space between each two. */
  reads(pattern: RegExp): boolean {
    this.keys ??= this.words.map(({ key }) => key).join(" ");
    return pattern.test(this.keys);
  }
}
