import { compareInstants, fromEpochMs, type Timestamp } from "@time/instant";
import { isRecord } from "@time/instant/internal";
import { applyDateMath, scanDateMath } from "@time/range/date-math";
import { endOfNow, type Interval, lookbackInterval, stepAfter } from "@time/range/interval";
import { findZone, parseZone, type Zone } from "@time/zone";
import type { Arguments } from "../arguments/path.js";
import { readSlot, type Slot } from "../arguments/slot.js";
import type { LookbackForm } from "../declaration/form.js";
import { type Layout, takesNumber } from "../declaration/layout.js";
import type { ParsedContext } from "../plan/context.js";
import { isReportable } from "../plan/window.js";
import { unsentZoneOf } from "../plan/write-call.js";
import type { BoundProblem, End } from "../spellings/bound-spelling.js";
import { readLookback } from "../spellings/lookback-spelling.js";
import { instantOf, isFixed } from "../spellings/relative/relative-time.js";
import { SPELLINGS, scanBound } from "../spellings/spellings.js";

/** Why a call's arguments name no range. */
export type ReadProblem =
  "absent" | "misspelled" | "no-zone" | "dst-gap" | "dst-overlap" | "reversed" | "out-of-range" | "overridden";

/** A problem, and where it is. */
export interface Unread {
  readonly problem: ReadProblem;
  readonly layout: Layout;
  readonly slot: Slot;
  /** What an overriding value does. */
  readonly effect?: string;
  /** The call as the forms read it, where that is not as it was sent. */
  readonly restated?: Arguments;
}

/** The text of one end, or of a look-back, or `undefined` if the value is missing or has the wrong JSON type. */
export function textAt(args: unknown, layout: Layout, end: End | undefined): string | undefined {
  const value = readSlot(args, end?.slot ?? layout.slots[0]);
  if (value === undefined && end?.syntax?.("")?.isOpen) return "";
  if (layout.urlEncoded && typeof value === "number") return String(value);
  const isText =
    typeof value === "string" && (layout.urlEncoded || end?.syntax || (end?.spelling.relative && scanDateMath(value)));
  if (takesNumber(layout, end) && !isText) return Number.isSafeInteger(value) ? String(value) : undefined;
  if (typeof value !== "string") return undefined;
  if (layout.form.kind !== "joined") return value;
  const halves = value.split(layout.form.joiner, 3);
  return halves.length === 2 ? halves[end === layout.from ? 0 : 1] : undefined;
}

/** The zone in which a call is read, or `undefined` if it has none that it needs. */
export function readingZoneOf(args: unknown, layout: Layout, context: ParsedContext): Zone | undefined {
  if (layout.zoneRead) return layout.zoneRead;
  if (layout.zoneSlot === undefined) return unsentZoneOf(layout, context);
  const name = readSlot(args, layout.zoneSlot) ?? layout.zoneName;
  const matters = layout.needsZone || layout.from?.spelling.relative || layout.to?.spelling.relative;
  return findZone(matters || name === undefined ? name : "UTC");
}

/** Whether the value at one end, or a look-back's value, is in the form's spelling. It needs no clock and no zone. */
export function isSpelled(args: unknown, layout: Layout, end: End | undefined): boolean {
  const text = textAt(args, layout, end);
  if (text === undefined) return false;
  if (end === undefined) return layout.form.kind === "lookback" && readLookback(layout.form, text) !== undefined;
  if (end.syntax) return end.syntax(text) !== undefined;
  if (end.spelling.relative && scanDateMath(text)) return true;
  return scanBound(text, end, parseZone("UTC")) !== "misspelled";
}

/** The bound that a text names, at the start of a window or at its end. */
export function readBound(
  text: string,
  end: End,
  isEnd: boolean,
  zone: Zone,
  context: ParsedContext,
): Timestamp | BoundProblem {
  const roundsUp = end.spelling.relative === "by-edge" ? end.early : isEnd;
  const time = end.syntax?.(text);
  if (time?.isOpen) return isEnd ? endOfNow(context.now) : fromEpochMs(0);
  if (time) {
    const at = instantOf(time, () => context.now, zone, roundsUp && time.coversUnit === true);
    return end.early && isFixed(time) && !time.coversUnit
      ? stepAfter(at, SPELLINGS[end.spelling.as].tick(end.spelling))
      : at;
  }
  const math = end.spelling.relative ? scanDateMath(text) : undefined;
  if (math === undefined) return scanBound(text, end, zone);
  return applyDateMath(math, context.now, zone)[roundsUp ? "to" : "from"];
}

function readLength(args: unknown, layout: Layout, form: LookbackForm, context: ParsedContext): Interval | Unread {
  const lengthSec = readLookback(form, textAt(args, layout, undefined) ?? "");
  return lengthSec
    ? lookbackInterval(context.now, lengthSec)
    : { problem: "misspelled", layout, slot: layout.slots[0] };
}

function readEnds(args: unknown, layout: Layout, context: ParsedContext): Interval | Unread {
  const [start, end] = [layout.from as End, layout.to];
  const misspelled = [start, end].find((one) => one && !isSpelled(args, layout, one));
  if (misspelled) {
    const [whole] = layout.slots;
    const isNoObject = layout.form.kind === "object" && !isRecord(readSlot(args, whole));
    return { problem: "misspelled", layout, slot: isNoObject ? whole : misspelled.slot };
  }
  const zone = readingZoneOf(args, layout, context);
  if (zone === undefined) return { problem: "no-zone", layout, slot: layout.zoneSlot ?? start.slot };
  const read = (one: End) => readBound(textAt(args, layout, one) as string, one, one === end, zone, context);
  const from = read(start);
  if (typeof from === "string") return { problem: from, layout, slot: start.slot };
  if (end === undefined) return { from, to: endOfNow(context.now) };
  const to = read(end);
  return typeof to === "string" ? { problem: to, layout, slot: end.slot } : { from, to };
}

/** The range that a call's arguments name in one form, or why they name none. */
export function readForm(args: unknown, layout: Layout, context: ParsedContext): Interval | Unread {
  const slot = layout.slots[0];
  if (layout.slots.every((one) => readSlot(args, one) === undefined)) return { problem: "absent", layout, slot };
  const { form } = layout;
  const read = form.kind === "lookback" ? readLength(args, layout, form, context) : readEnds(args, layout, context);
  if ("problem" in read) return read;
  if (!isReportable(read)) return { problem: "out-of-range", layout, slot };
  if (compareInstants(read.from, read.to) < 0) return read;
  // A day is empty only where the zone skipped it.
  return { problem: form.kind === "day" ? "dst-gap" : "reversed", layout, slot };
}
