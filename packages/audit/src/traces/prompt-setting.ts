import { formatTimestamp, fromEpochMs, type InstantText } from "@time/instant";
import { findTimes, type Reading } from "@time/range/english";
import { findZone } from "@time/zone";

/** The first and the last instant that it may be. They differ where only a date is known. */
export interface Present {
  readonly earliest: InstantText;
  readonly latest: InstantText;
}

const SAYS_NOW =
  /\b(?:today(?:['’]s date(?: and time)?)?|(?:current|present)[ _-]?(?:local[ _])?(?:date(?: and time|[ /_-]?time)?|time(?:stamp)?|day)|the (?:date|time)(?: today| now)?|now)(?: \(\w+\))?(?:\*\*|")?(?: is\b(?: now| currently)?:?|\s*[:=>])|\bit is (?:now|currently|today)\b|^[ \t*-]*date(?:time)?:/gim;
const STATEMENT_CHARS = 100;
const ZONE_NAME = /\b[A-Z][A-Za-z]+(?:\/[A-Z][\w+-]+){1,2}|\bUTC(?![ \t]?[+\-−]\d)/g;
const SAYS_WHOSE = /\b(users?|person|customer|client|caller|I|my)(\b|_)/i;
const SAYS_PLACE = /time[ _-]?zone|\btz\b|\b(located|based|lives?|is|am) in\b|\b(today|now|current|local)\b/i;
const SAYS_OTHER = /\b(server|tools?|api|database|timestamps?|arguments?|e\.g|example|such as)\b/i;
/** The zones in which a date starts first and ends last. */
const [FIRST_ZONE, LAST_ZONE] = ["Etc/GMT-14", "Etc/GMT+12"];
// Words with a year in them do not depend on it.
const ANY_NOW = "2000-01-01T00:00:00Z";

/** The person's zone, if a system prompt names one and no other. UTC counts only where it is said to be theirs. */
export function zoneInPrompt(prompt: string): string | undefined {
  const zones = new Set<string>();
  for (const { 0: name, index } of prompt.matchAll(ZONE_NAME)) {
    const before = prompt
      .slice(Math.max(index - STATEMENT_CHARS, 0), index)
      .split(/[.!?] |\n/)
      .at(-1) as string;
    const isTheirs = name !== "UTC" || (SAYS_WHOSE.test(before) && /zone/i.test(before));
    if (isTheirs && SAYS_PLACE.test(before) && !SAYS_OTHER.test(before) && findZone(name)) zones.add(name);
  }
  return zones.size === 1 ? [...zones][0] : undefined;
}

function statedIn(statement: string, zone: string): Reading | undefined {
  const [mention] = findTimes(statement, { now: ANY_NOW, zone });
  const isDated = mention && /\d{4}/.test(mention.text) && !/\w/.test(statement.slice(0, mention.index));
  const [reading, ...others] = isDated ? mention.readings : [];
  return others.length === 0 && reading && /second|minute|hour|day/.test(reading.grain) ? reading : undefined;
}

const justBefore = (instant: InstantText): InstantText => formatTimestamp(fromEpochMs(Date.parse(instant) - 1000));

/** The present, if a system prompt states it with its year. With no zone, it may be that in any. */
export function presentInPrompt(prompt: string, zone: string | undefined): Present | undefined {
  for (const { 0: cue, index } of prompt.matchAll(SAYS_NOW)) {
    const [statement = ""] = prompt
      .slice(index + cue.length, index + cue.length + STATEMENT_CHARS)
      .trim()
      .split(/[\n<]/);
    const first = statedIn(statement, zone ?? FIRST_ZONE);
    const last = zone === undefined ? statedIn(statement, LAST_ZONE) : first;
    if (!first || !last) continue;
    if ("at" in first && "at" in last) return { earliest: first.at, latest: last.at };
    if ("from" in first && "to" in last && first.from && last.to)
      return { earliest: first.from, latest: justBefore(last.to) };
  }
  return undefined;
}
