import { NANO_PER_MS, scanTime } from "@time/instant";
import type { Message } from "../../conversation.js";
import { MINUTE_MS, type Ms, type Setting } from "../calendar.js";
import { type Placed, type SentTime, timesOf } from "../sent/sent.js";

const STAMPS = /\b\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d)?)?|\b1\d{9}(?:\d{3})?\b/g;
const MOST_CHARS = 200_000;
const NEAR_NOW_MS = 15 * MINUTE_MS;

/** The instants that a text holds, each as it could be meant. */
function instantsIn(text: string, { person }: Setting): Ms[] {
  return (text.slice(0, MOST_CHARS).match(STAMPS) ?? []).flatMap((stamp) => {
    if (/^\d+$/.test(stamp)) return Number(stamp.padEnd(13, "0"));
    const time = scanTime(stamp.replace(" ", "T").replace(/([+-]\d\d)(\d\d)$/, "$1:$2"));
    if (!time || (time.flaw && time.flaw !== "fraction")) return [];
    const wall = time.wallSec * 1000 + Math.floor(time.nano / NANO_PER_MS);
    return time.offsetSec === undefined ? [person.instantOf(wall), wall] : wall - (time.offsetSec ?? 0) * 1000;
  });
}

/** The times that a turn's calls can have copied from a tool's result or from the system prompt. */
export class Sources {
  /** By the place of their message. Each is read once, and only if a call needs it. */
  private readonly instants: Ms[][] = [];

  constructor(
    private readonly messages: readonly Message[],
    private readonly sends: readonly Placed[],
    private readonly setting: Setting,
  ) {}

  /** The prompt's own "today is" makes no day the one that was asked for. */
  private isTheClock(ms: Ms): boolean {
    const { person, now } = this.setting;
    return Math.abs(ms - now) < NEAR_NOW_MS || ms === person.floorToDay(now);
  }

  /** Where a call's time comes from, if it is copied. */
  of(sent: Placed): "from-result" | "from-system" | undefined {
    const { options, form } = timesOf(sent)[0] as SentTime;
    const spans = options.map(
      (from) => [from, form === "date" ? this.setting.person.ceilToDay(from + 1) : from + 1] as const,
    );
    const isIt = (ms: Ms): boolean => spans.some(([from, to]) => from <= ms && ms < to);
    // A result that repeats what an earlier call sent is no source of it.
    const firstSent = this.sends.find((other) => timesOf(other)[0]?.options.some(isIt)) ?? sent;
    for (const [position, { role, content }] of this.messages.slice(0, sent.call.position).entries()) {
      const isSource = role === "system" || (role === "tool" && position <= firstSent.call.position);
      if (!isSource) continue;
      this.instants[position] ??= instantsIn(content, this.setting);
      if (this.instants[position].some((ms) => isIt(ms) && !this.isTheClock(ms)))
        return role === "tool" ? "from-result" : "from-system";
    }
    return undefined;
  }
}
