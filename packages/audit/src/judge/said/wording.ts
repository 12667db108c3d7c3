// The words around a time, which tell what it is for.
import type { Said } from "./said.js";

const NEARBY_CHARS = 200;
const SENTENCE_END = /[.!?]\s/;
const CLAUSE_END = /[.!?,;]\s|\s(?:so|and|but|then)\s/;

/** The words just before a time, and just after it. */
export const wordsBefore = ({ message, index }: Said): string =>
  message.slice(Math.max(0, index - NEARBY_CHARS), index);
export const wordsAfter = ({ message, index, text }: Said): string =>
  message.slice(index + text.length, index + text.length + NEARBY_CHARS);

const partWith = (said: Said, end: RegExp): string =>
  `${wordsBefore(said).split(end).at(-1)}${said.text}${wordsAfter(said).split(end)[0]}`;

export const sentenceOf = (said: Said): string => partWith(said, SENTENCE_END);
export const clauseOf = (said: Said): string => partWith(said, CLAUSE_END);

export const REMINDS: RegExp = /\b(remind\w*|alarm|alert|notify|wake|ping)\b/i;
export const NAMES_A_ZONE: RegExp =
  /\b(time|[A-Z]{1,4}T|UTC|utc|gmt|[ecmp][sd]?t|[Pp]acific|[Ee]astern|[Cc]entral|[Mm]ountain)\b|\/[A-Z]|:\d\d ?[+Z]/;
export const COMPARES: RegExp =
  /\b(compar\w+|vs|versus|than|grow(th|n|ing)?|grew|trend\w*|change[ds]?|usual|normal|typical|baseline|(moving|rolling) average|unusual|anomal\w+|spike|yoy|mom|wow|(year|quarter|month|week)[ -](over|on)[ -](year|quarter|month|week)|up or down|why)\b/i;
