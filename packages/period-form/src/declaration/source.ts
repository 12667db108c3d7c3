import { invalidInput } from "@time/instant/internal";
import { expectFacts, FACT_RULES, type Limits, limitsOf } from "./facts.js";
import type { PeriodForm } from "./form.js";
import { habitRules, type PeriodHabits } from "./habits.js";
import { wallZone } from "./kinds.js";
import { type Layout, layoutOf } from "./layout.js";
import { PERIOD_SPELLINGS, type Period, type PeriodFacts, sugarForms } from "./period.js";
import { argument, arrayOf, objectOf, oneOf, type Rule, ruleOf } from "./rules.js";

/** The most forms that a period may have. */
export const MAX_FORMS = 32;

/** A checked period: its forms laid out, and its facts as numbers. */
export interface Source extends Limits {
  readonly layouts: readonly Layout[];
  readonly habits: PeriodHabits;
}

/** Checks loose forms and facts. */
export function sourceFrom(forms: readonly PeriodForm[], facts: PeriodFacts = {}): Source {
  if (!Array.isArray(forms) || forms.length > MAX_FORMS) {
    throw invalidInput("forms", `a list of at most ${MAX_FORMS} forms`, forms, "Pass sugarForms(period).");
  }
  return {
    ...limitsOf(expectFacts(facts)),
    habits: {},
    layouts: forms.map((form, index) => layoutOf(form, `forms.${index}`)),
  };
}

/** Its forms are let through here, as each is checked when it is laid out. */
export const PERIOD_RULE: Rule<Period> = /* @__PURE__ */ (() => {
  const spelling = oneOf(...PERIOD_SPELLINGS);
  const forms: Rule<PeriodForm[]> = arrayOf(
    ruleOf({}, () => {}),
    MAX_FORMS,
  );
  const shorthand = { argument, spelling, accepts: arrayOf(spelling, MAX_FORMS), zoneArgument: argument };
  return objectOf({}, { forms, ...shorthand, ...FACT_RULES, ...habitRules(), wallZone });
})();

// Only what `definePeriod` froze is kept: any other period could be changed after it was checked.
const defined = /* @__PURE__ */ new WeakMap<Period, Source>();

/** Checks a period, unless `definePeriod` already has. */
export function sourceOf(period: Period, field = "period"): Source {
  const known = defined.get(period);
  if (known !== undefined) return known;
  PERIOD_RULE(period, field);
  if (period.spelling !== undefined && period.accepts !== undefined) {
    throw invalidInput(`${field}.spelling`, 'nothing beside "accepts"', period.spelling, 'Move it into "accepts".');
  }
  const layouts = sugarForms(period).map((form, index) =>
    layoutOf(form, formField(period, index, field), period.wallZone),
  );
  return {
    ...limitsOf(period),
    habits: period,
    layouts: period.urlEncoded ? layouts.map((one) => ({ ...one, urlEncoded: true })) : layouts,
  };
}

const formField = (period: Period, index: number, field: string): string =>
  period.forms ? `${field}.forms.${index}` : field;

/** A deep copy that cannot be changed. */
export function frozenCopy<Value>(value: Value): Value {
  if (typeof value !== "object" || value === null) return value;
  const copy = (Array.isArray(value) ? [...value] : { ...value }) as Value;
  for (const key in copy) copy[key] = frozenCopy(copy[key]);
  return Object.freeze(copy);
}

/**
 * Checks a whole period, and throws a `TimeError` at the first fault. It answers a frozen copy, which the other
 * functions need not check again.
 *
 * @example definePeriod({ argument: "window", accepts: ["lookback", "iso-range"], direction: "past" })
 */
export function definePeriod(declaration: Period, field?: string): Period;
export function definePeriod(declaration: unknown, field?: string): Period;
export function definePeriod(declaration: unknown, field = "period"): Period {
  const checked = declaration as Period;
  if (defined.has(checked)) return checked;
  const { layouts } = sourceOf(checked, field);
  if (layouts.length === 0) {
    throw invalidInput(
      field,
      "at least one form",
      undefined,
      'Give "forms", or "argument" with "spelling" or "accepts".',
    );
  }
  const zoneless = layouts.findIndex((one) => one.needsZone && !one.zoneSlot && !one.zoneName && !one.wallZone);
  if (zoneless >= 0) {
    const zone = checked.forms ? '"zone": {"argument": …} or {"name": …}' : '"zoneArgument"';
    const fix = `Add ${zone}, or "wallZone": "person" if the tool works in the person's zone.`;
    throw invalidInput(formField(checked, zoneless, field), "a zone for its dates or wall times", undefined, fix);
  }
  const period = frozenCopy(checked);
  // Laid out again, so that nothing kept points into the caller's own objects.
  defined.set(period, sourceOf(period, field));
  return period;
}
