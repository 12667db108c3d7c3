import { type Choice, type EpochDay, type TimeError, type Timestamp, weekdayOf, withOffset } from "@time/instant";
import { expectObject, expectOneOf, invalidInput } from "@time/instant/internal";
import { dayOf, parseZone, type Zone } from "@time/zone";
import { parseWeekStart, type WeekStart } from "../date-math/calendar-unit.js";
import { type DateMathContext, expectWritable, NO_ZONE } from "../date-math/context.js";
import { parseNow } from "../interval/edge.js";

/** Which way to look when the words leave it open, as "Friday" does. */
export type Prefer = "past" | "future";

/** How to read `10/09/26`: month first, or day first. */
export type DateOrder = "mdy" | "dmy";

export const PREFERENCES: readonly Prefer[] = ["past", "future"];
export const DATE_ORDERS: readonly DateOrder[] = ["mdy", "dmy"];

/** Which days count in "3 business days". */
export interface BusinessDays {
  isWorkingDay(day: EpochDay): boolean;
}

/** What words are read against. `now` and `zone` may be left out where the words do not use them. */
export interface ResolveContext extends DateMathContext {
  readonly prefer?: Prefer | undefined;
  readonly dateOrder?: DateOrder | undefined;
  /** Monday to Friday by default. */
  readonly businessDays?: BusinessDays | undefined;
}

/** One text as it was typed, and its context once that is checked. */
export interface Scope {
  /** What errors name. */
  readonly field: "window" | "text";
  /** A window is one stretch, so the manual settles for it some things that a point asks about. */
  readonly isWindow: boolean;
  readonly typed: string;
  readonly now: Timestamp | undefined;
  /** The zone whose clocks are meant. `NO_ZONE` when there is none. */
  readonly zone: Zone;
  /** The zone whose date is "today". */
  readonly home: Zone;
  readonly weekStart: WeekStart;
  readonly prefer: Prefer | undefined;
  readonly dateOrder: DateOrder | undefined;
  readonly businessDays: BusinessDays;
  /** The day around which recurring times are sought, when it is not today. */
  readonly near: EpochDay | undefined;
}

const MONDAY_TO_FRIDAY: BusinessDays = { isWorkingDay: (day) => weekdayOf(day) <= 5 };

/** Checks all of a context, used or not. */
export function scopeOf(field: Scope["field"], typed: string, context: ResolveContext = {}): Scope {
  const { prefer, dateOrder, businessDays = MONDAY_TO_FRIDAY } = expectObject(context, "context") as ResolveContext;
  const now = context.now === undefined ? undefined : parseNow(context.now);
  const zone = context.zone === undefined ? NO_ZONE : parseZone(context.zone);
  if (typeof businessDays?.isWorkingDay !== "function") {
    throw invalidInput("businessDays", "a calendar", businessDays, "Give {isWorkingDay(day)}, or leave it out.");
  }
  return {
    field,
    isWindow: field === "window",
    typed,
    now,
    zone,
    home: zone,
    weekStart: parseWeekStart(context.weekStart),
    prefer: prefer === undefined ? prefer : expectOneOf(prefer, "prefer", PREFERENCES),
    dateOrder: dateOrder === undefined ? dateOrder : expectOneOf(dateOrder, "dateOrder", DATE_ORDERS),
    businessDays,
    near: undefined,
  };
}

/** The clock, or the error that asks for one. */
export const nowOf = (scope: Scope): Timestamp => scope.now ?? parseNow(undefined);

export const todayOf = (scope: Scope): EpochDay => dayOf(nowOf(scope), scope.home);

export const nearOf = (scope: Scope): EpochDay => scope.near ?? todayOf(scope);

/** The error for a text. `fix` is one or more whole sentences. */
export const refusal = (scope: Scope, expected: string, fix: string, choices?: readonly Choice[]): TimeError =>
  invalidInput(scope.field, expected, scope.typed, fix, choices);

/** A time, checked to be within years 0000 to 9999, and in the zone's offset if there is a zone. */
export function settle(time: Timestamp, { typed, zone, field }: Scope): Timestamp {
  expectWritable(time, typed, field);
  if (zone === NO_ZONE) return time;
  const offsetSec = zone.offsetAt(time.epochSec);
  return offsetSec === time.offsetSec ? time : expectWritable(withOffset(time, offsetSec), typed, field);
}
