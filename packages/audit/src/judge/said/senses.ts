// What a request's other words add to the readings of a time.
import { DAY_MS, HOUR_MS, type Setting } from "../calendar.js";
import { isOneDay, type Listener, type Said, type Target } from "./said.js";
import { NAMES_A_ZONE, wordsBefore } from "./wording.js";

export interface Surroundings {
  readonly all: readonly Said[];
  /** The request, without its times. */
  readonly otherWords: string;
  readonly listener: Listener;
  readonly setting: Setting;
}

type Sense = (said: Said, surroundings: Surroundings) => Target[];

const SINCE_THEN = /\b(since|from) (then|that|at)\b|\b(thereafter|ever since|onwards?)\b/i;
const BASELINE = /\b(than|vs\.?|versus|against|compared (to|with)|starting)\s+(on\s+)?$/i;
const PLACES = /(?<=\b(?:in|from|at|to) (?:the )?)[A-Z][a-z]+(?: [A-Z][a-z]+)?/g;
const MOST_PLACES = 3;
const WAKES = /\b(wake|alarm)\b/i;
const SMALL_HOURS_MS = 5 * HOUR_MS;

const asStretch = (target: Target): Target => ({ ...target, isStretch: true });

/** "Lower than October 4? Plot it since then" asks for the time up to now. */
const upToNow: Sense = (said, { otherWords, setting: { now } }) =>
  SINCE_THEN.test(otherWords) || BASELINE.test(wordsBefore(said))
    ? said.targets.filter(({ to }) => to < now).map((target) => ({ ...target, to: now, isAside: true }))
    : [];

/** "A table in London at 8pm" may be on London's clock. */
const onThePlacesClock: Sense = ({ text, targets }, { otherWords, listener }) => {
  const hasClockTime = targets.some(({ reading, isRelative }) => /hour|minute/.test(reading.grain) && !isRelative);
  if (!hasClockTime || NAMES_A_ZONE.test(text)) return [];
  const places = otherWords.match(PLACES)?.slice(0, MOST_PLACES) ?? [];
  return places.flatMap((place) => listener.targetsIn(`${text} ${place} time`)).map(asStretch);
};

/** Who has not slept yet, and asks to be woken "tomorrow", may mean today's date. */
const beforeSleep: Sense = ({ text }, { otherWords, listener, setting: { now, person } }) =>
  now - person.floorToDay(now) < SMALL_HOURS_MS && WAKES.test(otherWords) && /tomorrow/i.test(text)
    ? listener.targetsIn(text.replace(/tomorrow/i, "today")).map(asStretch)
    : [];

/** "Check in on Friday. We stay three nights." */
const forTheLengthSaid: Sense = ({ targets }, { all, setting: { person } }) =>
  all.flatMap(({ lengthMs = 0 }) => {
    // The clocks may change on the way.
    const endOf = ({ from }: Target): number =>
      lengthMs % DAY_MS === 0 ? person.floorToDay(from + lengthMs + DAY_MS / 2) : from + lengthMs;
    return lengthMs < DAY_MS ? [] : targets.filter(isOneDay).map((day) => ({ ...day, to: endOf(day), isAside: true }));
  });

const SENSES: readonly Sense[] = [upToNow, onThePlacesClock, beforeSleep, forTheLengthSaid];

/** The same words, with the readings that their surroundings add. */
export function withWiderSenses(said: Said, surroundings: Surroundings): Said {
  const added = said.targets.length > 0 ? SENSES.flatMap((sense) => sense(said, surroundings)) : [];
  return added.length > 0 ? { ...said, targets: [...said.targets, ...added] } : said;
}
