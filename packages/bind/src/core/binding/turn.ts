import { type InstantText, isTimeError } from "@time/instant";
import { expectObject, expectOneOf } from "@time/instant/internal";
import type { TimeRange } from "@time/range";
import { DATE_ORDERS, type DateOrder, PREFERENCES, type Prefer } from "@time/range/english";
import { parseNow } from "@time/range/interval";
import { describeInstant, type ResolvedWindow, WEEK_STARTS, type WeekStart } from "@time/range/resolve";
import { parseZone, type ZoneName } from "@time/zone";
import { tryWindow } from "./try-window.js";

/** One clock, fixed for one user message, with the person's window if the app knows it. */
export interface Turn {
  readonly now: InstantText;
  /** The person's zone, in which "yesterday" is read. */
  readonly zone: ZoneName;
  /** The zone of a tool that takes dates or wall times and no zone. */
  readonly appZone?: ZoneName;
  readonly weekStart?: WeekStart;
  /** The side of now on which "friday" or "March 3" lies, for a tool that holds both. */
  readonly prefer?: Prefer;
  /** How the person reads 3/4/2026. */
  readonly dateOrder?: DateOrder;
  /** The window that the person chose, such as a dashboard's. It fills a call that names none. */
  readonly window?: string | TimeRange;
}

const KEYS = ["now", "zone", "appZone", "weekStart", "prefer", "dateOrder", "window"];

/** Validates a turn, and answers the person's window if it has one. */
export function readTurn(turn: Turn): ResolvedWindow | undefined {
  expectObject(turn, "turn", KEYS);
  parseNow(turn.now, "turn.now");
  parseZone(turn.zone, "turn.zone");
  if (turn.appZone !== undefined) parseZone(turn.appZone, "turn.appZone");
  expectOneOf(turn.weekStart, "turn.weekStart", WEEK_STARTS, "monday");
  expectOneOf(turn.prefer, "turn.prefer", PREFERENCES, "past");
  expectOneOf(turn.dateOrder, "turn.dateOrder", DATE_ORDERS, "mdy");
  if (turn.window == null) return undefined;
  const window = tryWindow(turn.window, turn, "turn.window");
  if (isTimeError(window)) throw window;
  return window;
}

/**
 * The turn's weekday, date, time, offset and zone, as a sentence for a prompt.
 *
 * @example clockLine({ now: "2026-10-09T06:40Z", zone: "Europe/Berlin" })
 * // "It is now Friday 2026-10-09 08:40 (UTC+02:00, Europe/Berlin)."
 */
export function clockLine(turn: Turn): string {
  readTurn(turn);
  return `It is now ${describeInstant(turn.now, turn.zone)}.`;
}
