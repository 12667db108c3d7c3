import { type LengthUnit, UNITS } from "@time/duration";
import { addTime, type Timestamp } from "@time/instant";
import { stepCalendar } from "@time/zone";
import { CALENDAR_UNITS, type CalendarUnit } from "../date-math/calendar-unit.js";
import { nowOf, type Scope } from "./scope.js";

type Unit = LengthUnit | CalendarUnit;

/** So many of a unit, as in `7d` or `3 months`. */
export interface Amount {
  readonly count: number;
  readonly unit: Unit;
}

export const UNIT_NAMES: Readonly<Record<Unit, string>> = {
  s: "second",
  m: "minute",
  h: "hour",
  d: "day",
  w: "week",
  M: "month",
  Q: "quarter",
  y: "year",
};

export const UNITS_BY_NAME: ReadonlyMap<string | undefined, Unit> = /* @__PURE__ */ new Map(
  /* @__PURE__ */ Object.entries(UNIT_NAMES).map(([unit, name]) => [name, unit as Unit]),
);

const AMOUNT = /^(0|[1-9]\d*)(?: ?([smhdw])| ([a-z]+?)s?)$/;

/**
 *     count (s|m|h|d|w)
 *     count (second|minute|hour|day|week|month|quarter|year)[s]
 */
export function scanAmount(text: string): Amount | undefined {
  const match = AMOUNT.exec(text);
  const unit = match && ((match[2] as Unit | undefined) ?? UNITS_BY_NAME.get(match[3]));
  return unit ? { count: Number(match[1]), unit } : undefined;
}

/** Whether an amount in this unit is a fixed length. In words, days and weeks are. */
export const isFixed = (unit: Unit): unit is LengthUnit => unit in UNITS;

/** Now, moved forward or back by an amount. */
export function fromNow({ count, unit }: Amount, sign: 1 | -1, scope: Scope): Timestamp {
  if (isFixed(unit)) return addTime(nowOf(scope), sign * count * UNITS[unit].sec);
  return stepCalendar(nowOf(scope), sign * count * CALENDAR_UNITS[unit].months, 0, scope.zone);
}

/** What follows "the past" or "the coming": `hour`, `3 months`. */
export function describeAmount({ count, unit }: Amount): string {
  return count === 1 ? UNIT_NAMES[unit] : `${count} ${UNIT_NAMES[unit]}s`;
}
