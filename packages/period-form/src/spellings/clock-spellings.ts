import {
  atOffset,
  type Elapsed,
  formatTimestamp,
  formatWallTime,
  isWritable,
  type ScannedTime,
  scanTime,
  type Timestamp,
  wallTimeOf,
  withOffset,
} from "@time/instant";
import { floorTo, PRECISIONS, stepAfter, stepBefore } from "@time/range/interval";
import { instantsAt, inZone, transitionsBetween, type Zone } from "@time/zone";
import type { BoundReader, BoundSpelling, End, Move, Spelling } from "./bound-spelling.js";

const MINUTES = { digits: 0, tick: { sec: 60, nano: 0 } };

/** The precision that a spelling states, in so many words or by the fields of its layout. */
function statedBy({ precision, pattern }: Spelling): { digits: number; tick: Elapsed } | undefined {
  if (pattern === undefined) return precision && PRECISIONS[precision];
  return pattern.includes("ss")
    ? PRECISIONS[pattern.includes("SSSSSS") ? "us" : pattern.includes("SSS") ? "ms" : "s"]
    : MINUTES;
}

const tick = (spelling: Spelling): Elapsed => (statedBy(spelling) ?? PRECISIONS.ms).tick;

/** With no declared precision, a bound on a whole second is written in seconds, and any other in milliseconds. */
const precisionFor = (bound: Timestamp, { spelling }: End) => statedBy(spelling) ?? PRECISIONS[bound.nano ? "ms" : "s"];

const writtenAs = (bound: Timestamp, end: End): Timestamp =>
  end.early ? stepBefore(bound, precisionFor(bound, end).tick) : bound;

/** The unit of the last field written. One to three fraction digits are all milliseconds. */
function writtenStep({ unit, fractionDigits }: ScannedTime): Elapsed {
  if (fractionDigits === 0) return { sec: unit === "minute" ? 60 : 1, nano: 0 };
  return { sec: 0, nano: 10 ** (9 - Math.max(fractionDigits, 3)) };
}

function boundOf(written: Timestamp, scanned: ScannedTime, { spelling, early }: End): Timestamp {
  const step = statedBy(spelling)?.tick ?? writtenStep(scanned);
  const read = statedBy(spelling) ? floorTo(written, step) : written;
  return early ? stepAfter(read, step) : read;
}

function scanClock(text: string): ScannedTime | undefined {
  const scanned = scanTime(text);
  return scanned && scanned.unit !== "day" && !scanned.flaw && !scanned.suffix ? scanned : undefined;
}

/** The instants that share this one's wall time. There are two where a clock change doubles it. */
const twinsOf = (instant: Timestamp, zone: Zone): Timestamp[] => instantsAt(wallTimeOf(inZone(instant, zone)), zone);

/** RFC 3339, with its offset. */
export const ISO: BoundSpelling = {
  zoned: false,
  fields: /^YMDHm(sS?)?Z$/,
  isNumber: () => false,
  tick,
  write(bound, end) {
    const written = end.spelling.utc ? withOffset(writtenAs(bound, end), 0) : writtenAs(bound, end);
    return isWritable(written) ? formatTimestamp(written, precisionFor(bound, end).digits) : undefined;
  },
};

export const ISO_READER: BoundReader = {
  noun: "timestamps with an offset",
  read(text, end) {
    const scanned = scanClock(text);
    return scanned?.offsetSec === undefined
      ? "misspelled"
      : boundOf(atOffset(scanned, scanned.offsetSec), scanned, end);
  },
};

/** A date and a time with no offset. It cannot name a time that is doubled. */
export const WALL: BoundSpelling = {
  zoned: true,
  fields: /^YMDHm(sS?)?$/,
  isNumber: () => false,
  tick,
  write(bound, end, zone) {
    const written = inZone(writtenAs(bound, end), zone);
    if (!isWritable(written) || twinsOf(written, zone).length > 1) return undefined;
    return formatWallTime(wallTimeOf(written), precisionFor(bound, end).digits);
  },
};

export const WALL_READER: BoundReader = {
  noun: "dates and times with no offset",
  read(text, end, zone) {
    const scanned = scanClock(text);
    if (scanned === undefined || scanned.offsetSec !== undefined) return "misspelled";
    const [instant, twin] = instantsAt(scanned, zone);
    if (instant === undefined) return "dst-gap";
    return twin ? "dst-overlap" : boundOf(instant, scanned, end);
  },
};

/** Out of the wall times that a clock change doubles. */
export const toUndoubledWallTime: Move = (bound, direction, end, zone) => {
  const [first, second] = twinsOf(writtenAs(bound, end), zone);
  const change = first && second && transitionsBetween(first, second, zone)[0];
  if (!change) return bound;
  // Wall times are doubled for the size of the change, on each side of it.
  const epochSec = change.epochSec + direction * (change.offsetBeforeSec - change.offsetAfterSec);
  const edge = { epochSec, nano: 0, offsetSec: bound.offsetSec };
  if (direction < 0) return end.early ? edge : stepBefore(edge, tick(end.spelling));
  return end.early ? stepAfter(edge, tick(end.spelling)) : edge;
};
