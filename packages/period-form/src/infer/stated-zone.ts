import { findZone } from "@time/zone";
import { type Clue, type Clues, evidenceIn, nameClue } from "./clues.js";
import type { Found } from "./facts.js";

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

const NAMED_ZONE = /(?<=\bin (?:the )?|\()[A-Z][a-z]+\/[A-Z][A-Za-z_]+/;

// "If not given" and "no offset" lead up to the zone that does apply.
const DENIALS = [
  /(?:\b(?:not|never|cannot|avoid|rather than|instead of|as opposed to|no need|without convert\w+)|n['’]t)\b(?! (?:specif|giv|provid|set\b|present|includ|suppl|stat|have|contain))[^,.;:()\n]{0,60}/gi,
  /\b(?:non|no)[ -]\w+|(?:不是|不要|而非)[^，。；]{0,20}/gi,
  /[\w/]{1,40} (?:times? |values? )?(?:is|are|will)(?: not| never|n['’]t) (?:be )?(?:used|accepted|supported|allowed|assumed)/gi,
];

/** The zones that a clue names, but for those that the text around it rules out, as in "local time, not UTC". */
function zonesIn(clue: Clue, around: string = clue.text): Found<{ zone: string }>[] {
  const named = evidenceIn("zone", NAMED_ZONE, clue);
  const listed = ZONE_WORDS.flatMap(([zone, words]) => {
    const evidence = evidenceIn("zone", words, clue);
    return evidence ? { zone, evidence: [evidence] } : [];
  });
  const found = named && findZone(named.text) ? [{ zone: named.text, evidence: [named] }, ...listed] : listed;
  if (found.length === 0) return found;
  const denied = DENIALS.flatMap((denial) => around.match(denial) ?? []).join("\n");
  return found.filter(
    ({ zone }) =>
      !(zone === named?.text && denied.includes(zone)) &&
      !ZONE_WORDS.some(([one, words]) => one === zone && words.test(denied)),
  );
}

/** The zone that the schema gives for values with no offset, if it gives just one. */
export function statedZone(clues: Clues): Found<{ zone?: string }> {
  const { notes, toolText } = clues;
  const general =
    /\b(?:all )?(?:times|dates|timestamps)\b[^.\n]{0,40}\b(?:are|be|in)\b[^.\n]{0,60}/i.exec(toolText)?.[0] ?? "";
  // What an argument's own notes rule out does not come back by its name, or by what is said of the whole tool.
  const [zones = []] = [
    zonesIn(notes),
    zonesIn(nameClue(clues), notes.text),
    zonesIn({ source: "tool", text: general }, `${notes.text}\n${toolText}`),
  ].filter((found) => found.length > 0);
  return zones.length === 1 ? (zones[0] as Found<{ zone: string }>) : { evidence: [] };
}
