import { RecentMap } from "./recent-map.js";

/** How many calls back a repeat is still known for one. It bounds the memory that a long audit takes. */
const REMEMBERED_CALLS = 25_000;
// Providers make such ids at random. A short one, such as call_0, comes again in other conversations.
const UNIQUE_ID_CHARS = 20;

/** What tells a call from one that only looks like it, and where its record has it. */
export interface Mark {
  /** Stands for the person's words, and the call's id, name and arguments. */
  readonly key: number;
  /** Stands for that and its trace, or with no trace its model. */
  readonly ownKey: number;
  readonly isTraced: boolean;
  /** The record's answer, a message that the model was given, or one before the last where the record does not say. */
  readonly place: "answer" | "history" | "before-last";
  readonly isEarlierTurn: boolean;
  /** How many messages the record has, but for the system's. */
  readonly length: number;
}

/** The trace of a call. One whose id is unique needs none. */
export function originOf(
  id: string | undefined,
  { trace }: { readonly trace?: string | undefined },
): string | undefined {
  return id !== undefined && id.length >= UNIQUE_ID_CHARS ? "" : trace;
}

/** Knows the calls that earlier records had. */
export class Repeats {
  /** For each key, the length of the shortest record that had it. */
  private readonly seen = new RecentMap<number>(2 * REMEMBERED_CALLS);

  /** Whether the call has been counted. `isSettled` says that no other record of it would judge it better. */
  has(mark: Mark, isSettled: boolean): boolean {
    const { key, ownKey, isTraced, place, isEarlierTurn, length } = mark;
    const [inTrace, anywhere] = [this.seen.get(ownKey), this.seen.get(key)];
    if (inTrace !== undefined && (isTraced || place === "history")) return true;
    // Each turn or step of a conversation may be a trace of its own.
    const earlier = isEarlierTurn || place === "history" ? anywhere : inTrace;
    if (earlier !== undefined && place !== "answer" && (earlier < length || (isEarlierTurn && place === "history")))
      return true;
    this.seen.set(key, Math.min(anywhere ?? length, length));
    if (isSettled) this.seen.set(ownKey, Math.min(inTrace ?? length, length));
    return false;
  }
}
