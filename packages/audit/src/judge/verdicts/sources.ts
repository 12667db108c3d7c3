import type { Message } from "../../conversation.js";
import { DAY_MS, type Ms, type Setting } from "../calendar.js";
import { type Placed, type SentTime, timesOf } from "../sent/sent.js";

const STAMPS = /\b\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d)?)?|\b1\d{9}(?:\d{3})?\b/g;
const MOST_CHARS = 200_000;
const NEAR_NOW_MS = 15 * 60_000;

/** The instants that a text holds, each as it could be meant. */
function instantsIn(text: string, { person }: Setting): Ms[] {
  return (text.slice(0, MOST_CHARS).match(STAMPS) ?? []).flatMap((stamp) => {
    if (/^\d+$/.test(stamp)) return Number(stamp.padEnd(13, "0"));
    const hasOffset = /:.*(Z|[+-]\d\d:?\d\d)$/.test(stamp);
    const ms = Date.parse(stamp.length === 10 || hasOffset ? stamp.replace(" ", "T") : `${stamp.replace(" ", "T")}Z`);
    return Number.isNaN(ms) ? [] : hasOffset ? ms : [person.instantOf(ms), ms];
  });
}

/** Where a call's time comes from, if it is copied from a tool's earlier result or from the system prompt. */
export function sourceOf(
  sent: Placed,
  messages: readonly Message[],
  others: readonly Placed[],
  setting: Setting,
): "from-result" | "from-system" | undefined {
  const { person, now } = setting;
  const time = timesOf(sent)[0] as SentTime;
  const isIt = (ms: Ms): boolean => time.options.includes(time.form === "date" ? person.floorToDay(ms) : ms);
  // A result that repeats what an earlier call sent is no source of it.
  const isEcho = (position: number): boolean =>
    others.some((other) => other.call.position < position && timesOf(other)[0]?.options.some(isIt));
  for (const [position, { role, content }] of messages.slice(0, sent.call.position).entries()) {
    if ((role !== "tool" && role !== "system") || (role === "tool" && isEcho(position))) continue;
    // The prompt's own "today is" makes no day the one that was asked for.
    const isTheClock = (ms: Ms): boolean =>
      Math.abs(ms - now) < NEAR_NOW_MS || (person.dayOf(ms) === person.dayOf(now) && person.wallOf(ms) % DAY_MS === 0);
    if (instantsIn(content, setting).some((ms) => isIt(ms) && !isTheClock(ms)))
      return role === "tool" ? "from-result" : "from-system";
  }
  return undefined;
}
