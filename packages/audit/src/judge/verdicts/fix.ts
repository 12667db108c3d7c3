import { DAY_MS, type Ms, type Setting } from "../calendar.js";
import { meantFor } from "../fit/causes.js";
import { isOneDay, isPoint } from "../said/said.js";
import { type Fix, likeliest, type Placed, type SentTime, startOf, timesOf } from "../sent/sent.js";
import type { Blame } from "./comparison.js";

/** An event on "Friday before 11:30" need not fill the morning. */
const ONLY_BOUNDS = /\b(before|after|by)\b/i;

/** The length that an event was given. An end before its start is on the wrong date, or is swapped with it. */
function ownLengthOf(start: SentTime, end: SentTime): number {
  const length = likeliest(end) - likeliest(start);
  return length >= 0 ? length : Math.min(-length, (length % DAY_MS) + DAY_MS);
}

/** The instants that a call should have sent, if the words leave no choice of them. */
function meantTimes(
  sent: Placed,
  { said, target, cause, fit }: Blame,
  lengths: readonly number[],
  { person }: Setting,
): Ms[] | undefined {
  if (target.reading.approximate) return undefined;
  const times = timesOf(sent);
  const [first, last] = times;
  if (isPoint(target) && first && last) {
    const length = lengths.length === 1 ? (lengths[0] as number) : ownLengthOf(first, last);
    return [target.from, target.from + length];
  }
  const leavesRoom = target.reading.grain === "day" || ONLY_BOUNDS.test(said.text);
  const isASlot = first?.form !== "date" && (sent.kind === "point" || (sent.call.writes && leavesRoom));
  if (!isPoint(target) && isASlot) {
    // Only the date was said, so the time of day stays.
    const shift = (person.dayOf(target.from) - person.dayOf(startOf(sent))) * DAY_MS;
    return cause && isOneDay(target)
      ? times.map((time) => person.instantOf(person.wallOf(likeliest(time)) + shift))
      : undefined;
  }
  const hasManyDays = sent.kind === "point" && Number.isFinite(target.from) && target.to - target.from > 2 * DAY_MS;
  return hasManyDays
    ? undefined
    : times.map((time) => (fit.get(time) === "off" ? meantFor(time, sent, target) : likeliest(time)));
}

/** The time arguments to send in place of wrong ones, spelled as those were. */
export function fixOf(sent: Placed, blame: Blame, lengths: readonly number[], setting: Setting): Fix | undefined {
  const meant = meantTimes(sent, blame, lengths, setting) as [Ms, ...Ms[]] | undefined;
  if (!meant) return undefined;
  if (sent.kind === "span" && sent.respell) return sent.respell(meant[0], meant[1] as Ms);
  const startMovedBy = meant[0] - startOf(sent);
  const spelled = timesOf(sent).map((time, n) => {
    const ms = (meant[n] as Ms) - (time.isLength ? startMovedBy : 0);
    return ms === likeliest(time) ? time.values : time.spell(ms);
  });
  return spelled.every(Boolean) ? { values: Object.assign({}, ...spelled) } : undefined;
}
