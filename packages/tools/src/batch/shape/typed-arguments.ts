import { invalidInput } from "@time/instant/internal";
import type { Period } from "@time/period-form";
import { type Path, sourceOf, takesNumber } from "@time/period-form";
import { tryJson } from "@time/period-form/json";
import { toPeriod } from "@time/period-form/presets";
import { type Draft, looseName } from "../fields/paths.js";

/** A place in the arguments that a form reads. */
interface Place {
  readonly path: readonly string[];
  readonly isNumber: boolean;
}

// No argument of a period is written with an exponent, so this is a spreadsheet's doing.
const SCIENTIFIC = /^(\d)(?:[.,](\d+))?E\+(\d+)$/i;
// With two separators or more, neither can be a decimal point.
const GROUPED = /^\d{1,3}([,.'’\s])\d{3}(\1\d{3})+$/;

function placesOf(period: Period): Place[] {
  return sourceOf(period).layouts.flatMap((layout) => {
    const { from, to, slots, zoneSlot } = layout;
    const ends = [from, to].flatMap((end) =>
      end ? [{ path: end.slot.path, isNumber: takesNumber(layout, end) }] : [],
    );
    const whole = { path: slots[0].path, isNumber: from === undefined && takesNumber(layout, undefined) };
    return [...ends, whole, ...(zoneSlot ? [{ path: zoneSlot.path, isNumber: false }] : [])];
  });
}

/** The plain digits of a number as a spreadsheet or a data frame shows it. It throws if some of them are lost. */
function plainDigits(text: string, name: string): string {
  if (GROUPED.test(text)) return text.replace(/\D/g, "");
  const [, first, decimals = "", exponent] = SCIENTIFIC.exec(text) ?? [];
  // `.0` is how a data frame writes a whole number in a column that has gaps.
  if (first === undefined) return text.replace(/\.0+$/, "");
  if (decimals.length >= Number(exponent)) return String(Number(`${first}.${decimals}e${exponent}`));
  const fix = "A spreadsheet has rounded it. Export the column again, as text.";
  throw invalidInput(`arguments.${name}`, "all of the number's digits", text, fix);
}

function typed(text: string, name: string, places: readonly Place[]): unknown {
  if (/^[{[]/.test(text)) return tryJson(text) ?? text;
  if (places.length === 0) return text;
  const digits = plainDigits(text, name);
  const isNumber = places.some((place) => place.isNumber) && /^-?\d+$/.test(digits);
  return isNumber && Number.isSafeInteger(Number(digits)) ? Number(digits) : text;
}

/**
 * Where a cell for `arguments.NAME` goes in a request, and its value there. The request's period decides both: the
 * argument's own spelling and nesting, and whether it is a number. One that the period does not know stays text.
 */
export function placeArgument(request: Draft, name: string, cell: unknown): [Path, unknown] {
  const all = placesOf(toPeriod(request.period));
  const exact = all.filter(({ path }) => path.join(".") === name);
  const places = exact.length > 0 ? exact : all.filter(({ path }) => looseName(path.join(".")) === looseName(name));
  const keys = places[0]?.path ?? name.split(".");
  return [["arguments", ...keys], typeof cell === "string" ? typed(cell, name, places) : cell];
}
