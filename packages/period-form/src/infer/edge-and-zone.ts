import type { Edge } from "@time/range";
import { findZone } from "@time/zone";
import { type Clue, type Clues, evidenceIn, nameClue } from "./clues.js";
import type { Found } from "./facts.js";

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

/** Whether the tool reads the value that is written at an end of a range, if the schema says. */
export function statedEdge(clues: Clues): Found<{ edge?: Edge }> {
  for (const [clue, words] of [
    [clues.notes, EDGE_WORDS],
    [nameClue(clues), EDGE_NAMES],
  ] as const) {
    for (const edge of ["exclusive", "inclusive"] as const) {
      const evidence = evidenceIn("edge", words[edge], clue);
      if (evidence) return { edge, evidence: [evidence] };
    }
  }
  return { evidence: [] };
}

/** Names that mean one zone. `CST`, `IST` and `BST` mean several. */
const ZONE_WORDS: readonly (readonly [string, RegExp])[] = [
  ["person", /\b(?:user|caller|person)(?:'s|’s|s)? (?:local )?time ?(?:zone)?\b/i],
  ["UTC", /\b(?:UTC|GMT|Zulu)\b(?! ?[+±-]| offset)|\butc$/],
  ["America/New_York", /\b(?:US\/Eastern|Eastern Time|ET)\b/],
  ["America/Los_Angeles", /\b(?:US\/Pacific|Pacific Time)\b/],
  ["Asia/Tokyo", /\bJST\b|\bJapan (?:Standard )?Time\b/i],
  ["Asia/Seoul", /\bKST\b/],
  ["Asia/Shanghai", /\bBeijing time\b|北京时间/i],
];

function zonesIn(clue: Clue): Found<{ zone: string }>[] {
  const named = evidenceIn("zone", /(?<=\bin (?:the )?|\()[A-Z][a-z]+\/[A-Z][A-Za-z_]+/, clue);
  const listed = ZONE_WORDS.flatMap(([zone, words]) => {
    const evidence = evidenceIn("zone", words, clue);
    return evidence ? { zone, evidence: [evidence] } : [];
  });
  return named && findZone(named.text) ? [{ zone: named.text, evidence: [named] }, ...listed] : listed;
}

/** The zone that the schema gives for values with no offset, if it gives just one. */
export function statedZone(clues: Clues): Found<{ zone?: string }> {
  const general =
    /\b(?:all )?(?:times|dates|timestamps)\b[^.\n]{0,40}\b(?:are|be|in)\b[^.\n]{0,60}/i.exec(clues.toolText)?.[0] ?? "";
  const [zones = []] = [clues.notes, nameClue(clues), { source: "tool", text: general } as const]
    .map(zonesIn)
    .filter((found) => found.length > 0);
  return zones.length === 1 ? (zones[0] as Found<{ zone: string }>) : { evidence: [] };
}
