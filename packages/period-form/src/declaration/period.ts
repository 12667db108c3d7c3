import type { DurationText } from "@time/duration";
import { expectOneOf } from "@time/instant/internal";
import type { PeriodForm, WallZone } from "./form.js";
import type { PeriodHabits } from "./habits.js";

/** A shorthand for a common form in one argument. */
export type PeriodSpelling = "lookback" | "signed-lookback" | "iso-range" | "wall-range";

/** The side of now that a source holds. */
export type PeriodDirection = "past" | "future" | "any";

/** A tool's forms, in order of preference: `forms`, or else `argument` with `spelling` or `accepts`. */
export interface PeriodShapes {
  readonly forms?: readonly PeriodForm[];
  readonly argument?: string;
  readonly spelling?: PeriodSpelling;
  readonly accepts?: readonly PeriodSpelling[];
  /** The zone argument of a `wall-range`. */
  readonly zoneArgument?: string;
}

/** What is true of a tool's source, whatever the form. */
export interface PeriodFacts {
  readonly direction?: PeriodDirection;
  /** How far back the source keeps data. */
  readonly retention?: DurationText;
  /** How far ahead the source has data, up to the end of that day in UTC. */
  readonly horizon?: DurationText;
  /** The longest range that one call may read. */
  readonly maxRange?: DurationText;
  /** The tool's step: a window that ends this close to now can be sent as a look-back. One minute unless stated. */
  readonly granularity?: DurationText;
  /** The tool itself trims a wider read to the asked window. */
  readonly filtersToAsked?: boolean;
  /** The tool returns only so many rows, so a wider read can crowd out the ones asked for. */
  readonly capped?: boolean;
}

/** All that is declared about how a tool takes a time window. */
export interface Period extends PeriodShapes, PeriodFacts, PeriodHabits {
  /** Whose zone wall times and dates are in, in all of the forms. */
  readonly wallZone?: WallZone;
}

const SHORTHANDS: Record<PeriodSpelling, (argument: string, zoneArgument?: string) => PeriodForm> = {
  lookback: (argument) => ({ kind: "lookback", argument, signed: false }),
  "signed-lookback": (argument) => ({ kind: "lookback", argument, signed: true }),
  "iso-range": (argument) => ({ kind: "joined", argument, as: "iso", joiner: "..", edge: "inclusive" }),
  "wall-range": (argument, zoneArgument) => ({
    kind: "joined",
    argument,
    as: "wall",
    joiner: "..",
    edge: "inclusive",
    ...(zoneArgument !== undefined && { zone: { argument: zoneArgument } }),
  }),
};

/** The shorthands. */
export const PERIOD_SPELLINGS: readonly PeriodSpelling[] = /* @__PURE__ */ Object.freeze(
  /* @__PURE__ */ Object.keys(SHORTHANDS) as PeriodSpelling[],
);

/** The form that a shorthand stands for. */
export function sugarForm(argument: string, spelling: PeriodSpelling, zoneArgument?: string): PeriodForm {
  return SHORTHANDS[expectOneOf(spelling, "spelling", PERIOD_SPELLINGS)](argument, zoneArgument);
}

/** All of a period's forms: those that it lists, or else those that its shorthand stands for. */
export function sugarForms(period: PeriodShapes): readonly PeriodForm[] {
  const { forms, argument, spelling, accepts = spelling ? [spelling] : [], zoneArgument } = period;
  if (forms !== undefined) return forms;
  return argument === undefined ? [] : accepts.map((one) => sugarForm(argument, one, zoneArgument));
}
