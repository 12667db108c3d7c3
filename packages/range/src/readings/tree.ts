import type { ScannedTime } from "@time/instant";
import type { CalendarUnit } from "../date-math/calendar-unit.js";
import type { DateMath } from "../date-math/scan-date-math.js";

/** A unit that lengths are counted in. */
export type Unit = "ms" | "s" | "m" | "h" | CalendarUnit;

/** A unit of whole days. `H` is half a year. */
export type SpanUnit = CalendarUnit | "H" | "weekend";

/** So many of a unit. The count is whole. */
export interface Amount {
  readonly count: number;
  readonly unit: Unit;
}

/** A length of time, as it was said. */
export interface SaidLength {
  readonly amounts: readonly Amount[];
  /** `compact` is `1h30m`, and `iso` is `PT1H30M`. */
  readonly style: "words" | "compact" | "iso";
  /** Business days or hours. */
  readonly isWorking?: boolean;
  /** "A few days". */
  readonly isVague?: boolean;
}

/** A time of day. */
export interface ClockTime {
  /** Since midnight, as written. */
  readonly sec: number;
  readonly nano: number;
  readonly fractionDigits: number;
  /** The finest field said. */
  readonly unit: "h" | "m" | "s";
  /** `12h` has am or pm. `either` has not, but could: `2:30`, unlike `02:30` and `14:30`. `midnight` ends two days. */
  readonly style: "12h" | "24h" | "either" | "midnight";
}

export type DayPart = "dawn" | "morning" | "midday" | "afternoon" | "evening" | "night" | "am" | "pm" | "office";

/** An offset from UTC, or the rules of an IANA zone. */
export type ZoneMeaning =
  | {
      readonly offsetSec: number;
      /** Where people write it all year round. */
      readonly usedIn?: string;
      /** For one of several meanings, what `Intl` calls the zones that go by it. */
      readonly longName?: RegExp;
    }
  | { readonly zone: string };

/** A zone as it was named, with all that the name can mean. */
export interface SaidZone {
  readonly name: string;
  readonly meanings: readonly ZoneMeaning[];
}

/** What a reading fills in, because the words leave it unsaid. */
export type Assumption =
  | "year"
  | "month"
  | "week"
  | "day"
  | "century"
  | "am-pm"
  | "date-order"
  | "zone"
  | "offset"
  | "place"
  | "anchor"
  | "rolling"
  | "calendar"
  | "extent";

/** One assumption behind a meaning. */
export interface Note {
  readonly about: Assumption;
  /** Tells this answer from the others to the same question. Occurrences of one recurring time have none. */
  readonly option?: string;
  /** `other` is never picked where the manual's rule gives a reading, and `doubtful` is never picked at all. */
  readonly standing?: "other" | "doubtful" | undefined;
  /** A higher one is listed later. */
  readonly oddness?: number;
  /** The edges are ours, as those of "morning" are. */
  readonly isApproximate?: boolean;
}

export type Portion = "start" | "middle" | "end" | "early" | "late" | "rest" | "so-far";

/** What `nth` counts: a unit, an ISO weekday, or working days. */
export type Counted = SpanUnit | number | "working-day";

/** Each kind of node, and its fields. A weekday is 1 for Monday to 7 for Sunday. */
export interface Nodes {
  now: object;
  stamp: { time: ScannedTime; text: string };
  "date-math": { math: DateMath };
  /** With no field at all, it is any year. */
  date: { year?: number | undefined; month?: number | undefined; day?: number | undefined };
  "iso-week": { week: number; year?: number | undefined };
  easter: { church: "western" | "orthodox" };
  weekday: { weekday: number; which?: "this" | "next" | "last" };
  /** The unit that holds today, moved by `offset` of them. */
  cycle: { unit: SpanUnit; offset: number };
  /** The unit that holds a day: "the week of May 5". */
  around: { unit: SpanUnit; of: When; offset: number };
  /** The `count`th occurrence after a time, or before it if negative. Zero is "this". */
  occurrence: { of: When; count: number; from?: When };
  /** The `nth` nearest occurrence to a day, on either side of it. */
  nearest: { of: When; nth: number; to: When };
  /** A negative `nth` counts from the end. */
  nth: { nth: number; count: number; counted: Counted; of: When };
  /** The occurrence of `inner` that lies in `outer`: "Tuesday next week". */
  within: { inner: When; outer: When };
  portion: { portion: Portion; of: When };
  /** A time of day, a stretch between two, or a part of the day. */
  time: {
    on?: When | undefined;
    part?: DayPart | undefined;
    at?: ClockTime | undefined;
    after?: ClockTime | undefined;
    before?: ClockTime | undefined;
  };
  zoned: { of: When; zone: SaidZone };
  shift: { length: SaidLength; sign: 1 | -1; from: When };
  /** A length that ends or starts now. `isWhole` counts whole calendar units in its place. */
  rolling: { length: SaidLength; sign: 1 | -1; isWhole?: boolean };
  range: { from: When; to: When };
  /** A length that starts with `of`, or with a negative sign ends with it. */
  lasting: { length: SaidLength; sign: 1 | -1; of: When };
  open: { side: "since" | "from" | "after" | "before" | "until" | "by"; of: When };
  length: { length: SaidLength };
  noted: { of: When; note: Note };
  either: { options: readonly When[] };
}

/** The node of one kind. */
export type Node<Type extends keyof Nodes> = { readonly type: Type } & Readonly<Nodes[Type]>;

/** What a phrase says, with no clock, zone or week start in it. */
export type When = { [Type in keyof Nodes]: Node<Type> }[keyof Nodes];

export const NOW: When = { type: "now" };
export const TODAY: When = { type: "cycle", unit: "d", offset: 0 };
export const ANY_YEAR: When = { type: "date" };

export const shift = (from: When, sign: 1 | -1, length: SaidLength): When => ({ type: "shift", length, sign, from });

export const noted = (of: When, note: Note): When => ({ type: "noted", of, note });

export const either = (...options: When[]): When =>
  options.length === 1 ? (options[0] as When) : { type: "either", options };

/** A node with loose edges: "around 3pm". */
export const roughly = (of: When): When => noted(of, { about: "extent", isApproximate: true });

/** Words such as "the day before" count from a time that the text may have named earlier. Today stands in for it. */
export const fromUnsaid = (when: When): When => noted(when, { about: "anchor", standing: "doubtful" });
