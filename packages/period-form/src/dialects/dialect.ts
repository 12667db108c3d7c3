import type { Timestamp } from "@time/instant";
import { expectWithin } from "@time/instant/internal";
import type { Arguments } from "../arguments/path.js";
import type { Slot } from "../arguments/slot.js";

/** A part of a call that bears on its window, and that the forms cannot account for. */
export class Conflict {
  constructor(
    /** How a message names it, with any quotes. */
    readonly label: string,
    /** What it does. It ends the clause that `label` starts. */
    readonly effect: string = "also decides what the tool reads",
  ) {}
}

/** What a dialect is told. */
export interface DialectSetting {
  /** The start of the period's first form, which says where the window goes. */
  readonly slot: Slot;
  /** It throws if no clock was given. */
  now(): Timestamp;
}

/** Carries a window between the places that a period's forms name, and wherever else a real call has it. */
export interface Dialect {
  /** The call, with its window where and as the forms have it. */
  restate(args: Arguments, setting: DialectSetting): Arguments | Conflict;
  /** The call with its window replaced by the forms' values, where a plain merge would break it. */
  merge?(args: Arguments, values: Arguments, slot: Slot): Arguments;
  /** The call without the windows that only this dialect can find, for a plain merge. */
  clear?(args: Arguments): Arguments;
}

const MAX_QUERY_CHARS = 20_000;

/** The text of a query, which is empty if the call has none. */
export function queryText(value: unknown, name: string): string {
  if (typeof value !== "string") return "";
  expectWithin(MAX_QUERY_CHARS, value, `arguments.${name}`);
  return value;
}
