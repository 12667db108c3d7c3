import { formatLength, lengthOf, parseLength } from "@time/duration";
import { invalidInput } from "@time/instant/internal";
import { parseZone } from "@time/zone";
import type { Place } from "../arguments/slot.js";
import { expectArgumentName } from "../arguments/slot.js";
import type { PeriodForm } from "../declaration/form.js";
import { type Period, sugarForms } from "../declaration/period.js";
import { matching } from "../declaration/rules.js";
import type { PresetOptionName } from "./preset.js";
import { DEFAULT_FIELD } from "./vendors/elasticsearch.js";
import { CREATED } from "./vendors/github.js";

/** Checks an option's value, and answers the period with it. `field` names the option in a `TimeError`. */
type ApplyOption = (period: Period, value: unknown, field: string) => Period;

/** Prometheus refuses a range of more steps than this. */
const MAX_STEPS = 11_000;
const MAX_STEP = "52w";

// In a JSON Pointer, digits alone would make a list.
const isFieldName = matching(
  /^(?!\d+$)\S.{0,99}$/,
  "the name of a field: 1 to 100 characters, not all digits",
  "event.created",
);
const isQualifier = matching(/^[a-z][a-z-]{0,31}$/, "a qualifier's name, with no colon", "updated");

const mapForms = (period: Period, change: (form: PeriodForm) => PeriodForm): Period => ({
  ...period,
  forms: sugarForms(period).map(change),
});

function mapPlaces(period: Period, change: (place: Place) => Partial<Place>): Period {
  const moved = <Value extends Place>(place: Value): Value => ({ ...place, ...change(place) });
  return mapForms(period, (form) => ({
    ...(form.kind === "bounds" ? { ...form, from: moved(form.from), to: moved(form.to) } : moved(form)),
    ...("zone" in form && form.zone && "argument" in form.zone && { zone: moved(form.zone) }),
  }));
}

export const OPTIONS: Readonly<Record<PresetOptionName, ApplyOption>> = {
  retention: (period, value, field) => ({ ...period, retention: formatLength(parseLength(value, field)) }),

  maxRange: (period, value, field) => ({ ...period, maxRange: formatLength(parseLength(value, field)) }),

  step(period, value, field) {
    const { count, unit, sec } = parseLength(value, field);
    if (sec > parseLength(MAX_STEP).sec) throw invalidInput(field, `at most ${MAX_STEP}`, value, "Use a shorter step.");
    // A whole number of steps, so that each call's points carry on where the last call's stopped.
    return { ...period, maxRange: formatLength(lengthOf(count * MAX_STEPS, unit)) };
  },

  field(period, value, field) {
    isFieldName(value, field);
    expectArgumentName(value, field, false);
    const segment = String(value).replaceAll("~", "~0").replaceAll("/", "~1");
    return mapPlaces(period, ({ argument }) => ({ argument: argument.split(DEFAULT_FIELD).join(segment) }));
  },

  qualifier(period, value, field) {
    isQualifier(value, field);
    return mapPlaces(period, ({ qualifier = "" }) => ({ qualifier: qualifier.replace(CREATED, `${value}:`) }));
  },

  zone(period, value, field) {
    const zone = { name: parseZone(value, field).name };
    return mapForms(period, (form) => ({ ...form, zone }));
  },
};
