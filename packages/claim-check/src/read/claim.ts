import { atOffset, type Timestamp } from "@time/instant";
import { expectObject, invalidInput } from "@time/instant/internal";
import type { Zone } from "@time/zone";
import type { Claimed } from "../v1/judge.js";
import { CLAIM_KEYS } from "../v1/request.js";
import type { Compare } from "./compare-modes.js";
import { placeTime } from "./place-time.js";
import { namesClock, readWrittenTime, type WrittenTime } from "./written-time.js";

/** One field of a claim, and how it is to be compared. A time with no offset is held at `-00:00`. */
export interface ClaimedField extends Claimed {
  readonly written: WrittenTime;
  readonly compare: Compare;
  /** The right time is cut to a whole number of these seconds first. 0 leaves it whole. */
  readonly cutSec: number;
}

/** A claim, read. */
export interface StatedClaim {
  readonly calendar_result: ClaimedField | undefined;
  readonly result: ClaimedField;
}

const CUT_SEC = { day: 0, minute: 60, second: 1, exact: 0 } as const;

function statedCompare(written: WrittenTime): Compare {
  if (written.grain === "day") return "date";
  return namesClock(written) ? "exact" : "wall";
}

function expectEnough(written: WrittenTime, field: string, compare: Compare, zone: Zone | undefined): void {
  const stated = statedCompare(written);
  if (stated === "exact" || stated === compare || compare === "date") return;
  if (stated === "wall" && compare === "instant" && zone) return;
  const expected = `${stated === "date" ? "a date and a time" : "an offset"}, as compare is "${compare}"`;
  const fix = `Write it like "2026-10-09T08:40:00-07:00", or set compare to "${stated}".`;
  throw invalidInput(field, expected, written.text, fix);
}

function timeOf(written: WrittenTime, field: string, compare: Compare, zone: Zone | undefined): Timestamp {
  const needsInstant = compare === "exact" || compare === "instant" || written.offsetSec !== undefined;
  return needsInstant ? placeTime(written, field, zone) : atOffset(written.wall, null);
}

function readField(value: unknown, field: string, asked: Compare | undefined, zone: Zone | undefined): ClaimedField {
  const written = readWrittenTime(value, field);
  if (asked) expectEnough(written, field, asked, zone);
  const compare = asked ?? statedCompare(written);
  const time = written.flaw ? undefined : timeOf(written, field, compare, zone);
  return { text: written.text, time, written, compare, cutSec: asked ? 0 : CUT_SEC[written.grain] };
}

/** Reads a request's `claim`. With no `compare`, each field is compared in as much as it states. */
export function readClaim(value: unknown, compare: Compare | undefined, zone: Zone | undefined): StatedClaim {
  const { calendar_result: calendar, result } = expectObject(value, "claim", CLAIM_KEYS);
  return {
    calendar_result: calendar === undefined ? undefined : readField(calendar, "claim.calendar_result", compare, zone),
    result: readField(result, "claim.result", compare, zone),
  };
}
