// Why a call that fits no reading of some words may still be what the person wants.
import { DAY_MS, MOST_OFFSET_MS } from "../calendar.js";
import { COMPARES, NAMES_A_ZONE, wordsAfter, wordsBefore } from "../said/wording.js";
import { likeliest, startOf, timesOf } from "../sent/sent.js";
import { BACKGROUND_EXCUSES, type Excuse, MOST_LEAD_MS } from "./background.js";
import { gapOf } from "./comparison.js";

/** Words that ask for a time worked out from the one that was said. */
const DERIVES =
  /\b(move|push|delay|postpone|reschedule|rebook|shift|extend|shorten|earlier|later|before|after|ahead|prior|advance|beforehand|following|repeat\w*|recurring|weekly|daily|monthly|another|next (free|available|open)|travel time|buffers?|for travel|back.to.back|consecutive|in a row|debrief|retro|rehearsal|dry run|prep time|when \w+( \w+)? (ends|expires|renews|finishes|is (over|up|due)))\b/i;
const RULES_OUT =
  /\b(except|other than|apart from|besides|not|(anything|any day|any time) but|avoid|thanks|thank you) (on |for |at )?$/i;
const IS_FLEXIBLE = /\b(give or take|plus or minus|either side|flexible|thereabouts|or so)\b|±|\+\/-/i;
const DENIES = /n['’]t\b|\b(not|no|never|without|inactive|stale)\b/i;
const SPANS_YEARS = /\b(years?|annual\w*|anniversary)\b/i;
const WANTS_ANOTHER_YEAR = /\b(renew|usually|typically)\b/i;
const SETS_THE_YEAR = /\b(fiscal|financial) (year|quarter|calendar)/i;
const SETS_THE_WEEK = /\bweeks? (here )?(runs?|starts?|begins?|ends?|go(es)?)\b/i;
const SETS_THE_DAY = /\bUTC (calendar )?days?\b|\bdays? (are|starts?|begins?|runs?|ends?)\b[^.]{0,30}\bUTC/i;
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

/** "Renew what expires on Oct 20", and "what is March usually like?". */
const isForAnotherYear: Excuse = (_, { cause }, { otherWords }) =>
  cause === "wrong-year" && WANTS_ANOTHER_YEAR.test(otherWords);

/** The system prompt, or the person, may give a business its own year, week or day. */
const followsAHouseCalendar: Excuse = (_, { said, target, cause }, { instructions }) => {
  const { grain } = target.reading;
  if (/month|quarter|year/.test(grain) && SETS_THE_YEAR.test(said.message)) return true;
  const restsOnTheYear = /quarter|year/.test(grain) || /\b(ytd|qtd|year|quarter)\b/i.test(said.text);
  if (restsOnTheYear && SETS_THE_YEAR.test(instructions)) return true;
  if (grain === "week" && cause !== "wrong-week" && SETS_THE_WEEK.test(instructions)) return true;
  return cause === "zone-dropped" && !/hour|minute|second/.test(grain) && SETS_THE_DAY.test(instructions);
};

const EXCUSES: readonly Excuse[] = [
  isOnTheNamedClock,
  namesAThing,
  isWorkedOut,
  ...BACKGROUND_EXCUSES,
  endsAsTheDayBegins,
  isNotAskedFor,
  isFlexible,
  holdsABaseline,
  readsTheOutside,
  followsAHouseCalendar,
];

/** Whether the call may well be for a time that the agent was left to work out from the words. */
export const isExcused: Excuse = (sent, blame, request) => {
  const countsYears = SPANS_YEARS.test(request.otherWords) || request.lengths.some((ms) => ms >= 365 * DAY_MS);
  const isStaleYear = blame.cause === "wrong-year" && !countsYears;
  return (
    isForAnotherYear(sent, blame, request) || (!isStaleYear && EXCUSES.some((excuse) => excuse(sent, blame, request)))
  );
};
