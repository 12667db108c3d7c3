// A count of `unit` since 1970. It is worked on as digits, so that no fraction passes through floating point.

import { formatNanoseconds, fromEpochNano, type Timestamp } from "@time/instant";
import type { Precision } from "@time/range";
import { floorTo, PRECISIONS, stepAfter, stepBefore } from "@time/range/interval";
import type { BoundAs, BoundReader, BoundSpelling, Spelling } from "./bound-spelling.js";

const DECIMAL = /^(-?\d{1,32})(?:\.(\d{1,32}))?$/;

/** The unit of an epoch of our own times, by how many digits it has. */
export const EPOCH_BY_DIGITS: Readonly<Partial<Record<number, BoundAs>>> = {
  10: "epoch-s",
  13: "epoch-ms",
  16: "epoch-us",
  19: "epoch-ns",
};

/** The unit that each epoch counts. */
export const EPOCH_UNITS: Readonly<Partial<Record<string, Precision>>> = {
  "epoch-s": "s",
  "epoch-ms": "ms",
  "epoch-us": "us",
  "epoch-ns": "ns",
};

const digitsBelow = (unit: Precision): number => 9 - PRECISIONS[unit].digits;

const tickOf = (unit: Precision, { precision = unit }: Spelling) => PRECISIONS[precision].tick;

const decimalsOf = (unit: Precision, { precision = unit }: Spelling): number =>
  Math.max(0, PRECISIONS[precision].digits - PRECISIONS[unit].digits);

export const epochSpelling = (unit: Precision): BoundSpelling => ({
  zoned: false,
  // Nanoseconds pass 2^53.
  isNumber: (spelling) => !spelling.string && unit !== "ns" && decimalsOf(unit, spelling) === 0,
  tick: (spelling) => tickOf(unit, spelling),
  write(bound, { spelling, early }) {
    const { epochSec, nano } = early ? stepBefore(bound, tickOf(unit, spelling)) : bound;
    const sign = epochSec < 0 ? "-" : "";
    const digits = formatNanoseconds({ sec: epochSec, nano })
      .slice(sign.length)
      .padStart(digitsBelow(unit) + 1, "0");
    const point = digits.length - digitsBelow(unit);
    const decimals = digits.slice(point, point + decimalsOf(unit, spelling));
    return sign + digits.slice(0, point) + (decimals && `.${decimals}`);
  },
});

/** The instant that a count of `unit` names, to the nanosecond. */
export function scanEpoch(text: string, unit: Precision): Timestamp | undefined {
  const [, whole, decimals = ""] = DECIMAL.exec(text) ?? [];
  if (whole === undefined) return undefined;
  return fromEpochNano(BigInt(whole + decimals.slice(0, digitsBelow(unit)).padEnd(digitsBelow(unit), "0")));
}

export const epochReader = (unit: Precision, noun: string): BoundReader => ({
  noun: `epoch ${noun}`,
  read(text, { spelling, early }) {
    const written = scanEpoch(text, unit);
    if (written === undefined || (text.includes(".") && decimalsOf(unit, spelling) === 0)) return "misspelled";
    const read = floorTo(written, tickOf(unit, spelling));
    return early ? stepAfter(read, tickOf(unit, spelling)) : read;
  },
});
