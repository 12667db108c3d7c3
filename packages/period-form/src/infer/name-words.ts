// Words that are often run together in one case, where nothing else shows the seam.
const GLUED =
  /^(start|end|from|to|begin|due|birth|min|max|since|until|pub|as|check|look|date|time|days|hours|num|last|unix|utc|timezone|created|updated|modified)(date|time|datetime|timestamp|stamp|zone|frame|range|span|period|min|max|from|to|start|end|of|in|out|back|ahead|ago|days|hours|year|month|day|at|ts|str|string|after|before|since)$/;

/** Pairs of words that mean one thing. */
const COMPOUNDS =
  /\b(date time|time stamp|time zone|time frame|time out|check in|check out|pick up|drop off|look back|look ahead|as of|birth day|up to|unix time)\b/g;

/** The words of a name, in lower case with one space between: `startDateTime` and `start_datetime` have the same two. */
export function wordsOf(name: string): string {
  const parts = name.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g) ?? [];
  const words = parts.map((part) => part.toLowerCase().replace(GLUED, "$1 $2"));
  return words.join(" ").replace(COMPOUNDS, (pair) => pair.replace(" ", ""));
}

/** A test for any of some whole words, which are given as the inside of a regular expression. */
export const anyWord = (words: string): RegExp => new RegExp(`\\b(?:${words})\\b`, "i");

/** Words of a tool's name or description that suggest that it reads. */
export const READS: RegExp = anyWord(
  "get|list|search|query|find|fetch|read|retrieve|show|analy[sz]e|count|summar\\w+|report|stats|statistics|trend\\w*|top|logs?|usage|check|export|view",
);
