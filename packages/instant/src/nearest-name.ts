const MAX_COMPARED_CHARS = 100;

/** Each pair of neighbouring characters, whatever the letter case and the separators. */
function pairsOf(text: string): Set<string> {
  const plain = text.toLowerCase().replace(/[^a-z\d]/g, "");
  return new Set(Array.from(plain.slice(1), (_, index) => plain.slice(index, index + 2)));
}

/**
 * The name that `typed` misspells or is a part of, if any is close. Shared pairs of characters find both, where an
 * edit distance would put "loki" far from "loki.query_range".
 */
export function nearestName(typed: string, names: readonly string[]): string | undefined {
  const wanted = pairsOf(typed.slice(0, MAX_COMPARED_CHARS));
  let best = { name: undefined as string | undefined, likeness: 0 };
  for (const name of names) {
    const pairs = pairsOf(name);
    const shared = [...wanted].filter((pair) => pairs.has(pair)).length;
    const likeness = shared / (wanted.size + pairs.size);
    if (shared * 2 >= wanted.size && likeness > best.likeness) best = { name, likeness };
  }
  return best.name;
}

/** Whether `a` turns into `b` by one insertion, deletion, replacement or swap of neighbours. */
export function isOneSlipFrom(a: string, b: string): boolean {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const rest = (ofA: number, ofB: number): boolean => a.slice(same + ofA) === b.slice(same + ofB);
  return rest(1, 0) || rest(0, 1) || rest(1, 1) || (a[same] === b[same + 1] && a[same + 1] === b[same] && rest(2, 2));
}
