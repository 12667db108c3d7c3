// The condition of a query, as terms joined by AND. Only as much is parsed as it takes to find the terms on time.

/** A piece of a query: a word, an operator, a quoted text, a bracket or white space. */
export type Token = string;

/** A comparison of the time field. Its value has no quotes. */
export interface TimeTerm {
  readonly operator: string;
  readonly value: string;
}

/** A condition, parted into the terms on time that every row must pass, and the text of the others. */
export interface Parted {
  readonly times: TimeTerm[];
  readonly others: string[];
}

const MAX_NESTING = 16;
const MIRRORED: Readonly<Record<string, string>> = { "<": ">", "<=": ">=", ">": "<", ">=": "<=", "=": "=" };

const isSpace = (token: Token): boolean => token.trim() === "";

/** The text of some tokens, with no white space around it. */
export const textOf = (tokens: readonly Token[]): string => tokens.join("").trim();

/** The indexes of the tokens outside all parentheses that match. */
export function findOutside(tokens: readonly Token[], shape: RegExp): number[] {
  const found: number[] = [];
  let depth = 0;
  for (const [index, token] of tokens.entries()) {
    if (token === ")") depth--;
    if (depth <= 0 && shape.test(token)) found.push(index);
    if (token === "(") depth++;
  }
  return found;
}

/** The runs of tokens between those that match, outside all parentheses. */
export function splitOutside(tokens: readonly Token[], shape: RegExp): Token[][] {
  const cuts = [-1, ...findOutside(tokens, shape), tokens.length];
  return cuts.slice(1).map((cut, index) => tokens.slice((cuts[index] as number) + 1, cut));
}

/** A token without the quotes around it. */
export const unquoted = (token: Token): string => token.replace(/^(["'])(.*)\1$/s, "$2");

function timeTermOf(tokens: readonly Token[], isField: (name: string) => boolean): TimeTerm | undefined {
  const words = tokens.filter((token) => !isSpace(token)).map(unquoted);
  const isComparison = (operator = ""): boolean => Object.hasOwn(MIRRORED, operator);
  if (isField(words[0] ?? "") && isComparison(words[1]))
    return { operator: words[1] as string, value: words.slice(2).join("") };
  if (!isField(words.at(-1) ?? "") || !isComparison(words.at(-2))) return undefined;
  return { operator: MIRRORED[words.at(-2) as string] as string, value: words.slice(0, -2).join("") };
}

/** What is between a term's first and last token, if those are one pair of parentheses. */
function insideOf(term: readonly Token[]): Token[] | undefined {
  const outside = findOutside(term, /\S/);
  const [open = 0, close = 0] = outside;
  return outside.length === 2 && term[open] === "(" && term[close] === ")" ? term.slice(open + 1, close) : undefined;
}

/** Parts a condition. One with an OR is a single term, and gets parentheses so that more can be joined to it. */
export function partCondition(tokens: readonly Token[], isField: (name: string) => boolean, nesting = 0): Parted {
  if (findOutside(tokens, /^(or|\|\|?)$/i).length > 0) return { times: [], others: [`(${textOf(tokens)})`] };
  const parted: Parted = { times: [], others: [] };
  for (const term of splitOutside(tokens, /^(and|&&?)$/i)) {
    const inside = nesting < MAX_NESTING ? insideOf(term) : undefined;
    const inner = inside && partCondition(inside, isField, nesting + 1);
    const time = inside ? undefined : timeTermOf(term, isField);
    if (time) parted.times.push(time);
    else if (!inner?.times.length) parted.others.push(textOf(term));
    else for (const key of ["times", "others"] as const) for (const one of inner[key]) parted[key].push(one as never);
  }
  return { times: parted.times, others: parted.others.filter(Boolean) };
}

/** Terms on time, as a period's forms have them. */
export function joinTimes(field: string, times: readonly TimeTerm[]): string {
  return times.map(({ operator, value }) => `${field} ${operator} ${value}`).join(" AND ");
}
