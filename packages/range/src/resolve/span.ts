import { dateOf, type EpochDay, scanTime, startOfIsoWeek, startOfWeek, toEpochDay, WEEKDAY_NAMES } from "@time/instant";
import { flawError } from "@time/instant/internal";
import { dayOf } from "@time/zone";
import { takeSteps } from "../date-math/apply-date-math.js";
import { addUnits, CALENDAR_UNITS, type CalendarUnit, firstDayOf } from "../date-math/calendar-unit.js";
import { scanDateMath } from "../date-math/scan-date-math.js";
import { UNITS_BY_NAME } from "./amount.js";
import { FIELD, nowOf, refusal, type Scope, settle, todayOf } from "./scope.js";

/** One whole calendar unit. */
export interface Span {
  readonly unit: CalendarUnit;
  readonly firstDay: EpochDay;
}

export const WEEKDAYS: readonly string[] = /* @__PURE__ */ WEEKDAY_NAMES.map((name) => name.toLowerCase());

const NEAR_DAYS = ["yesterday", "today", "tomorrow"];
const RELATIVE = /^(this|last|previous|next) ([a-z]+)$/;
const QUARTER_OR_WEEK = /^(\d{4})-(?:Q([1-4])|W(\d\d))$/i;
const UNITS_BY_LENGTH: Readonly<Record<number, CalendarUnit>> = { 4: "y", 7: "M", 10: "d" };

/** The length of `YYYY-MM-DD`. */
export const DATE_CHARS = 10;

const startsWithDigit = (text: string): boolean => "0123456789".includes(text.charAt(0));

/** The first day after a span. */
export const dayAfter = ({ unit, firstDay }: Span): EpochDay => addUnits(firstDay, 1, unit);

/** A week, month, quarter or year by its name, `count` of them on from the one that holds today. */
export function spanFromToday(name: string, count: number, scope: Scope): Span | undefined {
  const unit = UNITS_BY_NAME.get(name) as CalendarUnit;
  if (unit === "d" || !(unit in CALENDAR_UNITS)) return undefined;
  return { unit, firstDay: addUnits(firstDayOf(unit, todayOf(scope), scope.weekStart), count, unit) };
}

function readRelative(which: string, name: string, scope: Scope): Span | undefined {
  const weekday = WEEKDAYS.indexOf(name) + 1;
  if (weekday === 0) return spanFromToday(name, which === "next" ? 1 : which === "this" ? 0 : -1, scope);
  if (which !== "last" && which !== "next") return undefined;
  return { unit: "d", firstDay: startOfWeek(todayOf(scope) + (which === "next" ? 7 : -1), weekday) };
}

function readIsoWeek(year: number, week: number, scope: Scope): Span {
  const firstDay = startOfIsoWeek(year, week);
  if (firstDay !== undefined) return { unit: "w", firstDay };
  const lastWeek = startOfIsoWeek(year, 53) === undefined ? 52 : 53;
  throw refusal(scope, "a week that its year has", `Use W01 to W${lastWeek}.`);
}

function readNumbered(text: string, scope: Scope): Span | undefined {
  const named = text.length < DATE_CHARS && QUARTER_OR_WEEK.exec(text);
  if (named) {
    const [, year, quarter, week] = named;
    if (week) return readIsoWeek(Number(year), Number(week), scope);
    return { unit: "Q", firstDay: toEpochDay(Number(year), Number(quarter) * 3 - 2, 1) };
  }
  const unit = UNITS_BY_LENGTH[text.length];
  const date = unit && scanTime(text.padEnd(DATE_CHARS, "-01"));
  if (date?.flaw) throw flawError(date.flaw, text, FIELD);
  return unit && date && { unit, firstDay: dateOf(date) };
}

/**
 *     yesterday | today | tomorrow
 *     (this|last|previous|next) (week|month|quarter|year)
 *     (last|next) weekday
 *     YYYY | YYYY-Qn | YYYY-MM | YYYY-Www | YYYY-MM-DD
 *     date math that rounds
 */
export function readSpan(text: string, scope: Scope): Span | undefined {
  if (startsWithDigit(text)) return readNumbered(text, scope);
  const near = NEAR_DAYS.indexOf(text);
  if (near >= 0) return { unit: "d", firstDay: todayOf(scope) + near - 1 };
  const relative = RELATIVE.exec(text);
  if (relative) return readRelative(relative[1] as string, relative[2] as string, scope);
  const math = scanDateMath(text);
  if (!math?.round) return undefined;
  const day = dayOf(settle(takeSteps(math.steps, nowOf(scope), scope.zone), scope), scope.zone);
  return { unit: math.round, firstDay: firstDayOf(math.round, day, scope.weekStart) };
}
