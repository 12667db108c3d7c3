/** Sentences as one clause of a longer sentence. Only our own opening words lose their capital: a name keeps its own. */
export function asClause(sentences: string): string {
  return sentences
    .slice(0, -1)
    .replace(/^(The|A) /, (word) => word.toLowerCase())
    .replace(/\. (Ask|Use) /, (_, word: string) => `; ${word.toLowerCase()} `);
}
