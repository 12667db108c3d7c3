import type { InstantText } from "@time/instant";
import type { Arguments } from "@time/period-form";
import type { Turn } from "../binding/turn.js";
import { RecentMap } from "./recent-map.js";

/** The calls that were put to a reviewer, and all that can change between two plans of them. It is plain JSON. */
export interface PinnedCall {
  /** There are none if the model's call was refused, and so was shown to nobody. */
  readonly calls: Arguments[];
  /** The turn's clock. */
  readonly now: InstantText;
  /** The tool's. */
  readonly toolNow: InstantText;
}

/** How many waiting calls one tool remembers. A call that is denied is never heard of again. */
export const MAX_PINNED_CALLS = 10_000;

/** Some providers number their calls from one in each answer, so an id alone may be another user's too. */
function keysOf(callId: string, turn: Turn): [ofTurn: string, ofCall: string] {
  const { now, zone, appZone, weekStart, prefer, dateOrder, window } = turn;
  const ofCall = JSON.stringify([callId, zone, appZone, weekStart, prefer, dateOrder, window]);
  return [ofCall + now, ofCall];
}

/** The calls that wait for an answer, so that they run as they were shown even if the app's clock moves on. */
export class PinnedCalls {
  readonly #pinned = new RecentMap<string, PinnedCall>(2 * MAX_PINNED_CALLS);

  /** What was pinned under an id, in this turn or else in another. */
  find(callId: string, turn: Turn): PinnedCall | undefined {
    const [ofTurn, ofCall] = keysOf(callId, turn);
    return this.#pinned.get(ofTurn) ?? this.#pinned.get(ofCall);
  }

  pin(callId: string, turn: Turn, pinned: PinnedCall): void {
    for (const key of keysOf(callId, turn)) this.#pinned.set(key, pinned);
  }

  release(callId: string, turn: Turn): void {
    for (const key of keysOf(callId, turn)) this.#pinned.delete(key);
  }
}
