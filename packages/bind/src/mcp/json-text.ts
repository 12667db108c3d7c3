// `JSON.parse` rounds 9007199254740993, so a message is changed by cutting and joining its text. Every text given to
// these functions has passed `JSON.parse`, which lets them look at nothing but quotes, brackets and separators.
import { isRecord } from "@time/instant/internal";

function closingQuote(text: string, opening: number): number {
  for (let at = text.indexOf('"', opening + 1); ; at = text.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (text[at - 1 - backslashes] === "\\") backslashes++;
    if (backslashes % 2 === 0) return at;
  }
}

/** The items of a list, or an object's keys and values in turn. There are none in a value of the other kind. */
function partsOf(json: string | undefined, bracket: "[" | "{"): string[] {
  const text = json?.trim();
  if (text?.[0] !== bracket) return [];
  const parts: string[] = [];
  for (let at = 1, start = 1, depth = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') at = closingQuote(text, at);
    else if (character === "[" || character === "{") depth++;
    else if (depth > 0 && (character === "]" || character === "}")) depth--;
    else if (depth === 0 && (character === "," || character === ":" || at === text.length - 1)) {
      parts.push(text.slice(start, at).trim());
      start = at + 1;
    }
  }
  return parts[0] === "" ? [] : parts;
}

/** The text of each item of a list. */
export function itemsOf(text: string | undefined): string[] {
  return partsOf(text, "[");
}

/** The text of each value of an object, under its key. */
export function membersOf(text: string | undefined): Map<string, string> {
  const parts = partsOf(text, "{");
  const members = new Map<string, string>();
  for (let at = 0; at < parts.length; at += 2) members.set(JSON.parse(parts[at] as string), parts[at + 1] as string);
  return members;
}

/** The list of these items' texts. */
export function listText(items: readonly string[]): string {
  return `[${items.join(",")}]`;
}

/** The object of these keys and values' texts, without the members that have none. */
export function objectText(members: Iterable<readonly [string, string | undefined]>): string {
  const written = [...members].flatMap(([key, text]) => (text === undefined ? [] : `${JSON.stringify(key)}:${text}`));
  return `{${written.join(",")}}`;
}

/** The text of the value that a path of keys leads to. */
export function textAt(text: string | undefined, ...path: readonly string[]): string | undefined {
  return path.reduce((inner, key) => membersOf(inner).get(key), text);
}

/** An object's text with another value at `path`, or with none. Objects on the way are made as needed. */
export function withTextAt(text: string | undefined, path: readonly string[], value: string | undefined): string {
  const [key = "", ...rest] = path;
  const members: Map<string, string | undefined> = membersOf(text);
  return objectText(members.set(key, rest.length === 0 ? value : withTextAt(members.get(key), rest, value)));
}

/** Writes `after`, a changed copy of `before`, taking all that did not change from `text`, which spells `before`. */
export function respell(after: unknown, before: unknown, text: string | undefined): string {
  if (text === undefined) return JSON.stringify(after);
  if (after === before) return text;
  if (Array.isArray(after) && Array.isArray(before)) {
    const items = itemsOf(text);
    return listText(after.map((item, index) => respell(item ?? null, before[index], items[index])));
  }
  if (isRecord(after) && isRecord(before)) {
    const members = membersOf(text);
    return objectText(Object.keys(after).map((key) => [key, respell(after[key], before[key], members.get(key))]));
  }
  return JSON.stringify(after);
}
