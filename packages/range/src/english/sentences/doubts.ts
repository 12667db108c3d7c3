import type { Nodes } from "../../readings/tree.js";
import { NUMBER } from "../tokens.js";
import { isDoubtfulTime } from "./clock-doubts.js";
import {
  isDoubtfulDate,
  isDoubtfulFeast,
  isDoubtfulRange,
  isDoubtfulWeekday,
  isDoubtfulWithin,
} from "./date-doubts.js";
import { type Find, isPlural, STRONG_CUES, setOf } from "./find.js";

const SPAN_CUES = setOf("in for over during within");
const UNIT_CUES = setOf("for during over on at");
const LENGTH_CUES = setOf("for take takes took lasts lasted wait snooze delay");
/** 3d is a kind of picture. */
const MOST_DIMENSIONS = 3;

/** "60 miles an hour", and "twice an hour". */
const isRate = (find: Find): boolean =>
  find.first.key === "an" &&
  (find.cue === NUMBER ||
    /^(once|twice|times)$/.test(find.cue) ||
    (isPlural(find.before()) && find.before(2)?.key === NUMBER));

function isDoubtfulLength(find: Find, { length }: Nodes["length"]): boolean {
  if (find.after(find.after()?.key === "-" ? 2 : 1)?.key === "old" || isRate(find)) return true;
  const [amount, more] = length.amounts;
  if (!amount || more) return false;
  const isCued = LENGTH_CUES.has(find.cue);
  if (length.style === "compact") {
    // 5m is five metres, and 90s a decade.
    const isDays = find.last.text === "d" && amount.count > MOST_DIMENSIONS;
    return !(amount.unit === "h" || (find.last.isGlued && (isCued || isDays)));
  }
  if (find.reads(/^(a \w+|one (day|second))$/)) return !(isCued && find.endsClause);
  return !isCued && (amount.unit === "Q" || find.reads(/^\w+ second$/));
}

function isDoubtfulNow(find: Find): boolean {
  if (find.reads(/^(immediately|right away|the present|the current time|atm|at this time)$/)) return true;
  const isFiller = find.startsSentence || find.cue === "for" || !find.endsClause || find.after()?.key === "that";
  return find.reads(/^now$/) && isFiller;
}

/** "The week" is this one in "for the week" and "how does my week look", but not in "the week view". */
function isDoubtfulUnit(find: Find): boolean {
  if (!find.reads(/^((the|my|our) \w+|weekend)$/)) return false;
  const isAgenda = find.first.key !== "the" && /^look(s|ing)?$/.test(find.after()?.key ?? "");
  return !isAgenda && !(UNIT_CUES.has(find.cue) && find.endsClause);
}

/** "A last minute change", and "the last day". */
function isDoubtfulRolling(find: Find): boolean {
  if (SPAN_CUES.has(find.cue) || (find.endsClause && find.reads(/^\w+ minute$/))) return false;
  return find.reads(/^((the )?\w+ (minute|second)|last day|[+-] .*)$/);
}

/** "In 3D", and "in 5m of water". */
const isDoubtfulShift = (find: Find): boolean =>
  find.reads(/^(in|after) Number [a-z]$/) && (/[A-Z]/.test(find.last.text) || !find.last.isGlued || !find.endsClause);

/** An H1 is a heading. */
const isDoubtfulNth = (find: Find): boolean =>
  find.reads(/^h Number$/) ? !STRONG_CUES.has(find.cue) || !find.endsClause : isDoubtfulFeast(find);

/** For each kind of phrase that everyday English also uses for other things, whether this is such a use. */
export const DOUBTS: { readonly [Type in keyof Nodes]?: (find: Find, node: Nodes[Type]) => boolean } = {
  date: isDoubtfulDate,
  easter: isDoubtfulFeast,
  time: isDoubtfulTime,
  length: isDoubtfulLength,
  weekday: isDoubtfulWeekday,
  within: isDoubtfulWithin,
  range: isDoubtfulRange,
  now: isDoubtfulNow,
  cycle: isDoubtfulUnit,
  rolling: isDoubtfulRolling,
  shift: isDoubtfulShift,
  nth: isDoubtfulNth,
  "iso-week": (find) => isPlural(find.after()) && find.reads(/^(the )?week \w+$/),
};
