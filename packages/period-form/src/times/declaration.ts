import type { Edge } from "@time/range";
import type { Prefer } from "@time/range/english";
import type { FixedZone, WallZone, ZoneArgument } from "../declaration/form.js";
import type { Spelling } from "../spellings/bound-spelling.js";

/** Where one point in time goes, and how it is spelled. */
export interface PointField extends Pick<Spelling, "as" | "pattern" | "precision" | "string" | "utc"> {
  /** An argument's name or a JSON Pointer, in which `*` is every item of a list. */
  readonly argument: string;
  /** Beside a `date`, the argument with its time of day. The layout is `HH:mm` unless stated. */
  readonly clock?: { readonly argument: string; readonly pattern?: string; readonly optional?: boolean };
  /** Beside an instant or a wall time, where a whole day goes as a date. It may be the same argument. */
  readonly dateArgument?: string;
  readonly zone?: ZoneArgument | FixedZone;
}

/** One end of a span. */
export interface EndField extends PointField {
  /** Whether the value written is a part of the span. An end that takes a date must say. */
  readonly edge?: Edge;
  /** The edge is not known, so a tool that is written to as `exclusive` may read that day too. */
  readonly edgeAssumed?: boolean;
  readonly optional?: boolean;
}

/** The unit of a counted length. */
export type CountedUnit = "ms" | "s" | "m" | "h" | "d" | "w" | "mo" | "y";

/** Where a length goes, and how it is spelled: `90`, `90m` or `PT90M`. */
export interface LengthField {
  readonly argument: string;
  readonly as: "count" | "compact" | "iso";
  /** What a `count` counts. */
  readonly unit?: CountedUnit;
  /** The letters of `smhdw` that a `compact` length may have. */
  readonly units?: string;
  /** A count may have decimals. */
  readonly fraction?: boolean;
  /** A count is sent as text. */
  readonly string?: boolean;
  readonly minimum?: number;
  readonly maximum?: number;
  readonly optional?: boolean;
}

/** One moment or one day, such as a reminder or a due date. */
export interface PointTime extends PointField {
  readonly kind: "point";
  readonly wallZone?: WallZone;
  /** The instant stands for a day, as a due date does, so a day with no time is written as a time within it. */
  readonly wholeDay?: boolean;
  /** The side of now on which "monday" lies, where the context does not say. */
  readonly prefer?: Prefer;
}

/** A start with an end or a length, or a bound on one side alone. */
export interface SpanTime extends Pick<PointTime, "prefer"> {
  readonly kind: "span";
  readonly start?: EndField;
  readonly end?: EndField;
  readonly length?: LengthField;
  /** The zone of both ends, where they have none of their own. */
  readonly zone?: ZoneArgument | FixedZone;
  readonly wallZone?: WallZone;
  /** The tool only reads, so it may be sent more than was asked where it cannot be sent just that. */
  readonly readsOnly?: boolean;
  /** It picks what is there and sets nothing, so "this morning" is taken at its usual hours. */
  readonly selects?: boolean;
}

/** A length by itself, until something happens, back from now or on from now. */
export interface LengthTime extends LengthField, Pick<SpanTime, "readsOnly"> {
  readonly kind: "length" | "delay" | "lookback" | "lookahead";
}

/** A month or a year of the person's calendar. */
export interface CalendarTime {
  readonly kind: "month" | "year";
  readonly argument: string;
  /** A month's layout, `YYYY-MM` unless stated. */
  readonly pattern?: string;
  /** Where a month's year goes. The month is then a number from 1 to 12. */
  readonly yearArgument?: string;
  /** Numbers are sent as text. */
  readonly string?: boolean;
}

/** One time that a tool takes. A tool may have several. */
export type TimeDeclaration = PointTime | SpanTime | LengthTime | CalendarTime;

/** Whether the tool only reads this time, and so may be sent more than was asked. */
export const isReadOnly = (time: TimeDeclaration): boolean => "readsOnly" in time && time.readsOnly === true;
