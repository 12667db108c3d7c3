// A word runs to the next space outside double quotes, so `"after:lunch"` and `from:"A B"` are one word each.
const WORD = /(?:[^\s"]+|"[^"]*"|")+/g;

const wordsOf = (text: string): string[] => text.match(WORD) ?? [];

const isQualified = (word: string, qualifier: string): boolean =>
  word.slice(0, qualifier.length).toLowerCase() === qualifier.toLowerCase();

/** What follows the qualifier, in each word of a search text that starts with it. */
export function qualifiedValues(text: string, qualifier: string): string[] {
  return wordsOf(text)
    .filter((word) => isQualified(word, qualifier))
    .map((word) => word.slice(qualifier.length));
}

/** A search text without the qualifier's words and, if there is a value, with one new word at its end. */
export function withQualifier(text: string, qualifier: string, value?: unknown): string {
  const words = wordsOf(text);
  const others = words.filter((word) => !isQualified(word, qualifier));
  if (value !== undefined) return [...others, qualifier + value].join(" ");
  return others.length === words.length ? text : others.join(" ");
}
