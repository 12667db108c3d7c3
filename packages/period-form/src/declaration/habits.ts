// What a real tool does beyond its forms. Forms say what is written; these say what else a call may hold.
import { invalidInput } from "@time/instant/internal";
import type { Place } from "../arguments/slot.js";
import type { BoundAs, Spelling } from "../spellings/bound-spelling.js";
import { SYNTAX_NAMES, type SyntaxName } from "../spellings/relative/relative-time.js";
import { BOUND_AS } from "../spellings/spellings.js";
import type { FixedZone, WallZone, ZoneArgument } from "./form.js";
import { qualifier, spelling, wallZone, zone } from "./kinds.js";
import { argument, arrayOf, flag, matching, objectOf, oneOf, type Rules, ruleOf, text } from "./rules.js";

/** A spelling that the tool takes at any bound, and that is never written. */
export interface OtherSpelling extends Omit<Spelling, "as" | "utc"> {
  readonly as: BoundAs | SyntaxName;
  /** At an inclusive end, a date or a short time covers its last unit. Otherwise it is an instant. */
  readonly wholeUnit?: boolean;
  /** Whose clock it is on, if not the form's. An argument is read, and may hold an offset, but is never sent. */
  readonly zone?: ZoneArgument | FixedZone;
  readonly wallZone?: WallZone;
}

/** A value outside the forms that changes what is read. It is removed from a call whose window is written. */
export interface Override extends Place {
  /** It is another name for this argument or, if it has a qualifier, for this qualifier. */
  readonly aliasOf?: string;
  /** It makes both edges inclusive. */
  readonly inclusive?: boolean;
  /** With this value the tool keeps to the window, so it is written in place of being removed. */
  readonly setTo?: string;
}

/** A limit on the points of one call, at the step that the call itself names. */
export interface StepLimit {
  /** It holds seconds, or a length such as `1m30s`. */
  readonly argument: string;
  readonly max: number;
}

/** The query languages and argument rules that have code of their own. */
export const DIALECT_NAMES = [
  "elasticsearch",
  "jql",
  "influxql",
  "splunk",
  "sentry",
  "honeycomb",
  "open-meteo",
] as const;

export type DialectName = (typeof DIALECT_NAMES)[number];

/** What a tool does beyond its forms. */
export interface PeriodHabits {
  readonly also?: readonly OtherSpelling[];
  readonly overrides?: readonly Override[];
  /** Arguments travel as URL or form parameters: a number is its text, and `a[b]` is `b` inside `a`. */
  readonly urlEncoded?: boolean;
  /** With an end alone, the tool reads all that is before it. */
  readonly openStart?: boolean;
  /** A call that a binding's `when` leaves out reads one instant. */
  readonly instant?: boolean;
  readonly dialect?: DialectName;
  readonly steps?: StepLimit;
}

const MAX_ITEMS = 16;

/** A function, so that a program that only converts does not carry them. */
export function habitRules(): Rules<PeriodHabits> {
  const { utc: _, ...readable } = spelling;
  const as = oneOf(...BOUND_AS, ...SYNTAX_NAMES);
  const max = ruleOf<number>({ type: "integer" }, (value, field) => {
    if (!Number.isSafeInteger(value) || (value as number) < 1)
      throw invalidInput(field, "a count", value, "Write it like 11000.");
  });
  const override = {
    qualifier,
    aliasOf: text(argument),
    inclusive: flag,
    setTo: matching(/^.{1,64}$/, "a short text", "1"),
  };
  return {
    also: arrayOf(objectOf({ as }, { ...readable, wholeUnit: flag, zone, wallZone }), MAX_ITEMS),
    overrides: arrayOf(objectOf({ argument }, override), MAX_ITEMS),
    urlEncoded: flag,
    openStart: flag,
    instant: flag,
    dialect: oneOf(...DIALECT_NAMES),
    steps: objectOf({ argument, max }, {}),
  };
}
