// A time may be stated as a fact, beside a request for some other time.
import { DAY_MS } from "../calendar.js";
import type { Request } from "../said/request.js";
import { clauseOf, REMINDS, sentenceOf } from "../said/wording.js";
import { likeliest, type Placed, startOf, timesOf } from "../sent/sent.js";
import type { Blame } from "./comparison.js";

/** Whether a call that fits no reading of some words may still be what the person wants. */
export type Excuse = (sent: Placed, blame: Blame, request: Request) => boolean;

/** How far from a stated time another may be, and still be for it. */
export const MOST_LEAD_MS: number = 14 * DAY_MS;

const STATES_A_FACT = /\b(is|are|starts?|begins?|leaves|departs|I have|I['’]ve got|(need|have) to be|must be)\b/i;
const LEADS_UP = /\b(remind\w*|alarm|wake|cab|taxi|uber|ride|hotel|flights?|train|prep\w*)\b/gi;
const HAS_A_LAST_DAY = /\b((is|are|['’]s) due|renews|expires|birthday is|anniversary is|deadline is)\b/i;
const IS_TAKEN =
  /\b(am|is|are|['’][ms]|['’]re) (busy|away|out|off|booked|tied up|travell?ing)\b|\bI have an? (meeting|call|class)\b/i;
const MEETS = /\b(book|schedule|set up|find)\b.{0,30}\b(call|meeting|review|slot|time|chat|sync|lunch|appointment)\b/i;
const TELLS_OF_AN_EVENT =
  /^(?!.*\b(?:what|which|who|how|when|show|list|get|find|want|need)\b)\W*(?:\w+ ){1,3}(?:\w+ed|got|went|came|left|began|took|broke|fell|rose)\b/i;
/** Months differ in length, and a count may or may not take in its first day. */
const COUNTING_SLACK_MS = 2 * DAY_MS;

/** "My flight is at 3pm. Remind me to check in." */
const isAnEarlyWarning: Excuse = (sent, { said, target }, { otherWords }) =>
  sent.call.writes && REMINDS.test(otherWords) && !REMINDS.test(sentenceOf(said)) && startOf(sent) < target.from;

/** "My flight is at 6pm, get me a cab": one clause states the time, and another asks for what comes before it. */
const leadsUpToIt: Excuse = (sent, { said, target, cause }, { otherWords }) => {
  const clause = clauseOf(said);
  const lead = target.from - startOf(sent);
  const isAskedElsewhere = otherWords.match(LEADS_UP)?.some((word) => !clause.includes(word)) ?? false;
  return STATES_A_FACT.test(clause) && isAskedElsewhere && lead > 0 && lead <= MOST_LEAD_MS && cause !== "zone-dropped";
};

/** "Pay the rent, it is due on the 1st". */
const beatsTheLastDay: Excuse = (sent, { said, target }) => {
  const lead = target.from - startOf(sent);
  const isToBeNoted = /\b(add|create|set|put|note|task)\b/i.test(said.message);
  return sent.call.writes && !isToBeNoted && HAS_A_LAST_DAY.test(clauseOf(said)) && lead > 0 && lead <= MOST_LEAD_MS;
};

/** "I am away next week. Book the review". */
const avoidsIt: Excuse = ({ call }, { said }) => {
  const clause = clauseOf(said);
  return call.writes && IS_TAKEN.test(clause) && MEETS.test(said.message.replace(clause, ""));
};

/** "The trial began on the 1st and lasts 14 days". */
const isALengthOn: Excuse = (sent, { said }, { lengths }) =>
  timesOf(sent).every((time) => likeliest(time) - startOf(sent) <= DAY_MS) &&
  said.targets.some(({ from }) =>
    lengths.some((ms) => ms > COUNTING_SLACK_MS * 2 && Math.abs(startOf(sent) - from - ms) <= COUNTING_SLACK_MS),
  );

/** "We migrated on Oct 1. Any errors?" may read up to it, on from it, or around it. */
const readsAroundAnEvent: Excuse = (sent, { said }) => {
  if (sent.kind !== "span" || sent.call.writes || !TELLS_OF_AN_EVENT.test(clauseOf(said))) return false;
  const [start, end] = [sent.start ? likeliest(sent.start) : -Infinity, sent.end ? likeliest(sent.end) : Infinity];
  return said.targets.some(({ from, to }) => start <= to && end >= from && end - start > to - from + DAY_MS);
};

export const BACKGROUND_EXCUSES: readonly Excuse[] = [
  isAnEarlyWarning,
  leadsUpToIt,
  beatsTheLastDay,
  avoidsIt,
  isALengthOn,
  readsAroundAnEvent,
];
