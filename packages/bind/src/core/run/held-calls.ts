import type { InstantText } from "@time/instant";
import type { Arguments } from "@time/period-form";
import type { Turn } from "../binding/turn.js";
import { RecentMap } from "./recent-map.js";

/** The calls that were put to a reviewer, and all that can change between two plans of them. It is plain JSON. */
export interface HeldCall {
  /** There are none if the model's call was refused, and so was shown to nobody. */
  readonly calls: Arguments[];
  /** The turn's clock. */
  readonly now: InstantText;
  /** The tool's. */
  readonly toolNow: InstantText;
}

/** How many waiting calls one tool remembers. A call that is denied is never heard of again. */
export const MAX_HELD_CALLS = 10_000;

/** Some providers number their calls from one in each answer, so an id alone may be another user's too. */
function keysOf(callId: string, { now, zone, appZone, weekStart, window }: Turn): [ofTurn: string, ofCall: string] {
  const ofCall = JSON.stringify([callId, zone, appZone, weekStart, window]);
  return [ofCall + now, ofCall];
}

/** The calls that wait for an answer, so that they run as they were shown even if the app's clock moves on. */
export class HeldCalls {
  readonly #held = new RecentMap<string, HeldCall>(2 * MAX_HELD_CALLS);

  /** What was held under an id, in this turn or else in another. */
  find(callId: string, turn: Turn): HeldCall | undefined {
    const [ofTurn, ofCall] = keysOf(callId, turn);
    return this.#held.get(ofTurn) ?? this.#held.get(ofCall);
  }

  hold(callId: string, turn: Turn, held: HeldCall): void {
    for (const key of keysOf(callId, turn)) this.#held.set(key, held);
  }

  release(callId: string, turn: Turn): void {
    for (const key of keysOf(callId, turn)) this.#held.delete(key);
  }
}
