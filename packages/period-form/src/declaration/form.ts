import type { DurationText } from "@time/duration";
import type { Edge } from "@time/range";
import type { ZoneName } from "@time/zone";
import type { Place } from "../arguments/slot.js";
import type { Spelling } from "../spellings/bound-spelling.js";
import type { LookbackSpelling } from "../spellings/lookback-spelling.js";

/** The start of a window. Its `edge` is `inclusive` unless stated. */
export interface Bound extends Place, Spelling {
  readonly edge?: Edge;
}

/** The end of a window, which must state whether the tool reads it. */
export interface ToBound extends Bound {
  readonly edge: Edge;
}

/** The argument that tells the tool which zone to work in. */
export interface ZoneArgument {
  readonly argument: string;
  /** The tool's default zone. It is then sent in place of the person's, and a call may leave the argument out. */
  readonly name?: ZoneName;
}

/** Whose zone a tool works in when it is sent none: the app's (`appZone`) or the person's (`zone`). */
export type WallZone = "app" | "person";

/** The zone that the tool always works in. It is not sent. */
export interface FixedZone {
  readonly name: ZoneName;
}

interface AnyForm {
  /** The longest range that one call in this form may read. It overrides the period's. */
  readonly maxRange?: DurationText;
  /** Whose zone wall times and dates are in. */
  readonly wallZone?: WallZone;
}

interface ZonedForm extends AnyForm {
  readonly zone?: ZoneArgument | FixedZone;
}

/** A start and an end, in two arguments. */
export interface BoundsForm extends ZonedForm {
  readonly kind: "bounds";
  readonly from: Bound;
  readonly to: ToBound;
}

/** A start and an end in one text. `edge` is the end's, and is `inclusive` unless stated. */
export interface JoinedForm extends ZonedForm, Bound {
  readonly kind: "joined";
  readonly joiner: ".." | "/" | "_";
}

/** A start and an end under two keys of one object. `edge` is the end's. */
export interface ObjectForm extends ZonedForm, Spelling {
  readonly kind: "object";
  readonly argument: string;
  readonly keys: { readonly from: string; readonly to: string };
  readonly edge: Edge;
}

/** One calendar day. */
export interface DayForm extends ZonedForm, Place, Pick<Spelling, "pattern"> {
  readonly kind: "day";
}

/** A length of time up to now. */
export interface LookbackForm extends AnyForm, Place, LookbackSpelling {
  readonly kind: "lookback";
}

/** A start alone: the tool reads from there up to now. */
export interface SinceForm extends ZonedForm, Bound {
  readonly kind: "since";
}

/** One way in which a tool takes a time window. */
export type PeriodForm = BoundsForm | JoinedForm | ObjectForm | DayForm | LookbackForm | SinceForm;
