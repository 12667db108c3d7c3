import { type Path, valueAt, withValue } from "../arguments/path.js";

// `JSON.parse` rounds a number such as a 19-digit id. The libraries get plain values all the same, and the digits as
// written ride along under a symbol, which a spread copies and JSON passes over. They are put back on the way out.

const DIGITS = Symbol("digits");

/** Under the symbol: the value's own shape, with nothing in it but the text of each number that was rounded. */
type Container = Record<string, unknown> & { [DIGITS]?: Container };

const MAY_BE_ROUNDED = /\d[\d.]{15}|\d[eE][+-]?\d{3}/;
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;
// No door copies what is deeper.
const MAX_LEVELS = 128;
// No request can spell it.
const MARK = `digits-${Math.random().toString(36).slice(2)}:`;
const MARKED = new RegExp(`"${MARK}([^"]*)"`, "g");

const isContainer = (value: unknown): value is Container => typeof value === "object" && value !== null;

function quoteIfRounded(token: string): string {
  if (token.startsWith('"') || !MAY_BE_ROUNDED.test(token)) return token;
  const number = Number(token);
  const isKept =
    Math.abs(number) <= Number.MAX_SAFE_INTEGER && String(number) === token.replace(/(\.\d*[1-9])0+$|\.0+$/, "$1");
  return isKept ? token : `"${token}"`;
}

function attach(value: unknown, quoted: unknown, levels: number): unknown {
  if (!isContainer(value) || levels === 0) return typeof value === "number" && value !== quoted ? quoted : undefined;
  let digits: Container | undefined;
  for (const key in value) {
    const inner = attach(value[key], (quoted as Container)[key], levels - 1);
    if (inner === undefined) continue;
    digits ??= Object.create(null) as Container;
    digits[key] = inner;
  }
  if (digits) value[DIGITS] = digits;
  return digits;
}

/** Has a value remember the numbers that parsing `json` into it rounded. */
export function keepDigits<Value>(value: Value, json: string): Value {
  const quoted = MAY_BE_ROUNDED.test(json) ? json.replace(STRING_OR_NUMBER, quoteIfRounded) : json;
  if (quoted.length > json.length) attach(value, JSON.parse(quoted), MAX_LEVELS);
  return value;
}

/** Has an object remember the digits of a rounded number that was put at `path`. */
export function noteDigits(object: unknown, path: Path, digits: string): void {
  if (isContainer(object)) object[DIGITS] = withValue(object[DIGITS] ?? {}, path, digits);
}

function replaced(value: unknown, inherited: unknown, prefix: string, levels: number): unknown {
  if (!isContainer(value))
    return typeof inherited === "string" && Number(inherited) === value ? prefix + inherited : value;
  if (levels === 0) return value;
  const digits = inherited ?? value[DIGITS];
  let copy: Container | undefined;
  for (const key in value) {
    const inner = replaced(value[key], digits && valueAt(digits, [key]), prefix, levels - 1);
    if (inner === value[key]) continue;
    copy ??= (Array.isArray(value) ? [...value] : { ...value }) as Container;
    copy[key] = inner;
  }
  return copy ?? value;
}

/** A parsed value with each rounded number as the text that it was. */
export const digitsAsText = (value: unknown): unknown =>
  isContainer(value) && value[DIGITS] ? replaced(value, undefined, "", MAX_LEVELS) : value;

/** The value with a marker for each rounded number, for a serializer whose text then goes through `unmarkDigits`. */
export const markDigits = <Value>(value: Value): Value => replaced(value, undefined, MARK, MAX_LEVELS) as Value;

/** JSON text with each of those markers as the number that was sent. */
export const unmarkDigits = (json: string): string => (json.includes(MARK) ? json.replace(MARKED, "$1") : json);
