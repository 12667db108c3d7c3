import type { TimeError } from "@time/instant";
import { invalidInput } from "@time/instant/internal";

/** For each field of a request, the flag or the argument that fills it. */
export type TypedNames = Readonly<Record<string, string>>;

// Quoted text is the person's own. Outside it, only a name with an underscore or a hump cannot be an English word.
const QUOTED_OR_FIELD = /"(?:[^"\\]|\\.)*"|\b[a-z]+[_A-Z]\w+/g;

/** Text from a tool, with the fields that it mentions called by their flags. */
export function withFlags(text: string, names: TypedNames): string {
  return text.replace(QUOTED_OR_FIELD, (word) => (Object.hasOwn(names, word) ? (names[word] as string) : word));
}

function typedName(field: string, names: TypedNames): string {
  const holders = Object.entries(names).filter(([path]) => `${field}.`.startsWith(`${path}.`));
  const [path, name] = holders.sort(([a], [b]) => b.length - a.length)[0] ?? [field, field];
  const inner = field.slice(path.length + 1);
  // An item of a list needs no number, as the message quotes it.
  return /^\d*$/.test(inner) ? name : `${name}, at ${inner}`;
}

/** A tool's error as a person needs it: naming what they typed, and not the request that was made from it. */
export function inTypedNames(error: TimeError, names: TypedNames): TimeError {
  const { field, expected, found, fix, choices } = error;
  if (expected === undefined || fix === undefined) return error;
  return invalidInput(typedName(field, names), withFlags(expected, names), found, withFlags(fix, names), choices);
}
