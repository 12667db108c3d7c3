import { invalidInput } from "@time/instant/internal";
import type { Edge, Precision } from "@time/range";
import { EDGES } from "@time/range/interval";
import { expectArgumentName, type Slot, slotAt } from "../arguments/slot.js";
import type { End, Spelling } from "../spellings/bound-spelling.js";
import { BOUND_AS } from "../spellings/spellings.js";
import type { FixedZone, LookbackForm, PeriodForm, WallZone, ZoneArgument } from "./form.js";
import {
  argument,
  arrayOf,
  flag,
  length,
  matching,
  objectOf,
  oneOf,
  type Rule,
  type Rules,
  ruleOf,
  text,
  zoneName,
} from "./rules.js";

/** Where a form keeps its window. A `since` form has no `to`, and a look-back has neither end. */
export interface Ends {
  /** The places whose value, if they have one, is meant for this form. */
  readonly slots: readonly [Slot, ...Slot[]];
  readonly from?: End;
  readonly to?: End;
}

interface Kind<Form> {
  readonly rule: Rule<Form>;
  ends(form: Form): Ends;
}

const MAX_CHOICES = 64;

export const edge: Rule<Edge> = ruleOf({ enum: EDGES }, (value, field) => {
  if (EDGES.some((one) => one === value)) return;
  const fix = 'Say whether the tool reads the value written. For an end, "exclusive" never reads less.';
  throw invalidInput(field, '"inclusive" or "exclusive"', value, fix);
});
const key = text((value, field) => expectArgumentName(value, field, false));
export const qualifier: Rule<string> = matching(
  /^(?:[^\s"]{1,64}|\w{1,60} [<>=]=? )$/,
  "a prefix with no space or quote",
  "after:",
);
const as = oneOf(...BOUND_AS);
const zoneKeys: Rule<Partial<ZoneArgument & FixedZone>> = objectOf(
  {},
  { argument, name: zoneName },
  (given: Partial<ZoneArgument>, field) => {
    if (given.name === undefined) argument(given.argument, `${field}.argument`);
  },
);
/** An argument, a name or both. */
export const zone: Rule<ZoneArgument | FixedZone> = zoneKeys as never;
export const wallZone: Rule<WallZone> = oneOf("app", "person");

export const pattern: Rule<string> = matching(/^.{1,40}$/, "a layout of at most 40 characters", "YYYY/MM/DD");

export const precision: Rule<Precision> = oneOf("s", "ms", "us", "ns");
export const units: Rule<string> = matching(/^(?!.*(.).*\1)[smhdw]{1,5}$/, "distinct letters of smhdw", "mhd");

const anyForm = { maxRange: length, wallZone };
const zonedForm = { zone, ...anyForm };
/** A spelling's options. */
export const spelling: Rules<Omit<Spelling, "as">> = {
  precision,
  pattern,
  string: flag,
  utc: flag,
  relative: oneOf(true, false, "by-edge"),
};
const bound = { ...spelling, qualifier };

function expectCountable({ as, units, prefix, choices = [] }: LookbackForm, field: string): void {
  if (as !== "count") return;
  if (units?.length !== 1 || !choices.every((choice) => choice.endsWith(units))) {
    const fix = "Name it, and write any choices in it.";
    throw invalidInput(`${field}.units`, "the one unit that is counted", units, fix);
  }
  if (prefix) throw invalidInput(`${field}.prefix`, "no prefix on a number", prefix, "Remove it.");
}

/** Each kind of form: how it is declared, and where it keeps a window. */
export const KINDS: { readonly [K in PeriodForm["kind"]]: Kind<Extract<PeriodForm, { kind: K }>> } = {
  bounds: {
    rule: objectOf(
      {
        kind: oneOf("bounds"),
        from: objectOf({ argument, as }, { ...bound, edge }),
        to: objectOf({ argument, as, edge }, bound),
      },
      zonedForm,
    ),
    ends(form) {
      const from = { slot: slotAt(form.from), spelling: form.from, early: form.from.edge === "exclusive" };
      const to = { slot: slotAt(form.to), spelling: form.to, early: form.to.edge === "inclusive" };
      return { slots: [from.slot, to.slot], from, to };
    },
  },
  joined: {
    rule: objectOf(
      { kind: oneOf("joined"), argument, as, joiner: oneOf("..", "/", "_") },
      { ...bound, edge, ...zonedForm },
    ),
    ends: (form) => inOneSlot(slotAt(form), form, form.edge !== "exclusive"),
  },
  object: {
    rule: objectOf(
      { kind: oneOf("object"), argument, keys: objectOf({ from: key, to: key }, {}), as, edge },
      { ...spelling, ...zonedForm },
    ),
    ends: (form) => ({
      slots: [slotAt(form)],
      from: { slot: slotAt(form, form.keys.from), spelling: form, early: false },
      to: { slot: slotAt(form, form.keys.to), spelling: form, early: form.edge === "inclusive" },
    }),
  },
  day: {
    rule: objectOf({ kind: oneOf("day"), argument }, { qualifier, pattern, ...zonedForm }),
    // A day is a pair of inclusive dates that must be the same.
    ends: (form) => inOneSlot(slotAt(form), { as: "date", pattern: form.pattern }, true),
  },
  lookback: {
    rule: objectOf(
      { kind: oneOf("lookback"), argument, signed: flag },
      {
        units,
        as: oneOf("count", "iso", "compound"),
        prefix: matching(/^[^\s"]{0,64}$/, "a prefix with no space or quote", "now"),
        choices: arrayOf(length, MAX_CHOICES),
        qualifier,
        ...anyForm,
      },
      expectCountable,
    ),
    ends: (form) => ({ slots: [slotAt(form)] }),
  },
  since: {
    rule: objectOf({ kind: oneOf("since"), argument, as }, { ...bound, edge, ...zonedForm }),
    ends(form) {
      const slot = slotAt(form);
      return { slots: [slot], from: { slot, spelling: form, early: form.edge === "exclusive" } };
    },
  },
};

/** The kinds of form. */
export const FORM_KINDS: readonly PeriodForm["kind"][] = Object.freeze(Object.keys(KINDS) as PeriodForm["kind"][]);

function inOneSlot(slot: Slot, spelling: Spelling, endIsEarly: boolean): Ends {
  return { slots: [slot], from: { slot, spelling, early: false }, to: { slot, spelling, early: endIsEarly } };
}
