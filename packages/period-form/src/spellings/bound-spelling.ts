import type { Elapsed, Timestamp } from "@time/instant";
import type { Precision } from "@time/range";
import type { Zone } from "@time/zone";
import type { Slot } from "../arguments/slot.js";
import type { Syntax } from "./relative/relative-time.js";

/** How a bound is spelled. `wall` is a date and time with no offset. */
export type BoundAs = "iso" | "epoch-ms" | "epoch-s" | "date" | "wall" | "epoch-us" | "epoch-ns";

/** A spelling and its options. */
export interface Spelling {
  readonly as: BoundAs;
  /** The tool's real resolution. Bounds move outward to it, are written with its digits, and step by it. */
  readonly precision?: Precision;
  /** The layout of a `date`, `wall` or `iso` value, where it is not ISO 8601's: `MM/DD/YYYY`. It sets the precision. */
  readonly pattern?: string;
  /** An epoch is sent as text. */
  readonly string?: boolean;
  /** An `iso` bound is written with `Z`. */
  readonly utc?: boolean;
  /**
   * Reading also accepts `now` and date math. A rounded bound (`now/d`) includes its unit or, with `by-edge`, only
   * where its edge is inclusive, as in Elasticsearch.
   */
  readonly relative?: boolean | "by-edge";
}

/** One end of a window, as a form takes it. */
export interface End {
  readonly slot: Slot;
  readonly spelling: Spelling;
  /** It is written one step before its bound: an inclusive end, or an exclusive start. */
  readonly early: boolean;
  /** How the value of one call is read, where it is not in the spelling. */
  readonly syntax?: Syntax;
}

/** Why a value names no bound. */
export type BoundProblem = "misspelled" | "dst-gap" | "dst-overlap";

/** One way to spell a bound. It is written and read as the bound itself, so both apply the end's edge. */
export interface BoundSpelling {
  /** Whether a value names no instant without a zone. */
  readonly zoned: boolean;
  /** The fields that a `pattern` must have, if the spelling may have one. */
  readonly fields?: RegExp;
  /** Whether a value that stands alone in its argument is a JSON number. */
  isNumber(spelling: Spelling): boolean;
  /** Bounds move outward to this and still count as exact. */
  tick(spelling: Spelling): Elapsed;
  /** The value for a bound that is on a tick, or `undefined` if the spelling cannot name it. */
  write(bound: Timestamp, end: End, zone: Zone): string | undefined;
}

/** A spelling's reader. It is an object of its own, so that a program that only writes does not carry it. */
export interface BoundReader {
  /** What a message calls such values. */
  readonly noun: string;
  read(text: string, end: End, zone: Zone): Timestamp | BoundProblem;
}

/** Moves a bound earlier (-1) or later (1), for one end of a form. */
export type Move = (bound: Timestamp, direction: -1 | 1, end: End, zone: Zone) => Timestamp;
