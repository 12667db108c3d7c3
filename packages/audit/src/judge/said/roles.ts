// A message may name a time only to leave it behind, or to say what a reminder is about.
import { daysOf, type Listener, lacksDay, type Said } from "./said.js";
import { clauseOf, REMINDS, wordsAfter, wordsBefore } from "./wording.js";

/** The verb that asks for it, and not "a night shift" or "a van to move the piano". */
const MOVES =
  /(?:^\W*|\b(?:please|pls|you|we|us|let['’]s|just|(?:need|want|like|have) to) )(?:move|reschedule|shift|push|bump|postpone|switch) (?!from\b|notif)/i;
const LEADS_TO_THE_NEW_TIME = /\b(to|for|until|till|into) $/i;
const LEADS_TO_THE_OLD_TIME = /(, not|\binstead of|\brather than) (on |at )?$/i;
const OLD_TO_NEW = /^(?:from )?(.+?) to (.+)$/di;
const ONLY_TO = /^ to $/i;
const SECOND_THOUGHT = /^(?:\W+(?:no|wait|sorry|oops|actually|I meant?|scratch that|make (?:it|that)))+\W+$/i;
const LEADS_TO_A_TOPIC = /^ (?:about|regarding|that) (?:(?! and | then )[^,.;!?])*$/i;

const hasTargets = ({ targets }: Said): boolean => targets.length > 0;
const wordsBetween = (first: Said, second: Said): string =>
  first.message.slice(first.index + first.text.length, second.index);
const isBeingMoved = (said: Said): boolean =>
  MOVES.test(clauseOf(said)) && !LEADS_TO_THE_NEW_TIME.test(wordsBefore(said)) && !/^ to\b/i.test(wordsAfter(said));

/** "Move it from 2pm to 4pm" names two times, though the same words elsewhere are one span. */
function splitIfMoved(said: Said, listener: Listener): Said[] {
  const halves = isBeingMoved(said) ? OLD_TO_NEW.exec(said.text)?.indices?.slice(1) : undefined;
  const parts = halves?.flatMap(([start, end]) =>
    listener
      .hear(said.text.slice(start, end))
      .map((part) => ({ ...part, message: said.message, index: said.index + start + part.index })),
  );
  return parts?.length === 2 && parts.every(hasTargets) ? parts : [said];
}

function roleOf(said: Said, previous: Said | undefined, next: Said | undefined): Said["role"] {
  if (next && hasTargets(next)) {
    const between = wordsBetween(said, next);
    if (SECOND_THOUGHT.test(between)) return "taken-back";
    if (ONLY_TO.test(between) && MOVES.test(clauseOf(said))) return "moved-from";
  }
  if ((previous ?? next) && LEADS_TO_THE_OLD_TIME.test(wordsBefore(said))) return "ruled-out";
  const isTopic =
    previous &&
    hasTargets(previous) &&
    !lacksDay(said) &&
    !lacksDay(previous) &&
    REMINDS.test(clauseOf(said)) &&
    LEADS_TO_A_TOPIC.test(wordsBetween(previous, said));
  return isTopic ? "topic" : undefined;
}

/** A clock time that replaces another time is on that one's day. */
function onTheDayOf(old: Said, clock: Said, listener: Listener): Said {
  const targets = lacksDay(clock) && !lacksDay(old) ? listener.onDays(clock, daysOf(old)) : [];
  return targets.length > 0 ? { ...clock, targets } : clock;
}

/** The times of one message, each with its role if it is not simply asked for. */
export function withRoles(heard: readonly Said[], listener: Listener): Said[] {
  const all = heard.flatMap((said) => splitIfMoved(said, listener));
  const roles = all.map((said, n) => (hasTargets(said) ? roleOf(said, all[n - 1], all[n + 1]) : undefined));
  return all.map((said, n) => {
    const replaces = roles[n - 1] === "taken-back" || roles[n - 1] === "moved-from";
    const dated = replaces ? onTheDayOf(all[n - 1] as Said, said, listener) : said;
    return roles[n] ? { ...dated, role: roles[n] } : dated;
  });
}
