import { invalidInput, isRecord } from "@time/instant/internal";
import { EDGES } from "@time/range/interval";
import { parseZone } from "@time/zone";
import { expectArgumentName, type Slot, slotAt } from "../arguments/slot.js";
import { BOUND_AS, type LookbackForm, type PeriodForm, type Spelling } from "./form.js";
import { isBoolean, isLength, listOf, matching, objectOf, oneOf, type Rule } from "./rules.js";

/** One end of a window, as a form takes it. */
export interface End {
  readonly slot: Slot;
  readonly spelling: Spelling;
  /** It is written one step before its bound: an inclusive end, or an exclusive start. */
  readonly early: boolean;
}

/** Where a form keeps its window. A `since` form has no `to`, and a look-back has neither end. */
export interface Ends {
  /** The places whose value, if they have one, is meant for this form. */
  readonly slots: readonly [Slot, ...Slot[]];
  readonly from?: End;
  readonly to?: End;
}

interface Kind<Form> {
  readonly rule: Rule;
  ends(form: Form): Ends;
}

const MAX_CHOICES = 64;
const DATE: Spelling = { as: "date" };

const edge: Rule = (value, field) => {
  if (EDGES.some((one) => one === value)) return;
  const fix = 'Say whether the tool reads the value written. For an end, "exclusive" never reads less.';
  throw invalidInput(field, '"inclusive" or "exclusive"', value, fix);
};
const key: Rule = (value, field) => expectArgumentName(value, field, false);
const argument: Rule = (value, field) => expectArgumentName(value, field, true);
const qualifier = matching(/^[^\s"]{1,64}$/, "a prefix with no space or quote", "after:");
const as = oneOf(...BOUND_AS);
const zoneArgument = objectOf({ argument }, { name: parseZone });
const fixedZone = objectOf({ name: parseZone });
const zone: Rule = (value, field) =>
  (isRecord(value) && "name" in value && !("argument" in value) ? fixedZone : zoneArgument)(value, field);
export const wallZone: Rule = oneOf("app", "person");

const spellingOptions = {
  precision: oneOf("s", "ms", "us", "ns"),
  string: isBoolean,
  utc: isBoolean,
  relative: oneOf(true, false, "by-edge"),
};
const boundOptions = { ...spellingOptions, qualifier, edge };

function form(required: Record<string, Rule>, optional: Record<string, Rule>): Rule {
  return objectOf({ kind: () => {}, ...required }, { ...optional, maxRange: isLength, wallZone });
}

const lookbackKeys = form(
  { argument, signed: isBoolean },
  {
    units: matching(/^(?!.*(.).*\1)[smhdw]{1,5}$/, "distinct letters of smhdw", "mhd"),
    as: oneOf("count", "iso"),
    prefix: matching(/^[^\s"]{0,64}$/, "a prefix with no space or quote", "now"),
    choices: listOf(isLength, MAX_CHOICES),
    qualifier,
  },
);

const lookback: Rule = (value, field) => {
  lookbackKeys(value, field);
  const { as, units, prefix, choices = [] } = value as LookbackForm;
  if (as !== "count") return;
  if (units?.length !== 1 || !choices.every((choice) => choice.endsWith(units))) {
    throw invalidInput(
      `${field}.units`,
      "the one unit that is counted",
      units,
      "Name it, and write any choices in it.",
    );
  }
  if (prefix) throw invalidInput(`${field}.prefix`, "no prefix on a number", prefix, "Remove it.");
};

/** Each kind of form: how it is declared, and where it keeps a window. */
export const KINDS: { readonly [K in PeriodForm["kind"]]: Kind<Extract<PeriodForm, { kind: K }>> } = {
  bounds: {
    rule: form(
      { from: objectOf({ argument, as }, boundOptions), to: objectOf({ argument, as, edge }, boundOptions) },
      { zone },
    ),
    ends(form) {
      const from = { slot: slotAt(form.from), spelling: form.from, early: form.from.edge === "exclusive" };
      const to = { slot: slotAt(form.to), spelling: form.to, early: form.to.edge === "inclusive" };
      return { slots: [from.slot, to.slot], from, to };
    },
  },
  joined: {
    rule: form({ argument, as, joiner: oneOf("..", "/", "_") }, { ...boundOptions, zone }),
    ends: (form) => inOneSlot(slotAt(form), form, form.edge !== "exclusive"),
  },
  object: {
    rule: form({ argument, keys: objectOf({ from: key, to: key }), as, edge }, { ...spellingOptions, zone }),
    ends: (form) => ({
      slots: [slotAt(form)],
      from: { slot: slotAt(form, form.keys.from), spelling: form, early: false },
      to: { slot: slotAt(form, form.keys.to), spelling: form, early: form.edge === "inclusive" },
    }),
  },
  day: {
    rule: form({ argument }, { qualifier, zone }),
    // A day is a pair of inclusive dates that must be the same.
    ends: (form) => inOneSlot(slotAt(form), DATE, true),
  },
  lookback: {
    rule: lookback,
    ends: (form) => ({ slots: [slotAt(form)] }),
  },
  since: {
    rule: form({ argument, as }, { ...boundOptions, zone }),
    ends(form) {
      const slot = slotAt(form);
      return { slots: [slot], from: { slot, spelling: form, early: form.edge === "exclusive" } };
    },
  },
};

function inOneSlot(slot: Slot, spelling: Spelling, endIsEarly: boolean): Ends {
  return { slots: [slot], from: { slot, spelling, early: false }, to: { slot, spelling, early: endIsEarly } };
}
