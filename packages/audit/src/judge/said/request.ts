import type { Message } from "../../conversation.js";
import type { Setting } from "../calendar.js";
import { withRoles } from "./roles.js";
import { daysOf, type Listener, lacksDay, type Said } from "./said.js";
import { withWiderSenses } from "./senses.js";

const MOST_EARLIER_MESSAGES = 12;
/** A request with a day of its own leans only on the exchanges just before it. Each message read costs the guard time. */
const RECENT_MESSAGES = 6;
const MOST_MENTIONS = 40;
/** What is to be written or done at a time, which says nothing of the time: a title, or the "to move the car" of a reminder. */
const CONTENT = /"[^"]{0,500}"|(?<=\s)'[^']{0,500}'(?!\w)|(?<=(?:…|\bme) )(?:to|that|about) [^.?!…]{0,500}/g;

/** What the person asked for in one turn. */
export class Request {
  /** The times in the person's last words. */
  readonly said: readonly Said[];
  /** Those words, without the times and the content. */
  readonly otherWords: string;
  private readonly standsAlone: boolean;
  private earlierSaid: Said[] | undefined;

  constructor(
    private readonly messages: readonly Message[],
    private readonly lastSaid: number,
    readonly listener: Listener,
    setting: Setting,
  ) {
    let first = lastSaid;
    while (messages[first - 1]?.role === "user") first--;
    this.lastSaid = first;
    const text = messages
      .slice(first, lastSaid + 1)
      .map(({ content }) => content)
      .join("\n");
    const heard = lastSaid < 0 ? [] : listener.hear(text);
    // A pasted log is no request, and its times are not all answered.
    const isTooMany = heard.length > MOST_MENTIONS;
    const kept = isTooMany
      ? [...heard.slice(-MOST_MENTIONS), { ...(heard[0] as Said), targets: [], unread: "not-understood" as const }]
      : withRoles(heard, listener);
    this.otherWords = kept.reduce((rest, one) => rest.replace(one.text, "…"), text).replace(CONTENT, "");
    this.standsAlone = kept.some((one) => one.targets.length > 0 && !lacksDay(one));
    const surroundings = { all: kept, otherWords: this.otherWords, listener, setting };
    this.said = kept.map((one) => withWiderSenses(this.withItsDay(one, kept), surroundings));
  }

  /** The lengths among those times, in milliseconds. */
  get lengths(): number[] {
    return this.said.flatMap(({ lengthMs }) => lengthMs ?? []);
  }

  /** The system prompt. */
  get instructions(): string {
    return this.messages.flatMap(({ role, content }) => (role === "system" ? content : [])).join("\n");
  }

  /** The times that the person and the agent named before, the latest first. They are read only when needed. */
  get earlier(): readonly Said[] {
    this.earlierSaid ??= this.messages
      .slice(0, Math.max(0, this.lastSaid))
      .filter(({ role, content }) => (role === "user" || role === "assistant") && content)
      .slice(this.standsAlone ? -RECENT_MESSAGES : -MOST_EARLIER_MESSAGES)
      .reverse()
      .flatMap(({ content }) => this.listener.hear(content).slice(-MOST_MENTIONS));
    return this.earlierSaid;
  }

  /** "Make it 4pm" is on the day that this message names elsewhere, or that the last one did. */
  private withItsDay(clock: Said, beside: readonly Said[]): Said {
    if (!lacksDay(clock)) return clock;
    const hasDay = (one: Said): boolean => !lacksDay(one) && daysOf(one).length > 0;
    const inMessage = beside.filter(hasDay);
    const last = inMessage.length > 0 ? undefined : this.earlier.find(hasDay);
    const days = last ? this.earlier.filter((one) => one.message === last.message && hasDay(one)) : inMessage;
    const combined = this.listener.onDays(clock, days.flatMap(daysOf));
    return combined.length > 0
      ? { ...clock, targets: [...combined, ...clock.targets.map((target) => ({ ...target, isStretch: true }))] }
      : clock;
  }
}
