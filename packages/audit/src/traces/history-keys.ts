import type { Message } from "../conversation.js";
import { keyOf } from "./key-of.js";

/** Keys for the first so many messages of a conversation. Each message is read once, and only if a key needs it. */
export class HistoryKeys {
  private readonly keys = [0];

  constructor(private readonly messages: readonly Message[]) {}

  upTo(end: number): number {
    const { keys } = this;
    for (const { role, content, calls, callId } of this.messages.slice(keys.length - 1, end))
      keys.push(keyOf(content, keyOf(JSON.stringify([role, callId, calls]), keys.at(-1))));
    return keys[end] as number;
  }
}
