export type { WeekStart } from "../date-math/calendar-unit.js";
export { WEEK_STARTS } from "../date-math/calendar-unit.js";
export { describeInstant, describeRange, describeRangeParts } from "../describe/describe.js";
export type { BusinessDays, DateOrder, Prefer, ResolveContext } from "../readings/scope.js";
export { DATE_ORDERS, PREFERENCES } from "../readings/scope.js";
export type { ResolvedWindow } from "./resolve-window.js";
export { resolveWindow } from "./resolve-window.js";
