import { invalidInput } from "@time/instant/internal";
import { type Arguments, isIndex, type Path, pathOf, valueAt, withValue } from "./path.js";
import { qualifiedValues, withQualifier } from "./search-text.js";

/** Where a value goes. */
export interface Place {
  /** An argument's name or, when it starts with `/`, a JSON Pointer into the arguments. */
  readonly argument: string;
  /** The value is one word of a search text, after this prefix: `after:`. */
  readonly qualifier?: string;
}

/** The place of one value in a call's arguments. */
export interface Slot {
  /** As the form declares it. */
  readonly argument: string;
  readonly path: Path;
  readonly qualifier: string | undefined;
  /** How a message names it: `"start"`, `"created.gte"` or `"after:"`, with the quotes. */
  readonly label: string;
}

const MAX_NAME_CHARS = 256;
const MAX_SEGMENTS = 16;
const MAX_INDEX_SUM = 99;
// Prototype keys, empty keys, and numbers that are no small index.
const BAD_SEGMENT = /^(__proto__|constructor|prototype|\d{3,}|0\d+|)$/;

/** Every call of a plan builds the path anew, with a `null` for each item before an index. */
function isSmallPath(path: Path): boolean {
  const indexSum = path.reduce((sum, segment) => sum + (isIndex(segment) ? Number(segment) : 0), 0);
  return path.length <= MAX_SEGMENTS && indexSum <= MAX_INDEX_SUM;
}

/** Checks an argument's name, or an object's key, which cannot be a JSON Pointer. */
export function expectArgumentName(name: unknown, field: string, mayPoint: boolean): void {
  if (typeof name === "string" && name.length <= MAX_NAME_CHARS) {
    const path = mayPoint ? pathOf(name) : [name];
    if (isSmallPath(path) && !path.some((segment) => BAD_SEGMENT.test(segment))) return;
  }
  const pointer = ` or "/filter/from", in at most ${MAX_SEGMENTS} steps whose indexes add up to ${MAX_INDEX_SUM} or less`;
  const fix = `Write it like "start"${mayPoint ? pointer : ""}, with no prototype key.`;
  throw invalidInput(field, `a safe name of at most ${MAX_NAME_CHARS} characters`, name, fix);
}

/** The slot of a declared place, or of one `key` of the object that is there. */
export function slotAt({ argument, qualifier }: Place, key?: string): Slot {
  const path = key === undefined ? pathOf(argument) : [...pathOf(argument), key];
  return { argument, path, qualifier, label: `"${qualifier ?? (path.length === 1 ? path[0] : path.join("."))}"` };
}

/** Whether writing to one slot would change the other. */
export function slotsCollide(a: Slot, b: Slot): boolean {
  if (!a.path.every((segment, depth) => depth >= b.path.length || segment === b.path[depth])) return false;
  if (a.path.length !== b.path.length || !a.qualifier || !b.qualifier) return true;
  const [one, other] = [a.qualifier.toLowerCase(), b.qualifier.toLowerCase()];
  return one.startsWith(other) || other.startsWith(one);
}

/** A slot's value, or `undefined` if it has none or `null`. A repeated qualifier gives a list, which no form takes. */
export function readSlot(args: unknown, { path, qualifier }: Slot): unknown {
  const value = valueAt(args, path) ?? undefined;
  if (qualifier === undefined || value === undefined) return value;
  if (typeof value !== "string") return [value];
  const values = qualifiedValues(value, qualifier);
  return values.length > 1 ? values : values[0];
}

/** New arguments with a slot's value set or, for `undefined`, removed. */
export function withSlot(args: Arguments, { path, qualifier }: Slot, value: unknown): Arguments {
  const old = valueAt(args, path);
  if (qualifier === undefined || (value === undefined && typeof old !== "string")) return withValue(args, path, value);
  return withValue(args, path, withQualifier(typeof old === "string" ? old : "", qualifier, value));
}
