import { addMonths, dateOf, formatDate, fromEpochDay, isWritableDay, scanTime } from "@time/instant";
import { dayOf, startOfDay } from "@time/zone";
import { fromPattern, toPattern } from "../spellings/pattern.js";
import type { CalendarTime } from "./declaration.js";
import { valueIn } from "./point-field.js";
import { Fault, isSame, startsDay, type TimeKind } from "./time.js";

const MONTHS = { month: 1, year: 12 };

/** Each argument, with the layout of its part of the date. */
function partsOf({
  kind,
  argument,
  pattern = "YYYY-MM",
  yearArgument,
}: CalendarTime): [argument: string, layout: string][] {
  if (kind === "year") return [[argument, "YYYY"]];
  return yearArgument
    ? [
        [argument, "M"],
        [yearArgument, "YYYY"],
      ]
    : [[argument, pattern]];
}

const isNumber = ({ kind, yearArgument, string }: CalendarTime): boolean =>
  !string && (kind === "year" || yearArgument !== undefined);

/** A whole month or year. */
export const CALENDAR: TimeKind<CalendarTime> = {
  write({ span }, time, { home }) {
    const fault = new Fault("wrong-kind", time.argument);
    if (!span?.from || !span.to || !startsDay(span.from, home())) return fault;
    const first = dayOf(span.from, home());
    const { month, day } = fromEpochDay(first);
    const isWhole =
      day === 1 &&
      (month - 1) % MONTHS[time.kind] === 0 &&
      isSame(span.to, startOfDay(addMonths(first, MONTHS[time.kind]), home()));
    if (!isWhole || !isWritableDay(first)) return fault;
    return partsOf(time).map(([argument, layout]) => {
      const text = toPattern(formatDate(first), layout);
      return [argument, isNumber(time) ? Number(text) : text];
    });
  },

  read(time, call) {
    const parts = partsOf(time);
    const values = parts.map(([argument]) => valueIn(call, argument));
    if (values.every((value) => value === undefined)) return new Fault("absent", time.argument);
    const layout = `${parts.map(([, part]) => part).join(" ")} ${time.kind === "year" ? "M " : ""}D`;
    const date = scanTime(fromPattern(`${values.join(" ")} ${time.kind === "year" ? "1 " : ""}1`, layout));
    const isTyped = values.every((value) => typeof value === (isNumber(time) ? "number" : "string"));
    if (date === undefined || date.flaw || !isTyped) return new Fault("misspelled", time.argument);
    return {
      span: {
        from: startOfDay(dateOf(date), call.home()),
        to: startOfDay(addMonths(dateOf(date), MONTHS[time.kind]), call.home()),
      },
    };
  },
};
