import { fromEpochDay, isTimeError } from "@time/instant";
import { type ResolveContext, readTime } from "@time/range/english";
import type { Message } from "../../conversation.js";
import { DAY_MS, type Setting } from "../calendar.js";
import type { Listener } from "../said/said.js";
import type { Finding } from "../turn.js";
import { timingOf } from "./finding.js";

const WEEKDAY_BY_A_DATE =
  /\b(mon|tue|wed|thu|fri|sat|sun)[a-z]*\b.{0,20}\d|\d.{0,20}\b(mon|tue|wed|thu|fri|sat|sun)[a-z]*\b/i;

/** The date that was written, and the nearest that has the weekday, if the two disagree. */
function contradictionIn(text: string, context: ResolveContext): [string, string] | undefined {
  try {
    readTime(text, context);
    return undefined;
  } catch (error) {
    if (!isTimeError(error)) throw error;
    const dates = error.choices
      ?.map(({ spelling }) => spelling)
      .filter((spelling) => /^\d{4}-\d\d-\d\d$/.test(spelling));
    return dates?.length === 2 ? (dates as [string, string]) : undefined;
  }
}

/** The places where the agent's own text, since the person last spoke, puts a date on the wrong weekday. */
export function weekdayFindings(
  messages: readonly Message[],
  lastSaid: number,
  listener: Listener,
  context: ResolveContext,
  setting: Setting,
): Finding[] {
  const { person, now, hasClock } = setting;
  const texts = messages
    .slice(lastSaid + 1)
    .filter(({ role, content }) => role === "assistant" && WEEKDAY_BY_A_DATE.test(content));
  const given = (): string => messages.map(({ role, content }) => (role === "assistant" ? "" : content)).join("\n");
  return texts.flatMap(({ content }) =>
    listener.hear(content).flatMap(({ text, unread }) => {
      const dates = unread && contradictionIn(text, context);
      if (!dates || given().includes(text)) return [];
      // With no year, the date may be of another one that the conversation is about.
      const thisYear = String(fromEpochDay(person.dayOf(now)).year);
      const isYearKnown =
        /\d{4}/.test(text) ||
        (hasClock && !`${given()} ${content}`.match(/\b20\d\d\b|last year/g)?.some((year) => year !== thisYear));
      if (!isYearKnown) return [];
      const [date, weekday] = dates
        .map((day) => Date.parse(day) / DAY_MS)
        .map((day) => timingOf(person.startOf(day), person.startOf(day + 1), setting));
      if (!date || !weekday) return [];
      const explanation = `The agent wrote "${text}". That date is ${date.description}, and that weekday ${weekday.description}.`;
      return { said: { text, ...date }, sent: { arguments: {}, ...weekday }, causes: ["wrong-weekday"], explanation };
    }),
  );
}
