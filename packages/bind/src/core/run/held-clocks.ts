import type { InstantText } from "@time/instant";
import type { Turn } from "../binding/turn.js";
import { RecentMap } from "./recent-map.js";

/** All that can change between two plans for the same call. */
export interface Clocks {
  /** The turn's. */
  readonly now: InstantText;
  /** The tool's. */
  readonly toolNow: InstantText;
  /** The call's arguments as JSON, if it was refused at these clocks, and so was shown to nobody. */
  readonly refused?: string;
}

/** How many waiting calls one tool remembers. A call that is denied is never heard of again. */
export const MAX_HELD_CALLS = 10_000;

/** Some providers number their calls from one in each answer, so an id alone may be another user's too. */
function keysOf(callId: string, { now, zone, appZone, weekStart, window }: Turn): [ofTurn: string, ofCall: string] {
  const ofCall = JSON.stringify([callId, zone, appZone, weekStart, window]);
  return [ofCall + now, ofCall];
}

/** The clocks at which calls were shown to a reviewer, so that they run as shown even if the app's clock moves on. */
export class HeldClocks {
  readonly #held = new RecentMap<string, Clocks>(2 * MAX_HELD_CALLS);

  /** The clocks at which a call was held, in this turn or else in another. */
  find(callId: string, turn: Turn): Clocks | undefined {
    const [ofTurn, ofCall] = keysOf(callId, turn);
    return this.#held.get(ofTurn) ?? this.#held.get(ofCall);
  }

  hold(callId: string, turn: Turn, clocks: Clocks): void {
    for (const key of keysOf(callId, turn)) this.#held.set(key, clocks);
  }

  release(callId: string, turn: Turn): void {
    for (const key of keysOf(callId, turn)) this.#held.delete(key);
  }
}
