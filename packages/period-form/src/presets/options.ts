import { formatLength, lengthOf, parseLength } from "@time/duration";
import { invalidInput } from "@time/instant/internal";
import { parseZone } from "@time/zone";
import { pointerSegment } from "../arguments/path.js";
import { expectArgumentName } from "../arguments/slot.js";
import type { OtherSpelling } from "../declaration/habits.js";
import { type Period, sugarForms } from "../declaration/period.js";
import { matching } from "../declaration/rules.js";
import type { PresetOptionName } from "./preset.js";
import { MAX_STEPS } from "./vendors/prometheus.js";

/** Checks an option's value, and answers the period with it. `field` names the option in a `TimeError`. */
type ApplyOption = (period: Period, value: unknown, field: string) => Period;

const MAX_STEP = "52w";

// In a JSON Pointer, digits alone would make a list.
const isFieldName = matching(
  /^(?!\d+$)\S.{0,99}$/,
  "the name of a field: 1 to 100 characters, not all digits",
  "event.created",
);
const isQualifier = matching(/^[a-z][a-z-]{0,31}$/, "a qualifier's name, with no colon", "updated");

/** A period with each value under a key replaced, however deep it is. */
function withEach<Value>(period: Period, key: string, change: (value: Value) => unknown): Period {
  return JSON.parse(JSON.stringify(period), (name, value) => (name === key ? change(value) : value));
}

/** What is on the person's clock or the app's is on this zone's instead. */
function onFixedClock<Part extends Pick<OtherSpelling, "zone" | "wallZone">>(part: Part, name: string): Part {
  const { wallZone, ...rest } = part;
  return wallZone ? ({ ...rest, zone: { ...part.zone, name } } as Part) : part;
}

/** What each option does to a preset's period. */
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
    const segment = pointerSegment(String(value));
    return withEach(period, "argument", (argument: string) => argument.split("@timestamp").join(segment));
  },

  qualifier(period, value, field) {
    isQualifier(value, field);
    return withEach(period, "qualifier", (qualifier: string) => qualifier.replace("created", String(value)));
  },

  zone(period, value, field) {
    const { name } = parseZone(value, field);
    const forms = sugarForms(period).map((form) => onFixedClock(form, name));
    return { ...period, forms, ...(period.also && { also: period.also.map((other) => onFixedClock(other, name)) }) };
  },
};
