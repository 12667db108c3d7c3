import type { Timestamp } from "@time/instant";
import { ceilTo, floorTo } from "@time/range/interval";
import type { Zone } from "@time/zone";
import type { BoundAs, BoundProblem, BoundReader, BoundSpelling, End, Move, Spelling } from "./bound-spelling.js";
import { ISO, ISO_READER, toUndoubledWallTime, WALL, WALL_READER } from "./clock-spellings.js";
import { DATE, DATE_READER, toDayStart } from "./date-spelling.js";
import { epochReader, epochSpelling } from "./epoch-spelling.js";
import { fromPattern, toPattern } from "./pattern.js";

/** The writer of each spelling. */
export const SPELLINGS: Readonly<Record<BoundAs, BoundSpelling>> = {
  iso: ISO,
  "epoch-ms": /* @__PURE__ */ epochSpelling("ms"),
  "epoch-s": /* @__PURE__ */ epochSpelling("s"),
  date: DATE,
  wall: WALL,
  "epoch-us": /* @__PURE__ */ epochSpelling("us"),
  "epoch-ns": /* @__PURE__ */ epochSpelling("ns"),
};

/** The ways to spell a bound. */
export const BOUND_AS: readonly BoundAs[] = /* @__PURE__ */ Object.freeze(
  /* @__PURE__ */ Object.keys(SPELLINGS) as BoundAs[],
);

/** The reader of each spelling. */
export const READERS: Readonly<Record<BoundAs, BoundReader>> = {
  iso: ISO_READER,
  wall: WALL_READER,
  date: DATE_READER,
  "epoch-s": /* @__PURE__ */ epochReader("s", "seconds"),
  "epoch-ms": /* @__PURE__ */ epochReader("ms", "milliseconds"),
  "epoch-us": /* @__PURE__ */ epochReader("us", "microseconds"),
  "epoch-ns": /* @__PURE__ */ epochReader("ns", "nanoseconds"),
};

/** The text of a bound that is on a tick, or `undefined` if the end's spelling cannot name it. */
export function writeBound(bound: Timestamp, end: End, zone: Zone): string | undefined {
  const { as, pattern } = end.spelling;
  const text = SPELLINGS[as].write(bound, end, zone);
  return text && pattern ? toPattern(text, pattern) : text;
}

/** The bound that a text in the end's spelling names. */
export function scanBound(text: string, end: End, zone: Zone): Timestamp | BoundProblem {
  const { as, pattern } = end.spelling;
  return READERS[as].read(pattern ? fromPattern(text, pattern) : text, end, zone);
}

/** What a message calls a spelling's values. */
export const nounOf = ({ as, pattern }: Spelling): string => READERS[as].noun + (pattern ? ` as ${pattern}` : "");

/** For the spellings that cannot name every tick: to the nearest bound that they can. */
const NEAREST: Readonly<Partial<Record<BoundAs, Move>>> = { wall: toUndoubledWallTime, date: toDayStart };

/** To the end's precision. The result may still be a bound that the end cannot write. */
export function toTick(bound: Timestamp, direction: -1 | 1, { spelling }: End): Timestamp {
  return (direction < 0 ? floorTo : ceilTo)(bound, SPELLINGS[spelling.as].tick(spelling));
}

/** To the nearest bound that the end can write: a day's start, or a wall time that is not doubled. */
export const toWritable: Move = (bound, direction, end, zone) => {
  const onTick = toTick(bound, direction, end);
  return NEAREST[end.spelling.as]?.(onTick, direction, end, zone) ?? onTick;
};
