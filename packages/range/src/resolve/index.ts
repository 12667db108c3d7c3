export type { WeekStart } from "../date-math/calendar-unit.js";
export { WEEK_STARTS } from "../date-math/calendar-unit.js";
export type { ResolveContext } from "../date-math/context.js";
export { describeInstant, describeRange, describeRangeParts } from "./describe.js";
export type { ResolvedWindow } from "./resolve-window.js";
export { resolveWindow } from "./resolve-window.js";
