import { coreOf, sizeOf } from "../../readings/shape.js";
import {
  type ClockTime,
  type DayPart,
  either,
  noted,
  roughly,
  type SaidZone,
  TODAY,
  type When,
} from "../../readings/tree.js";
import { onTheHour } from "./clocks.js";
import { within } from "./compounds.js";
import { dateOf } from "./dates.js";

/** A day starts and ends at midnight, or with its office hours. */
const EDGE_HOURS = { start: [0, 9], end: [24, 17] } as const;

/** What the pieces of a moment say. They come in any order: "3pm PT on Friday", "Friday afternoon at 3". */
export interface Pieces {
  readonly on?: When | undefined;
  readonly part?: DayPart;
  readonly at?: ClockTime;
  readonly after?: ClockTime;
  readonly before?: ClockTime;
  readonly zone?: SaidZone;
  readonly isRough?: boolean;
  /** What a bare number needs to be a clock time: a part of the day after it, or either that or a day before it. */
  readonly needs?: "part" | "day";
  /** The year of "Mar 3 15:00:00 2026". */
  readonly year?: number;
  /** "EOD" and "the start of the day", which stand for a clock time. */
  readonly edge?: keyof typeof EDGE_HOURS;
}

const hasClock = (pieces: Pieces): boolean => Boolean(pieces.at ?? pieces.after ?? pieces.before ?? pieces.edge);

/** Two pieces as one, unless both say the same kind of thing. */
export function merge(a: Pieces, b: Pieces): Pieces | undefined {
  if ((a.part && b.part) || (a.zone && b.zone) || (hasClock(a) && hasClock(b))) return undefined;
  if (b.zone && !hasClock(a) && !a.on) return undefined;
  if (b.year !== undefined) {
    const on = a.on && hasClock(a) ? within(a.on, dateOf(b.year)) : undefined;
    return on && { ...a, on };
  }
  if (!a.on || !b.on) return { ...a, ...b };
  // "Friday at 3pm, May 1" and "Tuesday morning next week" name one day in two places.
  const on = hasClock(a) || a.part ? (within(a.on, b.on) ?? within(b.on, a.on)) : undefined;
  return on && { ...a, ...b, on };
}

function edgeOf(on: When, edge: keyof typeof EDGE_HOURS): When {
  const options = EDGE_HOURS[edge].map((hour) =>
    noted({ type: "time", on, at: onTheHour(hour) }, { about: "extent", option: `${edge} ${hour}` }),
  );
  return roughly(either(...options));
}

/** The moment that some pieces make, if they make one. */
export function toWhen(pieces: Pieces): When | undefined {
  const { on, part, at, after, before } = pieces;
  const hasTime = hasClock(pieces) || part !== undefined;
  if (hasTime && on && sizeOf(on) !== "d") return undefined;
  const isAfterDay = pieces.needs === "day" && on && ["cycle", "weekday", "within"].includes(coreOf(on).type);
  if (pieces.needs && !part && !isAfterDay) return undefined;
  let when: When | undefined = hasTime ? { type: "time", on, part, at, after, before } : on;
  if (pieces.edge) when = edgeOf(on ?? TODAY, pieces.edge);
  if (when && pieces.zone) when = { type: "zoned", of: when, zone: pieces.zone };
  return when && pieces.isRough ? roughly(when) : when;
}
