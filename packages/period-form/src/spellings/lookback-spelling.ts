import {
  coveringLength,
  type DurationText,
  daysOf,
  elapsedOf,
  formatLength,
  type Length,
  monthsOf,
  parseLength,
  scanDuration,
  scanLength,
  UNITS,
} from "@time/duration";
import { scanGoLength } from "./relative/strides.js";

/** How a length of time is spelled. */
export interface LookbackSpelling {
  /** Puts `-` in front. */
  readonly signed: boolean;
  /** Distinct letters of `smhdw`; `mhdw` unless stated. */
  readonly units?: string;
  /** `count` is a number of the form's single unit, and `iso` is like `PT90M`. Otherwise it is like `90m`, and `compound` also reads `1h30m` and `1.5h`. */
  readonly as?: "count" | "iso" | "compound";
  /** Text before the sign: `now` gives `now-2h`. */
  readonly prefix?: string;
  /** The only lengths that the tool takes. */
  readonly choices?: readonly DurationText[];
}

/** The letters of the units that a look-back takes. */
export const unitsOf = (form: LookbackSpelling): string => form.units ?? "mhdw";

const leadOf = ({ prefix = "", signed }: LookbackSpelling): string => (signed ? `${prefix}-` : prefix);

type LengthAs = NonNullable<LookbackSpelling["as"]> | "compact";

const LENGTH_WRITERS: Record<LengthAs, (length: Length) => string> = {
  compact: formatLength,
  compound: formatLength,
  count: ({ count }) => `${count}`,
  iso: ({ count, unit }) => `${UNITS[unit].sec < UNITS.d.sec ? "PT" : "P"}${count}${unit.toUpperCase()}`,
};

/** Each answers the length in seconds, if the text spells one in these units. */
const LENGTH_READERS: Record<LengthAs, (text: string, units: string) => number | undefined> = {
  compact(text, units) {
    const length = scanLength(text);
    return length && units.includes(length.unit) ? length.sec : undefined;
  },
  compound(text, units) {
    const sec = [...text.replace(/[\d.]/g, "")].every((unit) => units.includes(unit)) ? scanGoLength(text) : undefined;
    return sec && (Math.round(sec) || undefined);
  },
  count: (text, unit) => scanLength(text + unit)?.sec,
  iso(text, units) {
    const duration = scanDuration(text);
    if (typeof duration === "string" || text[0] !== "P" || monthsOf(duration) || duration.nano) return undefined;
    if (Object.entries(UNITS).some(([unit, { part }]) => duration[part] && !units.includes(unit))) return undefined;
    return daysOf(duration) * UNITS.d.sec + elapsedOf(duration).sec || undefined;
  },
};

/** The shortest length of at least `sec` that a form takes, if it takes one. */
export function shortestLookback(form: LookbackSpelling, sec: number): Length | undefined {
  if (form.choices === undefined) return coveringLength(sec, unitsOf(form));
  const longEnough = form.choices.map((choice) => parseLength(choice)).filter((length) => length.sec >= sec);
  return longEnough.sort((a, b) => a.sec - b.sec)[0];
}

/** A length, as the form spells it. */
export function writeLookback(form: LookbackSpelling, length: Length): string {
  return leadOf(form) + LENGTH_WRITERS[form.as ?? "compact"](length);
}

/** The length in seconds, or `undefined` if the form does not take this text. */
export function readLookback(form: LookbackSpelling, text: string): number | undefined {
  if (form.choices)
    return form.choices.map((one) => parseLength(one)).find((one) => writeLookback(form, one) === text)?.sec;
  const lead = leadOf(form);
  const read = LENGTH_READERS[form.as ?? "compact"];
  return text.startsWith(lead) ? read(text.slice(lead.length), unitsOf(form)) : undefined;
}
