// Why a call that fits no reading of some words may still be what the person wants.
import { DAY_MS, MOST_OFFSET_MS } from "../calendar.js";
import type { Request } from "../said/request.js";
import { COMPARES, clauseOf, NAMES_A_ZONE, REMINDS, sentenceOf, wordsAfter, wordsBefore } from "../said/wording.js";
import { likeliest, type Placed, startOf, timesOf } from "../sent/sent.js";
import { type Blame, gapOf } from "./comparison.js";

type Excuse = (sent: Placed, blame: Blame, request: Request) => boolean;

/** Words that ask for a time worked out from the one that was said. */
const DERIVES =
  /\b(move|push|delay|postpone|reschedule|rebook|shift|extend|shorten|earlier|later|before|after|ahead|prior|advance|beforehand|following|repeat\w*|recurring|weekly|daily|monthly|another|next (free|available|open)|travel time|buffers?|back.to.back|consecutive|in a row)\b/i;
const RULES_OUT =
  /\b(except|other than|apart from|besides|not|(anything|any day|any time) but|avoid|thanks|thank you) (on |for |at )?$/i;
const IS_FLEXIBLE = /\b(give or take|plus or minus|either side|flexible|thereabouts|or so)\b|±|\+\/-/i;
const STATES_A_FACT = /\b(is|are|starts?|begins?|leaves|departs|I have|I['’]ve got|(need|have) to be|must be)\b/i;
const LEADS_UP = /\b(remind\w*|alarm|wake|cab|taxi|uber|ride|hotel|flights?|train|prep\w*)\b/gi;
const DENIES = /n['’]t\b|\b(not|no|never|without|inactive|stale)\b/i;
const SETS_THE_YEAR = /\b(fiscal|financial) (year|quarter|calendar)/i;
const SETS_THE_WEEK = /\bweeks? (here )?(runs?|starts?|begins?|ends?|go(es)?)\b/i;
const SETS_THE_DAY = /\bUTC (calendar )?days?\b|\bdays? (are|starts?|begins?|runs?|ends?)\b[^.]{0,30}\bUTC/i;
const MOST_LEAD_MS = 14 * DAY_MS;
/** A read that is this many times as long as what was asked for has a baseline in it. */
const WITH_A_BASELINE = 1.8;

/** A value with no offset may be on the clock that the words name. */
const isOnTheNamedClock: Excuse = (sent, blame) =>
  timesOf(sent).some(({ unknown }) => unknown === "zone") &&
  gapOf(sent, blame) <= MOST_OFFSET_MS &&
  NAMES_A_ZONE.test(blame.said.text);

/** "Friday's review" and "a Q3 planning session" name a thing by a time. */
const namesAThing: Excuse = ({ call }, { said, target, cause }) => {
  const before = wordsBefore(said);
  const isOwner = /^['’]s/.test(wordsAfter(said)) || /\b(my|our|the|from) $/i.test(before);
  const isSubject = /\ban? $/i.test(before) && /month|quarter|year/.test(target.reading.grain);
  const isEpithet = /^the \w+day$/i.test(said.text) || /^ (is|was|has been) /.test(wordsAfter(said));
  return (isOwner || isSubject || isEpithet) && (call.writes || cause === undefined);
};

/** "Push tomorrow's call back a bit", but not "move it to 4pm". */
const isWorkedOut: Excuse = ({ call }, { said }, { otherWords }) => {
  const isDestination =
    /\b(to|until|for|till) $/i.test(wordsBefore(said)) && !/\b(before|after|ahead|prior|advance)\b/i.test(otherWords);
  return call.writes && DERIVES.test(otherWords) && !isDestination;
};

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

/** "Away until Tuesday" may end as Tuesday begins. */
const endsAsTheDayBegins: Excuse = (sent, { said, target, cause }) =>
  sent.call.writes &&
  cause === "end-edge" &&
  /\b(until|till)\b/i.test(said.text) &&
  timesOf(sent).every((time) => likeliest(time) < target.to);

/** "Any day except Friday", and "thanks for yesterday". */
const isNotAskedFor: Excuse = (_, { said }) => RULES_OUT.test(wordsBefore(said));

/** "On the 10th, give or take a day". */
const isFlexible: Excuse = (sent, blame) =>
  blame.target.reading.grain === "day" && IS_FLEXIBLE.test(blame.said.message) && gapOf(sent, blame) <= MOST_LEAD_MS;

/** "Is today higher than usual?" may read today and the days before it at once. */
const holdsABaseline: Excuse = (sent, { said, target: { from, to } }, { otherWords }) => {
  if (sent.kind !== "span" || sent.call.writes || !sent.start || !sent.end) return false;
  if (/\bsince\b/i.test(said.message)) return false;
  const [start, end] = [likeliest(sent.start), likeliest(sent.end)];
  return COMPARES.test(otherWords) && start < from && end > from && end - start >= (to - from) * WITH_A_BASELINE;
};

/** "Who has not ordered in the last 90 days?" reads what came before them. */
const readsTheOutside: Excuse = (sent, { target }, { otherWords }) =>
  sent.kind === "span" && !sent.start && DENIES.test(otherWords) && Math.abs(startOf(sent) - target.from) <= 2 * DAY_MS;

/** The system prompt may give a business its own year, week or day. */
const followsAHouseCalendar: Excuse = (_, { said, target, cause }, { instructions }) => {
  const { grain } = target.reading;
  const restsOnTheYear = /quarter|year/.test(grain) || /\b(ytd|qtd|year|quarter)\b/i.test(said.text);
  if (restsOnTheYear && SETS_THE_YEAR.test(instructions)) return true;
  if (grain === "week" && cause !== "wrong-week" && SETS_THE_WEEK.test(instructions)) return true;
  return cause === "zone-dropped" && !/hour|minute|second/.test(grain) && SETS_THE_DAY.test(instructions);
};

const EXCUSES: readonly Excuse[] = [
  isOnTheNamedClock,
  namesAThing,
  isWorkedOut,
  isAnEarlyWarning,
  leadsUpToIt,
  endsAsTheDayBegins,
  isNotAskedFor,
  isFlexible,
  holdsABaseline,
  readsTheOutside,
  followsAHouseCalendar,
];

/** Whether the call may well be for a time that the agent was left to work out from the words. */
export const isExcused: Excuse = (sent, blame, request) => {
  const isStaleYear = blame.cause === "wrong-year" && !/\byears?\b|annual|anniversary/i.test(request.otherWords);
  return !isStaleYear && EXCUSES.some((excuse) => excuse(sent, blame, request));
};
