import type { Edge } from "@time/range";
import { type Clue, type Clues, evidenceIn, nameClue } from "./clues.js";
import type { Found, TimeRole } from "./facts.js";
import { anyWord, wordsOf } from "./name-words.js";
import type { Side } from "./sides.js";

const EDGE_NAMES: Readonly<Record<Edge, RegExp>> = {
  exclusive: /\b(?:gt|lt|exclusive)\b/,
  inclusive: /\b(?:gte|lte|ge|le|inclusive|on or (?:before|after)|through|thru)\b/,
};

const EDGE_WORDS: Readonly<Record<Edge, RegExp>> = {
  exclusive:
    /\b(?:exclusive(?! with)(?<!mutually exclusive)|excluded|(?:not|non)[ -]?inclu(?:sive|ded|ding)|strictly (?:before|after))\b|不包[含括]/i,
  inclusive:
    /\b(?:inclusive(?:ly)?|and including|is included|(?:on|at) or (?:before|after)|or equal|(?:before|after) or (?:on|at))\b|[<>]=|[≤≥]/i,
};

const SIDE_WORDS: Readonly<Record<Side, RegExp>> = {
  start: anyWord("start|begin|beginning|lower|from (?:date|time|is)"),
  end: anyWord("end|upper|to (?:date|time|is)"),
};

type StatedEdge = Found<{ edge: Edge }>;

/** The edges that a text names. "Not inclusive" names just one. */
function edgesIn(clue: Clue, words: Readonly<Record<Edge, RegExp>>): StatedEdge[] {
  const clues = { exclusive: clue, inclusive: { ...clue, text: clue.text.split(words.exclusive).join(" ") } };
  return (["exclusive", "inclusive"] as const).flatMap((edge) => {
    const evidence = evidenceIn("edge", words[edge], clues[edge]);
    return evidence ? { edge, evidence: [evidence] } : [];
  });
}

/** Notes in pieces that each give one edge where they can, so that "start and end inclusive" stays whole. */
function clausesOf(notes: Clue): Clue[] {
  const split = (clue: Clue, seam: RegExp): Clue[] => clue.text.split(seam).map((text) => ({ ...clue, text }));
  return split(notes, /[,;\n]|\.\s|(?<=\))/).flatMap((clause) =>
    edgesIn(clause, EDGE_WORDS).length > 1 ? split(clause, /\b(?:and(?! including)|but|while)\b/i) : clause,
  );
}

/** Whether a clause may speak of this argument: it names no other end, or names the two together. */
function isAbout({ text }: Clue, role: TimeRole): boolean {
  if (role !== "start" && role !== "end") return true;
  const words = wordsOf(text);
  const namesOther = SIDE_WORDS[role === "start" ? "end" : "start"].test(words);
  return !namesOther || (SIDE_WORDS[role].test(words) && /\b(?:both|and(?! including))\b/.test(words));
}

/** Whether the tool reads the value that is written at an end of a range, if the schema says just one thing of it. */
export function statedEdge(clues: Clues, role: TimeRole): Found<{ edge?: Edge }> {
  const noted = clausesOf(clues.notes).flatMap((clause) => (isAbout(clause, role) ? edgesIn(clause, EDGE_WORDS) : []));
  const isAgreed = (found: readonly StatedEdge[]): boolean => new Set(found.map(({ edge }) => edge)).size === 1;
  return [noted, edgesIn(nameClue(clues), EDGE_NAMES)].find(isAgreed)?.[0] ?? { evidence: [] };
}
