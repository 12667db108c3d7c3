// A word runs to the next space outside double quotes, so `"after:lunch"` and `from:"A B"` are one word each.
const WORD = /(?:[^\s"]+|"[^"]*"|")+/g;

// A qualifier such as `created >= ` starts a term of a condition.
const AND = " AND ";
const isTerm = (qualifier: string): boolean => qualifier.endsWith(" ");

const wordsOf = (text: string, qualifier: string): string[] =>
  isTerm(qualifier) ? text.split(AND).filter(Boolean) : (text.match(WORD) ?? []);

const isQualified = (word: string, qualifier: string): boolean =>
  word.slice(0, qualifier.length).toLowerCase() === qualifier.toLowerCase();

/** What follows the qualifier, in each word of a search text that starts with it. */
export function qualifiedValues(text: string, qualifier: string): string[] {
  return wordsOf(text, qualifier)
    .filter((word) => isQualified(word, qualifier))
    .map((word) => word.slice(qualifier.length));
}

/** A search text without the qualifier's words and, if there is a value, with one new word at its end. */
export function withQualifier(text: string, qualifier: string, value?: unknown): string {
  const words = wordsOf(text, qualifier);
  const others = words.filter((word) => !isQualified(word, qualifier));
  if (value !== undefined) return [...others, qualifier + value].join(isTerm(qualifier) ? AND : " ");
  return others.length === words.length ? text : others.join(isTerm(qualifier) ? AND : " ");
}
